package timebox.session;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import timebox.lesson.Block;
import timebox.lesson.Lesson;

/**
 * All that the window shows of the open lesson at one moment.
 *
 * @param index the slide's, counted from 0
 * @param replies the replies to the lesson's questions so far, by their ids
 * @param hasScene whether a scene of the lesson's belongs to this slide
 * @param leavesScene whether the lesson has left the scene to the user, who may open any
 * @param caption what a demo or a walk through a load is saying, or ""
 * @param problem a mistake in the lesson, with its line, or ""
 */
public record LessonView(
        Lesson lesson,
        int index,
        Map<String, Reply> replies,
        boolean hasScene,
        boolean leavesScene,
        Status status,
        String caption,
        String problem) {
    public enum Status {
        /** The slide's script is playing. */
        PLAYING,
        /** The script waits at a caption, or at a step of a load. */
        WAITING,
        /** The script has been played as far as the slide is shown. */
        RESTING,
        /** The user is playing with the scene. */
        BROKEN_OFF
    }

    /** An answer: the index of what was chosen, or {@link #REVEALED}. */
    public record Reply(int choice, boolean right) {
        /** The answer was shown with no choice made. */
        public static final int REVEALED = -1;
    }

    public Lesson.Slide slide() {
        return lesson.slides().get(index);
    }

    /** Returns the slide's text and questions, up to the first question that is open. */
    public List<Block> blocks() {
        return slide().blocks().stream()
                .limit(blocksReached())
                .filter(block -> !(block instanceof Block.Steps))
                .toList();
    }

    /** Returns the last answered question of {@link #blocks} and what follows it, or all if none is answered. */
    public List<Block> latest() {
        List<Block> blocks = blocks();
        int first = blocks.size() - 1;
        while (first > 0
                && !(blocks.get(first) instanceof Block.Question asked
                        && replyTo(asked).isPresent())) {
            first--;
        }
        return blocks.subList(Math.max(0, first), blocks.size());
    }

    public Optional<Block.Question> openQuestion() {
        return slide().blocks().stream()
                .filter(Block.Question.class::isInstance)
                .map(Block.Question.class::cast)
                .filter(question -> replyTo(question).isEmpty())
                .findFirst();
    }

    public Optional<Reply> replyTo(Block.Question question) {
        return Optional.ofNullable(replies.get(question.id()));
    }

    public int rightAnswers() {
        return (int) replies.values().stream().filter(Reply::right).count();
    }

    /** Returns whether {@link Lessons#next} has anything left to do. */
    public boolean hasNext() {
        return status != Status.RESTING
                || openQuestion().isPresent()
                || index + 1 < lesson.slides().size();
    }

    /** Returns whether the user is meant to work the scene's controls. */
    public boolean isUsersTurn() {
        return leavesScene || status == Status.BROKEN_OFF;
    }

    boolean hasPrevious() {
        return index > 0;
    }

    /** Returns how many of the slide's blocks, scripts included, no question holds back. */
    int blocksReached() {
        return openQuestion()
                .map(open -> slide().blocks().indexOf(open) + 1)
                .orElse(slide().blocks().size());
    }
}
