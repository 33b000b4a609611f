package timebox.catalog;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.io.TextFiles;
import timebox.io.WindowsNames;

/** Writes a new scene's file for the user to start from. It never overwrites a file. */
public final class Starter {
    private static final String TEMPLATE = "MyScene";
    private static final Pattern WORDS = Pattern.compile("\\p{L}[\\p{L}\\d_]{0,99}");
    private static final Set<String> RESERVED = Set.of("var", "yield", "record", "sealed", "permits", "java");

    private Starter() {}

    /** Writes a short scene that runs and passes the audit to {@code NAME.java}, and returns that file. */
    public static Path write(Path folder, String name) {
        String className = withoutExtension(name);
        String words = className.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|_+", " ").strip();
        String source = renamed(template(), TEMPLATE, className)
                .replace("\"my-scene\"", '"' + words.toLowerCase(Locale.ROOT).replace(' ', '-') + '"')
                .replace("\"My scene\"", '"' + words + '"');
        return create(folder, className, source);
    }

    /**
     * Writes a scene of your own source to {@code NAME.java}, with its class renamed to match, and returns that file.
     */
    public static Path write(Path folder, String name, String source, String sourceClass) {
        String className = withoutExtension(name);
        return create(folder, className, renamed(source, sourceClass, className));
    }

    private static String withoutExtension(String name) {
        return name.strip().replaceFirst("(?i)\\.java$", "");
    }

    private static String renamed(String source, String from, String to) {
        if (!WORDS.matcher(to).matches()) {
            throw badName(to, "it must start with a letter, and have only letters and digits", camelCase(to));
        }
        if (SourceFile.wordsOf(to).isEmpty() || RESERVED.contains(to) || WindowsNames.isDeviceName(to)) {
            throw badName(to, "Java or Windows keeps that word for itself", "My" + camelCase(to));
        }
        if (!to.equals(from) && SourceFile.wordsOf(source).contains(to)) {
            throw badName(to, "the scene uses that name for something else", camelCase(to) + "Scene");
        }
        return source.replaceAll("\\b" + from + "\\b", to);
    }

    private static BadInputException badName(String name, String reason, String better) {
        return new BadInputException(Names.quote(name) + " cannot be the name of a scene's class: " + reason + ". Try "
                + (WORDS.matcher(better).matches() ? better : TEMPLATE) + ".");
    }

    private static String camelCase(String name) {
        return Arrays.stream(name.split("[^\\p{L}\\d]+", -1))
                .filter(word -> !word.isEmpty())
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining());
    }

    static Path create(Path folder, String className, String source) {
        try {
            return TextFiles.create(folder.resolve(className + ".java"), source);
        } catch (InvalidPathException e) {
            throw new BadInputException(
                    "This system cannot name a file " + className + ".java. Use the letters A to Z.", e);
        }
    }

    private static String template() {
        try (InputStream in = Objects.requireNonNull(Starter.class.getResourceAsStream(TEMPLATE + ".java"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
