package timebox.ui.lesson;

import java.awt.Window;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import org.apache.commons.lang3.StringUtils;
import timebox.lesson.Course;
import timebox.session.LessonView;
import timebox.session.LessonView.Status;
import timebox.session.Lessons;
import timebox.ui.kit.Command;
import timebox.ui.kit.Commands;
import timebox.ui.kit.Dialogs;
import timebox.ui.kit.Icons;
import timebox.ui.kit.Menus;

/** What the user can do with lessons. While one is open, its keys come before those of commands made later. */
public final class LessonCommands {
    public final Command next;
    public final Command back;
    public final Command breakOff;
    public final Command export;
    final Command playAgain;
    final Command close;
    private final Command startAgain;
    private final Command notes;
    private final Command open;
    private final Command create;
    private final Lessons lessons;

    public LessonCommands(Commands commands, Lessons lessons, Dialogs dialogs, Window window) {
        this.lessons = lessons;
        NotesWindow notesWindow = new NotesWindow(window, lessons);
        next = commands.add("lesson-next", "Next", lessons::next)
                .alsoOn("PAGE_DOWN")
                .help("Go on (Page Down)")
                .icon(Icons.STEP)
                .when(() -> is(view -> true))
                .onRefresh(command -> command.text(
                        is(view -> view.status() == Status.RESTING
                                        && view.openQuestion().isPresent())
                                ? "Show the answer"
                                : "Next"));
        back = commands.add("lesson-back", "Back", lessons::back)
                .alsoOn("PAGE_UP")
                .help("Go back (Page Up)")
                .icon(Icons.STEP_BACK)
                .when(() -> is(view -> true));
        playAgain = commands.add("lesson-again", "Play the slide again", lessons::playAgain)
                .key("ctrl PAGE_UP")
                .icon(Icons.RESET)
                .when(() -> is(LessonView::hasScene));
        breakOff = commands.add("lesson-break", "Try it yourself", () -> {
                    if (isBrokenOff()) {
                        lessons.comeBack();
                    } else {
                        lessons.breakOff();
                    }
                })
                .key("ctrl Y")
                .help("Play with the scene, and come back to the slide afterwards")
                .when(() -> is(LessonView::hasScene))
                .onRefresh(command -> command.text(isBrokenOff() ? "Back to the lesson" : "Try it yourself"));
        notes = commands.add("lesson-notes", "Speaker's notes", notesWindow::toggle)
                .key("F3")
                .when(() -> is(view -> true));
        startAgain = commands.add("lesson-restart", "Start again, and forget the answers", lessons::startAgain)
                .when(() -> is(view -> true));
        close = commands.add("lesson-close", "Close the lesson", lessons::close)
                .icon(Icons.CLOSE)
                .help("Close the lesson. Your place and your answers are kept")
                .when(() -> is(view -> true));
        open = commands.add(
                "lesson-open",
                "Open a lesson's file…",
                () -> dialogs.openFile("Open a lesson", "Lessons", "md")
                        .ifPresent(file -> lessons.open(file.toString())));
        create = commands.add(
                "lesson-new",
                "Write a new lesson…",
                () -> dialogs.saveFile("New lesson", "Lesson", "lesson.md").ifPresent(lessons::create));
        export = commands.add(
                        "export-lesson",
                        "The lesson as a web page…",
                        () -> lessons.view()
                                .flatMap(view -> dialogs.saveFile(
                                        "Export",
                                        "Web page",
                                        view.lesson().file().replaceFirst("\\.\\w+$", "") + ".html"))
                                .ifPresent(lessons::export))
                .when(() -> is(view -> true));
        IntStream.range(0, Page.ANSWER_KEYS)
                .forEach(choice -> commands.add(
                                "answer-" + choice, "Answer " + Page.letter(choice), () -> lessons.answer(choice))
                        .alsoOn(Page.letter(choice), Integer.toString(choice + 1))
                        .when(() ->
                                !isBrokenOff() && is(view -> view.openQuestion().isPresent())));
        lessons.onChange(commands::refresh);
    }

    /** Lists the bundled lessons. */
    public void fillCourse(JPopupMenu menu) {
        String file = lessons.view().map(view -> view.lesson().file()).orElse("");
        for (Course.Entry entry : Course.entries()) {
            menu.add(Menus.choice(
                    "lesson-" + entry.name(),
                    entry.title(),
                    file.equals(entry.name() + ".md"),
                    () -> lessons.open(entry.name())));
        }
        menu.addSeparator();
        Stream.of(open, create).map(Menus::detachedItem).forEach(menu::add);
    }

    /** Lists the open lesson's slides, and what else can be done with it. */
    public void fillSlides(JPopupMenu menu) {
        lessons.view().ifPresent(view -> {
            List<JMenuItem> slides = IntStream.range(0, view.lesson().slides().size())
                    .mapToObj(index -> Menus.choice(
                            "slide-" + (index + 1),
                            (index + 1) + ". "
                                    + StringUtils.abbreviate(
                                            view.lesson().slides().get(index).title(), 60),
                            index == view.index(),
                            () -> lessons.goTo(index)))
                    .toList();
            Menus.addInGroups(menu, slides, "Slides");
            menu.addSeparator();
            Stream.of(playAgain, breakOff, notes, startAgain, close)
                    .map(Menus::detachedItem)
                    .forEach(menu::add);
        });
    }

    private boolean isBrokenOff() {
        return is(view -> view.status() == Status.BROKEN_OFF);
    }

    private boolean is(Predicate<LessonView> condition) {
        return lessons.view().filter(condition).isPresent();
    }
}
