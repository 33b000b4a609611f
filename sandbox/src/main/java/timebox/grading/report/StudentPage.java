package timebox.grading.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import timebox.export.web.Block;
import timebox.export.web.Html;
import timebox.export.web.WebPage;
import timebox.grading.Assignment;
import timebox.grading.Grade;
import timebox.grading.LoadReplay;

/** A student's feedback as a web page: the marks, and each failing load beside the unbroken run. */
final class StudentPage {
    private StudentPage() {}

    static WebPage of(Assignment assignment, Grade grade) {
        List<WebPage.Slide> slides = new ArrayList<>();
        slides.add(new WebPage.Slide(
                grade.marked() ? grade.result() : "No mark", grade.scene(), List.of(new Block.Prose(summary(grade)))));
        for (Grade.Mark mark : grade.marks()) {
            if (!mark.passed() && grade.marked() && !mark.message().equals(Grade.Mark.NOT_CHECKED)) {
                slides.add(failure(grade, mark));
            }
        }
        if (!grade.output().isBlank()) {
            slides.add(new WebPage.Slide(
                    "What it printed", "", List.of(new Block.Prose(Html.format("<pre>%s</pre>", grade.output())))));
        }
        String title = assignment.title() == null ? "" : assignment.title() + ": ";
        return new WebPage(title + grade.submission(), slides, WebPage.Theme.AUTO);
    }

    private static Html summary(Grade grade) {
        return Html.format(
                "%s%s<ul class=\"rows\">%s</ul>",
                grade.problem().isEmpty()
                        ? Html.EMPTY
                        : Html.format("<p class=\"problem text\">%s</p>", grade.problem()),
                Html.join(grade.notes().stream().map(note -> Html.format("<p class=\"hint text\">%s</p>", note))),
                Html.join(grade.marked() ? grade.marks().stream().map(StudentPage::row) : Stream.empty()));
    }

    private static Html row(Grade.Mark mark) {
        return Html.format(
                "<li class=\"%s\"><span><b>%s</b> %s</span><span>%s</span>%s</li>",
                mark.passed() ? "passed" : "failed",
                mark.passed() ? "✓ Pass" : "✗ Fail",
                mark.check(),
                points(mark),
                mark.passed() && !mark.message().isEmpty()
                        ? Html.format("<span class=\"hint text\">%s</span>", mark.message())
                        : Html.EMPTY);
    }

    private static WebPage.Slide failure(Grade grade, Grade.Mark mark) {
        Stream<Block> players = grade.replays().stream()
                .filter(replay -> replay.check().equals(mark.check()))
                .map(StudentPage::player);
        Block why = new Block.Prose(Html.format("<p class=\"text\">%s</p>", mark.message()));
        return new WebPage.Slide(
                "✗ " + mark.check(),
                points(mark),
                Stream.concat(Stream.of(why), players).toList());
    }

    private static Block player(LoadReplay replay) {
        return new Block.Player(List.of(
                new Block.Pane("Saved and loaded", Block.Verdict.WRONG, replay.loaded()),
                new Block.Pane("Never loaded", Block.Verdict.NONE, replay.unbroken())));
    }

    private static String points(Grade.Mark mark) {
        return Grade.rounded(mark.earned()) + " of " + Grade.rounded(mark.worth());
    }
}
