package timebox.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;
import timebox.io.BadInputException;
import timebox.io.Names;

/** Reads arguments, and says what is wrong with them in a user's words. */
final class Arguments {
    private Arguments() {}

    static long wholeNumber(String text) {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException e) {
            throw new TypeConversionException(Names.quote(text) + " is not a whole number.");
        }
    }

    /** Java takes an empty path, as an unset shell variable gives, for the current folder. */
    static Path path(String text) {
        if (text.isEmpty()) {
            throw new TypeConversionException("the name is empty.");
        }
        return Path.of(text);
    }

    /**
     * Says what is wrong with a command line, and on a second line what to do.
     *
     * @param source what was taken for the source to open in the window, which may be a mistyped command
     */
    static void explain(ParameterException error, @Nullable String source, PrintWriter err) {
        CommandLine command = error.getCommandLine();
        String problem = String.valueOf(error.getMessage());

        if (error instanceof UnmatchedArgumentException unmatched) {
            if (source != null && command.getParent() == null) {
                problem = unmatched.isUnknownOption()
                        ? problem + ". Put a command first, such as run."
                        : "There is no command " + Names.quote(source) + ". The commands are "
                                + Names.listWithHint(
                                        source, command.getSubcommands().keySet());
            } else if (unmatched.isUnknownOption()) {
                problem += "."
                        + Names.hint(
                                unmatched.getUnmatched().get(0),
                                command.getCommandSpec().optionsMap().keySet());
            } else {
                problem = Names.quote(unmatched.getUnmatched().get(0))
                        + " is one argument too many. A name or a label with a space in it needs quotes.";
            }
        }
        err.println(problem);
        err.println("See \"" + command.getCommandSpec().qualifiedName() + " --help\".");
    }

    /** Returns the constant that an option names in lower case. */
    static <T extends Enum<T>> T choice(String option, String value, T[] choices) {
        List<String> names = Arrays.stream(choices)
                .map(choice -> choice.toString().toLowerCase(Locale.ROOT))
                .toList();
        if (!names.contains(value)) {
            throw new BadInputException(
                    option + " is " + Names.quote(value) + ", but the choices are " + Names.listWithHint(value, names));
        }
        return choices[names.indexOf(value)];
    }
}
