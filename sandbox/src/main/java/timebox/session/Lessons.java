package timebox.session;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import timebox.lesson.Block;
import timebox.lesson.Lesson;
import timebox.lesson.LessonSource;
import timebox.lesson.Plan;
import timebox.session.LessonView.Reply;
import timebox.session.LessonView.Status;
import timebox.session.async.Pending;

/** Opens a lesson, and goes through its slides and questions. Use it on the UI thread. */
public final class Lessons {
    /** The open lesson, and the slide that is shown. */
    private record Open(LessonSource source, Plan plan, LessonAnswers answers, int slide) {}

    private final LessonFiles files;
    private final LessonPlayback playback;
    private final UnsavedWorkGuard guard;
    private final Preferences preferences;
    private final Messages messages;
    private final Listeners listeners = new Listeners();
    private @Nullable Open open;
    private Optional<LessonView> view = Optional.empty();

    Lessons(
            LessonFiles files,
            LessonPlayback playback,
            Playhead playhead,
            UnsavedWorkGuard guard,
            Preferences preferences,
            Messages messages) {
        this.files = files;
        this.playback = playback;
        this.guard = guard;
        this.preferences = preferences;
        this.messages = messages;
        playhead.onChange(this::refresh);
        files.onRead(this::show, this::refresh);
    }

    /** Calls back whenever {@link #view} has changed. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    public Optional<LessonView> view() {
        return view;
    }

    /** Returns the view, unless the user has broken off to play with the scene. */
    public Optional<LessonView> followed() {
        return view.filter(now -> now.status() != Status.BROKEN_OFF);
    }

    /** Opens a bundled lesson or a file, where the user left it. A file is read again whenever it changes. */
    public Pending<?> open(String nameOrPath) {
        return files.open(nameOrPath);
    }

    /** Writes a starter lesson, and opens it. It never overwrites a file. */
    public Pending<?> create(Path file) {
        return files.create(file);
    }

    /** Writes the open lesson as one web page. */
    public Pending<?> export(Path page) {
        return open == null ? Pending.cancelled() : files.export(open.plan(), page);
    }

    /** Leaves the lesson. Its scene stays open as it is. */
    public void close() {
        files.close();
        if (open != null) {
            open = null;
            playback.stop();
            refresh();
        }
    }

    /**
     * Does the first of these that there is to do: comes back from a break, finishes what is playing, goes on from a
     * caption or a step of a load, reveals the answer to the open question, or goes to the next slide.
     */
    public void next() {
        view.ifPresent(now -> {
            if (now.status() == Status.BROKEN_OFF) {
                comeBack();
            } else if (now.status() != Status.RESTING) {
                playback.next();
            } else if (now.openQuestion().isPresent()) {
                reply(Reply.REVEALED);
            } else if (now.hasNext()) {
                goTo(now.index() + 1);
            }
        });
    }

    /** Goes to the step before in a walk through a load, or else to the end of the slide before. */
    public void back() {
        view.ifPresent(now -> {
            if (!playback.back() && now.hasPrevious()) {
                move(now.index() - 1, false);
            }
        });
    }

    /** Goes to a slide, counted from 0, and plays it. */
    public void goTo(int slide) {
        move(slide, true);
    }

    public void playAgain() {
        view.ifPresent(now -> move(now.index(), true));
    }

    /** Answers the open question, if it has this choice, and plays what it held back. */
    public void answer(int choice) {
        if (choice >= 0) {
            reply(choice);
        }
    }

    /** Leaves the scene to the user until {@link #comeBack}. Touching the scene or the timeline does so too. */
    public void breakOff() {
        if (view.filter(LessonView::hasScene).isPresent()) {
            playback.breakOff();
        }
    }

    /** Shows the slide as it ends, whatever the user has done to the scene. */
    public void comeBack() {
        view.ifPresent(now -> move(now.index(), false));
    }

    /** Forgets the answers, and goes to the first slide. */
    public void startAgain() {
        whenAllowed(now -> {
            now.answers().forgetAnswers();
            enter(now, 0, true);
        });
    }

    /** Looks at once whether the lesson's file has changed. */
    void checkForChanges() {
        files.checkNow();
    }

    /** Shows a lesson that has just been read. After an edit, the slide stays if its title is still there. */
    private void show(LessonSource source, Plan plan, boolean edited) {
        guard.allowLeaving().thenRun(() -> {
            Open last = edited && open != null && open.source().equals(source) ? open : null;
            LessonAnswers answers = new LessonAnswers(preferences, source);
            enter(
                    new Open(source, plan, answers, 0),
                    last == null ? answers.slide() : sameSlide(last, plan),
                    last == null);
        });
    }

    private static int sameSlide(Open last, Plan plan) {
        String title = last.plan().lesson().slides().get(last.slide()).title();
        List<Lesson.Slide> slides = plan.lesson().slides();
        return IntStream.range(0, slides.size())
                .filter(i -> slides.get(i).title().equals(title))
                .boxed()
                .min(Comparator.comparingInt(i -> Math.abs(i - last.slide())))
                .orElse(last.slide());
    }

    private void move(int slide, boolean fromItsStart) {
        whenAllowed(now -> enter(now, slide, fromItsStart));
    }

    private void reply(int choice) {
        Block.Question question = view.flatMap(LessonView::openQuestion).orElse(null);
        if (question == null || choice >= question.choices().size()) {
            return;
        }
        whenAllowed(now -> {
            if (viewOf(now).openQuestion().equals(Optional.of(question))) {
                int asked = placeReached(now);
                now.answers().reply(question, choice);
                playback.play(now.plan(), asked, placeReached(now));
                refresh();
            }
        });
    }

    /** Acts once the takes that the user has recorded during a break are safe, since the lesson replaces them. */
    private void whenAllowed(Consumer<Open> action) {
        if (open != null) {
            guard.allowLeaving().thenRun(() -> Optional.ofNullable(open).ifPresent(action));
        }
    }

    private void enter(Open lesson, int wanted, boolean fromItsStart) {
        int slide = Math.max(0, Math.min(wanted, lesson.plan().lesson().slides().size() - 1));
        Open now = new Open(lesson.source(), lesson.plan(), lesson.answers(), slide);
        open = now;
        now.answers().setSlide(slide);
        int end = placeReached(now);
        playback.play(now.plan(), fromItsStart ? now.plan().placeAfter(slide, 0) : end, end);
        refresh();
    }

    private int placeReached(Open now) {
        return now.plan().placeAfter(now.slide(), viewOf(now).blocksReached());
    }

    private LessonView viewOf(Open now) {
        Map<String, Reply> replies = new HashMap<>();
        for (Block.Question question : now.plan().lesson().questions()) {
            now.answers().replyTo(question).ifPresent(reply -> replies.put(question.id(), reply));
        }
        return new LessonView(
                now.plan().lesson(),
                now.slide(),
                Map.copyOf(replies),
                playback.hasScene(),
                playback.leavesScene(),
                playback.status(),
                playback.caption(),
                files.problem().isEmpty() ? playback.problem() : files.problem());
    }

    private void refresh() {
        Optional<LessonView> next = Optional.ofNullable(open).map(this::viewOf);
        if (!next.equals(view)) {
            String before = view.map(LessonView::problem).orElse("");
            String problem = next.map(LessonView::problem).orElse("");
            view = next;
            if (!problem.isEmpty() && !problem.equals(before)) {
                messages.post(new Message(Message.Kind.ERROR, problem, ""));
            } else if (problem.isEmpty()
                    && messages.showing().map(Message::text).equals(Optional.of(before))) {
                messages.dismiss();
            }
            listeners.fire();
        }
    }
}
