package timebox.lesson;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import timebox.api.Pitfall;
import timebox.catalog.Catalog;
import timebox.engine.SceneInfo;
import timebox.export.web.Block.Pane;
import timebox.export.web.Block.Player;
import timebox.export.web.Block.Verdict;
import timebox.export.web.Html;
import timebox.export.web.Replay;
import timebox.export.web.WebPage;
import timebox.script.Step;
import timebox.timeline.Progress;

/**
 * Makes a lesson's web page: its slides, its questions, and a replay for each script. The speaker's notes are left out.
 */
public final class LessonPage {
    private final Plan plan;
    private final Catalog catalog;
    private final Consumer<String> notices;
    private final Progress progress;
    private final HeadlessPlayer player;
    private final ReplayMaker replays;
    private final List<timebox.export.web.Block> blocks = new ArrayList<>();
    private int reached;

    /**
     * Prepares to play a lesson, which must be done on the thread that runs scenes.
     *
     * @param failures is told of each {@code expect} step that fails
     * @param notices is told of each sprite that cannot be drawn
     */
    public LessonPage(
            Plan plan, Catalog catalog, Consumer<String> failures, Consumer<String> notices, Progress overall) {
        this.plan = plan;
        this.catalog = catalog;
        this.notices = notices;
        progress = (done, total) -> overall.report(reached, plan.actions().size());
        player = new HeadlessPlayer(plan, catalog, failures, progress);
        replays = new ReplayMaker(plan, player, notices);
    }

    /** Plays the lesson and returns its page, or refuses the first step that cannot be done. */
    public WebPage make(WebPage.Theme theme) {
        Lesson lesson = plan.lesson();
        List<WebPage.Slide> slides = new ArrayList<>();
        for (Lesson.Slide slide : lesson.slides()) {
            blocks.clear();
            slide.blocks().forEach(this::add);
            boolean isIntroduction = slides.isEmpty() && slide.title().equals(lesson.title());
            slides.add(new WebPage.Slide(
                    isIntroduction ? "" : slide.title(),
                    (slides.size() + 1) + " / " + lesson.slides().size(),
                    blocks));
        }
        return new WebPage(lesson.title(), slides, theme);
    }

    private void add(Block block) {
        if (block instanceof Block.Text text) {
            addProse(html(text.prose()));
        } else if (block instanceof Block.Question question) {
            blocks.add(new timebox.export.web.Block.Question(
                    html(question.prompt()),
                    question.choices().stream().map(LessonPage::choice).toList(),
                    question.answer(),
                    Html.EMPTY));
        } else if (block instanceof Block.Steps steps) {
            Plan.Range range = plan.rangeOf(steps);
            int from = range.from();
            for (int next = from + 1; next <= range.to(); next++) {
                if (next == range.to() || plan.actions().get(next) instanceof Action.Start) {
                    reached = from;
                    addPart(plan.actions().subList(from, next), next == range.to());
                    from = next;
                }
            }
        }
    }

    /**
     * Adds actions of one run. A scene that is only opened is shown too, unless the script goes on to start another.
     */
    private void addPart(List<Action> actions, boolean endsTheScript) {
        boolean starts = actions.get(0) instanceof Action.Start;
        if (actions.get(0) instanceof Action.Start start && start.beside() != null) {
            blocks.add(sideBySide(start, start.beside(), actions));
        } else if (actions.stream().anyMatch(LessonPage::changesThePicture) || (starts && endsTheScript)) {
            blocks.add(Player.of(replays.play(actions)));
        } else {
            actions.forEach(replays::perform);
        }
        actions.forEach(this::addPanel);
    }

    private Player sideBySide(Action.Start start, Action.Start other, List<Action> actions) {
        List<Action> first = new ArrayList<>(List.of(other));
        actions.stream()
                .filter(action -> action instanceof Action.Play || action instanceof Action.Rewind)
                .forEach(first::add);
        HeadlessPlayer otherPlayer = new HeadlessPlayer(plan, catalog, aboutTheOtherRun -> {}, progress);
        Replay before = new ReplayMaker(plan, otherPlayer, notices).play(first);
        return new Player(List.of(pane(other, start, before), pane(start, other, replays.play(actions))));
    }

    /** Labels a replay with the options in which it differs from the other. */
    private Pane pane(Action.Start start, Action.Start other, Replay replay) {
        SceneInfo scene = catalog.require(start.scene()).info();
        Map<String, String> own = scene.withDefaults(start.options());
        Map<String, String> theirs = scene.withDefaults(other.options());
        List<String> differences = own.entrySet().stream()
                .filter(option -> !option.getValue().equals(theirs.get(option.getKey())))
                .map(Object::toString)
                .toList();
        if (scene.pitfall().isPresent() && differences.equals(List.of(Pitfall.OPTION + "=true"))) {
            return new Pane("Broken", Verdict.WRONG, replay);
        } else if (scene.pitfall().isPresent() && differences.equals(List.of(Pitfall.OPTION + "=false"))) {
            return new Pane("Fixed", Verdict.RIGHT, replay);
        }
        return new Pane(String.join(", ", differences), Verdict.NONE, replay);
    }

    /** Adds as text what the window shows in a panel, where the replay does not have it. */
    private void addPanel(Action action) {
        if (action instanceof Action.Audit) {
            addListing("The audit", String.join("\n", player.audit().lines()));
        } else if (action instanceof Action.Why why) {
            addListing("Changes of " + why.field() + ", newest first", String.join("\n", player.changes(why)));
        } else if (action instanceof Action.Show show && show.panel().equals("fix") && player.hasScene()) {
            player.host().scene().info().pitfall().ifPresent(pitfall -> {
                addListing("Broken", pitfall.brokenSource());
                addListing("Fixed", pitfall.fixedSource());
            });
        }
    }

    private void addListing(String heading, String text) {
        addProse(Html.format("<h3>%s</h3><pre tabindex=\"0\">%s</pre>", heading, text));
    }

    private void addProse(Html html) {
        blocks.add(new timebox.export.web.Block.Prose(html));
    }

    private static boolean changesThePicture(Action action) {
        return action instanceof Action.Rewind
                || (action instanceof Action.Play play
                        && play.script()
                                .steps(Step.class)
                                .anyMatch(step -> !(step instanceof Step.Expect || step instanceof Step.Send)));
    }

    /** A choice is the label of a button, where a paragraph's margins do not belong. */
    private static Html choice(Prose prose) {
        return new Html(html(prose).markup().replace("<p>", "").replace("</p>", ""));
    }

    /** Returns a text's markup with its images inside it. Its own quotes are escaped, so only an image can match. */
    private static Html html(Prose prose) {
        String markup = prose.html();
        for (Path image : prose.images()) {
            String address = image.toUri().toString().replace("&", "&amp;");
            markup = markup.replace("src=\"" + address + '"', "src=\"" + Images.dataAddress(image) + '"');
        }
        return new Html(markup);
    }
}
