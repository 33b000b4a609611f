package timebox.export.web;

import java.util.List;

/** One part of a slide. */
public sealed interface Block {
    /** Paragraphs, lists, code and images. */
    record Prose(Html html) implements Block {}

    /**
     * A multiple-choice question. All that follows it on the page is held back until it has been answered.
     *
     * @param answer the index of the right choice
     * @param explanation is shown after any answer
     */
    record Question(Html prompt, List<Html> choices, int answer, Html explanation) implements Block {
        public Question {
            choices = List.copyOf(choices);
            if (choices.size() < 2 || choices.size() > 26 || answer < 0 || answer >= choices.size()) {
                throw new IllegalArgumentException("A question needs 2 to 26 choices, and one of them as its answer.");
            }
        }
    }

    /** One replay, or two side by side. They start together and share a slider, and the shorter waits at its end. */
    record Player(List<Pane> panes) implements Block {
        public Player {
            panes = List.copyOf(panes);
            if (panes.isEmpty() || panes.size() > 2) {
                throw new IllegalArgumentException("A player shows one replay or two, not " + panes.size() + ".");
            }
        }

        public static Player of(Replay replay) {
            return new Player(List.of(new Pane("", Verdict.NONE, replay)));
        }
    }

    /** A replay with the label above it, such as "Broken", or with "" for none. */
    record Pane(String label, Verdict verdict, Replay replay) {}

    /** Whether a replay shows the right behaviour. The page marks it with a sign and a word, as well as a colour. */
    enum Verdict {
        NONE,
        RIGHT,
        WRONG
    }
}
