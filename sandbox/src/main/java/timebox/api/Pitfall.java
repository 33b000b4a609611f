package timebox.api;

import java.util.List;
import timebox.author.ClassSource;

/**
 * What a scene with a deliberate bug asks its audience, and what it shows them afterwards. Such a scene has a flag
 * option named {@value #OPTION} and a demo named {@value #DEMO}.
 *
 * @param question asks what will happen in the load
 * @param guesses the answers to choose from
 * @param rightGuess the index of the right one, from 0
 * @param explanation why it happens, and how to fix it
 * @param brokenSource the code that has the bug
 * @param fixedSource the same code without it
 */
public record Pitfall(
        String question,
        List<String> guesses,
        int rightGuess,
        String explanation,
        String brokenSource,
        String fixedSource) {
    /** The name of the flag option that chooses the broken code. */
    public static final String OPTION = "broken";

    /** The name of the demo that plays, saves, loads and pauses where the bug can be seen. */
    public static final String DEMO = "bug";

    /** Checks that the right guess is one of the guesses. */
    public Pitfall {
        guesses = List.copyOf(guesses);
        if (rightGuess < 0 || rightGuess >= guesses.size()) {
            throw new IllegalArgumentException("The right guess is number " + rightGuess
                    + ", counted from 0, but there are " + guesses.size() + " guesses.");
        }
    }

    /**
     * Returns the source code of one of the scene's classes, to pass as the broken or the fixed source. A scene in a
     * jar needs its {@code .java} file, in UTF-8, beside its class file; without that, this returns a comment that says
     * so.
     */
    public static String sourceOf(Class<?> type) {
        return ClassSource.of(type)
                .orElse("// The source of " + type.getSimpleName() + " was not found.\n"
                        + "// In a jar, put its .java file beside its class.\n");
    }
}
