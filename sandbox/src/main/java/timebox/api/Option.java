package timebox.api;

import java.util.List;

/** A setting that is chosen before a run, in the window or with {@code --set NAME=VALUE}, and kept in its saves. */
public sealed interface Option {
    /** Returns the name used by {@code --set}, by saves and by {@link Stage#flag} and its kind. */
    String name();

    /** Returns a few words on what it does, shown beside its control. */
    String label();

    /** Makes an option that is on or off. */
    static Option flag(String name, String label, boolean byDefault) {
        return new Flag(name, label, byDefault);
    }

    /** Makes an option that is a whole number from {@code min} to {@code max}. */
    static Option number(String name, String label, int byDefault, int min, int max) {
        return new Range(name, label, byDefault, min, max);
    }

    /** Makes an option that is one of some words, of which the first is the default. */
    static Option choice(String name, String label, String... choices) {
        return new Choice(name, label, List.of(choices));
    }

    /** An option that is on or off. For Timebox's own use; call {@link #flag}. */
    record Flag(String name, String label, boolean byDefault) implements Option {}

    /** An option that is a whole number. For Timebox's own use; call {@link #number}. */
    record Range(String name, String label, int byDefault, int min, int max) implements Option {
        /** Checks that the default is within the range. */
        public Range {
            if (byDefault < min || byDefault > max) {
                throw new IllegalArgumentException("The default of option \"" + name + "\" is outside its range.");
            }
        }
    }

    /** An option that is one of some words. For Timebox's own use; call {@link #choice}. */
    record Choice(String name, String label, List<String> choices) implements Option {
        /** Checks that there is something to choose. */
        public Choice {
            choices = List.copyOf(choices);
            if (choices.isEmpty()) {
                throw new IllegalArgumentException("Option \"" + name + "\" needs at least one choice.");
            }
        }
    }
}
