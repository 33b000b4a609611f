package timebox.lesson;

import java.util.List;

/**
 * A lesson as it was read.
 *
 * @param file its file's name, for messages
 * @param slides at least one
 * @param flaws mistakes that do not keep it from being played, such as an image that is missing. Each names its line
 */
public record Lesson(String file, String title, List<Slide> slides, List<String> flaws) {
    /**
     * What stands under one heading.
     *
     * @param notes the speaker's notes
     */
    public record Slide(String title, List<Block> blocks, List<Prose> notes) {}

    public List<Block.Question> questions() {
        return blocks(Block.Question.class);
    }

    <T extends Block> List<T> blocks(Class<T> kind) {
        return slides.stream()
                .flatMap(slide -> slide.blocks().stream())
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }
}
