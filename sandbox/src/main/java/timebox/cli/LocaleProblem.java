package timebox.cli;

import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.SystemUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Explains a failure that comes from a letter which the system's locale has no code for. Java loses such letters. */
final class LocaleProblem {
    private LocaleProblem() {}

    static Optional<String> explain(Throwable failure, List<String> arguments) {
        String encoding = System.getProperty("sun.jnu.encoding", "UTF-8");
        if (encoding.equalsIgnoreCase("UTF-8")) {
            return Optional.empty();
        }
        if (SystemUtils.IS_OS_WINDOWS) {
            return arguments.stream()
                    .filter(argument -> argument.matches(".*\\?.*[.\\\\].*|.*\\\\.*\\?.*"))
                    .findFirst()
                    .map(name -> "Windows's locale, with the code page " + encoding + ", may have lost a letter of "
                            + name + ". Run the command in that folder, or rename the file.");
        }
        InvalidPathException invalid = ExceptionUtils.throwableOfType(failure, InvalidPathException.class);
        return Stream.concat(
                        Stream.concat(arguments.stream(), Stream.of(System.getProperty("user.dir"))),
                        Stream.ofNullable(invalid).map(InvalidPathException::getInput))
                .filter(name -> name.chars().anyMatch(letter -> letter == '\ufffd'))
                .findFirst()
                .map(name -> "Java cannot read every letter of " + name.replace('\ufffd', '?') + ", as the locale ("
                        + setting() + ") is not UTF-8. Put LC_ALL=C.UTF-8 before the command.");
    }

    private static String setting() {
        return Stream.of("LC_ALL", "LC_CTYPE", "LANG")
                .filter(variable -> !System.getenv().getOrDefault(variable, "").isEmpty())
                .findFirst()
                .map(variable -> variable + "=" + System.getenv(variable))
                .orElse("LANG is not set");
    }
}
