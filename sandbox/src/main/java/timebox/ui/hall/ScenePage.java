package timebox.ui.hall;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.apache.commons.text.StringEscapeUtils;
import timebox.api.Pitfall;
import timebox.engine.Input;
import timebox.engine.SceneInfo;
import timebox.frame.Inspection;
import timebox.session.Caption;
import timebox.session.OpenScene;
import timebox.session.Panel;
import timebox.session.Panels;
import timebox.session.Playhead;
import timebox.session.Scenes;
import timebox.session.Session;
import timebox.session.Transport;
import timebox.ui.kit.Command;
import timebox.ui.kit.Commands;
import timebox.ui.kit.Icons;
import timebox.ui.kit.Ui;
import timebox.ui.lesson.Page;

/** What stands under the scene while no lesson does: a caption, or else the scene's own question, keys and buttons. */
public final class ScenePage {
    private final Playhead playhead;
    private final Transport transport;
    private final Scenes scenes;
    private final Panels panels;
    private Runnable changed = () -> {};
    private boolean demoSeen;
    private final Page.Buttons captionButtons;
    private int guess = -1;
    private boolean revealed;
    private List<Object> builtFor = List.of();
    private Page controls = new Page(List.of());

    /** Adds its keys to the commands. They are possible only in presentation mode, with no lesson open. */
    public ScenePage(Session session, Commands commands) {
        playhead = session.playhead();
        transport = session.transport();
        scenes = session.scenes();
        panels = session.panels();
        captionButtons = new Page.Buttons(List.of(
                new Command("go-on", "Next", transport::nextEvent).icon(Icons.STEP),
                new Command("close-caption", "Close", transport::closeCaption).icon(Icons.CLOSE)));
        playhead.watch(now -> now.snapshot().scene().id(), id -> {
            guess = -1;
            revealed = false;
            demoSeen = false;
        });
        playhead.watch(now -> now.snapshot().narration().isPresent(), playing -> demoSeen |= playing);

        BooleanSupplier shown = () -> Ui.isPresenting()
                && session.lessons().view().isEmpty()
                && Caption.of(playhead).isEmpty();
        commands.add("hall-next", "Go on", () -> nextStep().ifPresent(Runnable::run))
                .alsoOn("PAGE_DOWN")
                .when(() -> shown.getAsBoolean() && nextStep().isPresent());
        IntStream.range(0, Page.ANSWER_KEYS)
                .forEach(choice -> commands.add("guess-key-" + choice, "Predict", () -> guess(choice))
                        .alsoOn(Page.letter(choice))
                        .when(() -> shown.getAsBoolean()
                                && !revealed
                                && choice
                                        < playhead.snapshot()
                                                .scene()
                                                .pitfall()
                                                .map(pitfall ->
                                                        pitfall.guesses().size())
                                                .orElse(0)));
    }

    void onChange(Runnable listener) {
        changed = listener;
    }

    /** Returns what the clicker does next: the scene's first demo, and then for a pitfall the answer and the fixed run. */
    private Optional<Runnable> nextStep() {
        SceneInfo scene = playhead.snapshot().scene().info();
        if (scene == null
                || playhead.snapshot().narration().isPresent()
                || playhead.snapshot().isScrubbing()) {
            return Optional.empty();
        } else if (!demoSeen) {
            return scene.demos().stream().findFirst().map(demo -> () -> scenes.play(demo));
        } else if (asks() && !revealed) {
            return Optional.of(this::reveal);
        }
        return asks() && isBroken() ? Optional.of(() -> switchTo(false)) : Optional.empty();
    }

    /** Returns whether the scene has a question, which needs more room than a description. */
    boolean asks() {
        return playhead.snapshot().scene().pitfall().isPresent();
    }

    String title() {
        return Caption.of(playhead)
                .map(Caption::heading)
                .orElse(playhead.snapshot().scene().title());
    }

    /** Returns words to add to a title during a walk through a load, or else "". */
    String stepOfTheWalk() {
        return playhead.snapshot()
                .walk()
                .map(walk -> " (" + (playhead.walk().step() + 1) + " of "
                        + walk.steps().size() + ")")
                .orElse("");
    }

    Page page() {
        Caption caption = Caption.of(playhead).orElse(null);
        if (caption != null) {
            return new Page(List.of(new Page.Words("caption", caption.text(), Page.Tone.PLAIN), captionButtons));
        }
        Inspection now = playhead.frame().inspection();
        List<String> keys = now.keys().stream()
                .map(use -> Command.describe(Command.strokeOf(use.key())) + ": " + use.purpose())
                .toList();
        List<Object> wanted = List.of(playhead.snapshot().scene(), now.buttons(), keys, guess, revealed, isBroken());
        if (!wanted.equals(builtFor)) {
            builtFor = wanted;
            controls = controls(playhead.snapshot().scene(), now.buttons(), keys);
        }
        return controls;
    }

    /** Notes the class's prediction for a pitfall. It is marked only when the answer is revealed. */
    void guess(int choice) {
        guess = choice;
        changed.run();
    }

    private Page controls(OpenScene scene, List<String> labels, List<String> keys) {
        SceneInfo info = scene.info();
        Pitfall pitfall = scene.pitfall().orElse(null);
        List<Page.Part> parts = new ArrayList<>();
        List<Command> buttons = new ArrayList<>();
        if (info != null) {
            info.demos()
                    .forEach(demo ->
                            buttons.add(new Command("demo-" + demo.name(), demo.title(), () -> scenes.play(demo))
                                    .icon(Icons.PLAY)));
        }
        if (pitfall != null) {
            parts.addAll(question(pitfall));
            buttons.addAll(
                    List.of(side("Broken", true), side("Fixed", false), new Command("reveal", "Reveal", this::reveal)));
        } else {
            String about =
                    !keys.isEmpty() ? String.join(" · ", keys) : info == null ? scene.absence() : info.description();
            parts.add(new Page.Words("description", about, Page.Tone.PLAIN));
        }
        labels.forEach(label ->
                buttons.add(new Command("press-" + label, label, () -> transport.sendNow(new Input.Press(label)))));
        parts.add(new Page.Buttons(buttons));
        return new Page(parts);
    }

    private List<Page.Part> question(Pitfall pitfall) {
        return List.of(
                new Page.Words("question", pitfall.question(), Page.Tone.BOLD),
                new Page.Choices(
                        pitfall.guesses().stream()
                                .map(StringEscapeUtils::escapeHtml4)
                                .toList(),
                        revealed ? pitfall.rightGuess() : -1,
                        guess));
    }

    private Command side(String text, boolean broken) {
        return new Command(text.toLowerCase(Locale.ROOT), text, () -> switchTo(broken))
                .icon(isBroken() == broken ? Icons.ON : Icons.OFF);
    }

    private void switchTo(boolean broken) {
        if (isBroken() != broken) {
            panels.show(Panel.NONE); // The two runs need the whole width.
            scenes.replayWith(Map.of(Pitfall.OPTION, Boolean.toString(broken)));
        }
    }

    private boolean isBroken() {
        return !"false".equals(playhead.snapshot().run().options().get(Pitfall.OPTION));
    }

    private void reveal() {
        revealed = true;
        panels.show(Panel.FIX);
        changed.run();
    }
}
