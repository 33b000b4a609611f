package timebox.session;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import timebox.lesson.Block;
import timebox.lesson.LessonSource;

/** The user's place and answers in one lesson, which are kept with the window's settings. */
final class LessonAnswers {
    private static final Pattern ANSWER = Pattern.compile("(\\S+)=(-1|\\d)(?!\\S)");

    private final Preferences preferences;
    private final String key;
    private final Map<String, Integer> choices = new LinkedHashMap<>();

    LessonAnswers(Preferences preferences, LessonSource source) {
        this.preferences = preferences;
        key = "lesson." + source.id();
        ANSWER.matcher(preferences.text(key + ".answers", ""))
                .results()
                .forEach(found -> choices.put(found.group(1), Integer.valueOf(found.group(2))));
    }

    int slide() {
        return (int) preferences.number(key + ".slide", 0, 0, Integer.MAX_VALUE);
    }

    void setSlide(int slide) {
        preferences.put(key + ".slide", slide);
    }

    Optional<LessonView.Reply> replyTo(Block.Question question) {
        return Optional.ofNullable(choices.get(question.id()))
                .filter(choice -> choice < question.choices().size())
                .map(choice -> new LessonView.Reply(choice, choice == question.answer()));
    }

    void reply(Block.Question question, int choice) {
        choices.put(question.id(), choice);
        store();
    }

    void forgetAnswers() {
        choices.clear();
        store();
    }

    private void store() {
        preferences.put(
                key + ".answers",
                choices.entrySet().stream().map(Object::toString).collect(Collectors.joining(" ")));
    }
}
