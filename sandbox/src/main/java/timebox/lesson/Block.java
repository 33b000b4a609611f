package timebox.lesson;

import java.util.List;

/** One part of a slide. */
public sealed interface Block {
    /** A paragraph, a list, a table, code or an image. */
    record Text(Prose prose) implements Block {}

    /**
     * A question, which holds back what follows it until it is answered.
     *
     * @param prompt the paragraph above the choices. It is empty if the slide's title asks the question
     * @param answer the index of the right choice
     * @param id tells it from the lesson's other questions, and stays the same until its own words are edited
     */
    record Question(Prose prompt, List<Prose> choices, int answer, String id) implements Block {}

    /**
     * A script. It is played and not shown.
     *
     * @param firstLine the line of the lesson's file on which the text begins
     */
    record Steps(int firstLine, String text) implements Block {}
}
