package timebox.ui.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import timebox.lesson.Block;
import timebox.lesson.Prose;
import timebox.session.LessonView;

/** Chooses what of a slide is shown in each layout. */
public final class SlidePages {
    private SlidePages() {}

    /** Returns all of the slide that no question holds back. */
    static Page forStudy(LessonView view) {
        List<Page.Part> parts = new ArrayList<>(List.of(title(view)));
        for (Block block : view.blocks()) {
            addWhole(block, view, parts);
            verdict(block, view).ifPresent(parts::add);
        }
        addEnd(view, parts);
        return new Page(parts);
    }

    /** Returns one thing at a time: a caption, the text up to a question, or the answer and what follows it. */
    public static Page forHall(LessonView view) {
        if (!view.caption().isEmpty()) {
            return new Page(List.of(new Page.Words("caption", view.caption(), Page.Tone.PLAIN)));
        }
        List<Page.Part> parts = new ArrayList<>(view.hasScene() ? List.of() : List.of(title(view)));
        for (Block block : view.latest()) {
            verdict(block, view).ifPresentOrElse(parts::add, () -> addWhole(block, view, parts));
        }
        addEnd(view, parts);
        return new Page(parts);
    }

    /** Returns the speaker's notes, and the title of the next slide. */
    static Page ofNotes(LessonView view) {
        List<Page.Part> parts = new ArrayList<>(List.of(title(view)));
        view.slide().notes().forEach(note -> parts.add(new Page.Marked(note, false)));
        if (view.slide().notes().isEmpty()) {
            parts.add(new Page.Words("no-notes", "This slide has no notes.", Page.Tone.MUTED));
        }
        view.lesson().slides().stream()
                .skip(view.index() + 1L)
                .limit(1)
                .forEach(next -> parts.add(new Page.Words("next-slide", "Next: " + next.title(), Page.Tone.MUTED)));
        return new Page(parts);
    }

    /** Returns the slide's number, as in "3 / 9". */
    public static String place(LessonView view) {
        return (view.index() + 1) + " / " + view.lesson().slides().size();
    }

    private static Page.Part title(LessonView view) {
        return new Page.Words("slide-title", view.slide().title(), Page.Tone.TITLE);
    }

    private static void addWhole(Block block, LessonView view, List<Page.Part> parts) {
        if (block instanceof Block.Text text) {
            parts.add(new Page.Marked(text.prose(), false));
        } else if (block instanceof Block.Question question) {
            Optional<LessonView.Reply> reply = view.replyTo(question);
            if (!question.prompt().text().isEmpty()) {
                parts.add(new Page.Marked(question.prompt(), true));
            }
            parts.add(new Page.Choices(
                    question.choices().stream().map(Prose::html).toList(),
                    reply.isPresent() ? question.answer() : -1,
                    reply.map(LessonView.Reply::choice).orElse(-1)));
        }
    }

    private static Optional<Page.Part> verdict(Block block, LessonView view) {
        if (!(block instanceof Block.Question question)) {
            return Optional.empty();
        }
        String answer = Page.letter(question.answer()) + ": "
                + question.choices().get(question.answer()).text();
        return view.replyTo(question).map(reply -> {
            if (reply.choice() == LessonView.Reply.REVEALED) {
                return new Page.Words("verdict", "The answer is " + answer, Page.Tone.RIGHT);
            }
            return reply.right()
                    ? new Page.Words("verdict", "✓ Right. It is " + answer, Page.Tone.RIGHT)
                    : new Page.Words(
                            "verdict", "✗ Not " + Page.letter(reply.choice()) + ". It is " + answer, Page.Tone.WRONG);
        });
    }

    private static void addEnd(LessonView view, List<Page.Part> parts) {
        if (view.index() + 1 == view.lesson().slides().size()
                && view.openQuestion().isEmpty()) {
            long tried = view.replies().values().stream()
                    .filter(reply -> reply.choice() != LessonView.Reply.REVEALED)
                    .count();
            String score = tried == 0
                    ? ""
                    : " Right answers: " + view.rightAnswers() + " of "
                            + view.lesson().questions().size() + ".";
            parts.add(new Page.Words("lesson-end", "The end." + score, Page.Tone.MUTED));
        }
    }
}
