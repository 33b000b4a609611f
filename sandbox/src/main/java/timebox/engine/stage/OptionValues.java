package timebox.engine.stage;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import timebox.api.internal.Setting;
import timebox.io.BadInputException;
import timebox.io.Names;

/** The value of each of a scene's options in one run. */
public final class OptionValues {
    private final Map<String, Setting> declared = new LinkedHashMap<>();
    private final Map<String, String> values = new LinkedHashMap<>();

    /** Refuses, at the path {@code options.NAME}, a value that the scene does not allow. */
    public OptionValues(String sceneId, List<Setting> options, Map<String, String> given) {
        options.forEach(option -> declared.put(option.name(), option));
        for (String name : given.keySet()) {
            if (!declared.containsKey(name)) {
                throw BadInputException.at(
                        List.of("options", name),
                        "is not an option of " + sceneId + ", which has "
                                + Names.listWithHint(name, declared.keySet()));
            }
        }
        declared.forEach((name, option) -> values.put(
                name, given.containsKey(name) ? checked(option, given.get(name).strip()) : defaultOf(option)));
    }

    public Map<String, String> all() {
        return Collections.unmodifiableMap(values);
    }

    String get(String name, Class<? extends Setting> kind, String method) {
        String value = values.get(name);
        if (value == null || !kind.isInstance(declared.get(name))) {
            throw new IllegalArgumentException("options() declares no Option." + method + " named " + Names.quote(name)
                    + "." + Names.hint(name, values.keySet()));
        }
        return value;
    }

    public static String defaultOf(Setting option) {
        if (option instanceof Setting.Flag flag) {
            return Boolean.toString(flag.byDefault());
        }
        if (option instanceof Setting.Range range) {
            return Integer.toString(range.byDefault());
        }
        if (option instanceof Setting.Choice choice) {
            return choice.choices().get(0);
        }
        throw new AssertionError("Unhandled option: " + option);
    }

    private static String checked(Setting option, String value) {
        if (option instanceof Setting.Choice choice) {
            if (choice.choices().contains(value)) {
                return value;
            }
            throw wrong(option, value, "one of " + Names.listWithHint(value, choice.choices()));
        }
        if (option instanceof Setting.Range range) {
            long number = value.matches("[-+]?\\d{1,10}") ? Long.parseLong(value) : Long.MAX_VALUE;
            if (number >= range.min() && number <= range.max()) {
                return Long.toString(number);
            }
            throw wrong(option, value, "a whole number from " + range.min() + " to " + range.max() + ".");
        }
        if (option instanceof Setting.Flag) {
            return switch (value.toLowerCase(Locale.ROOT)) {
                case "true", "on", "yes" -> "true";
                case "false", "off", "no" -> "false";
                default -> throw wrong(option, value, "true or false.");
            };
        }
        throw new AssertionError("Unhandled option: " + option);
    }

    private static BadInputException wrong(Setting option, String value, String expected) {
        return BadInputException.at(
                List.of("options", option.name()), "is " + Names.quote(value) + ", but must be " + expected);
    }
}
