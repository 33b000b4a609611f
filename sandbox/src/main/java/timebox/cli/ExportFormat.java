package timebox.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import timebox.io.BadInputException;

/** A kind of file that {@code export} writes. */
enum ExportFormat {
    PNG,
    GIF,
    CSV,
    HTML;

    /** Returns the format that a file's extension chooses, or refuses the name. */
    static ExportFormat of(Path file) {
        String name = file.toString().toUpperCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> name.endsWith("." + format) || (format == HTML && name.endsWith(".HTM")))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "--out is " + file + ", but must end in .png, .gif, .csv or .html, which chooses the format."));
    }

    /** Refuses an option that was given, but that only other formats have. */
    void refuseOtherFormatsOptions(Predicate<String> isGiven) {
        List<String> foreign = switch (this) {
            case PNG -> List.of("--range", "--every", "--rows", "--bom");
            case GIF -> List.of("--rows", "--bom");
            case CSV -> List.of("--size", "--theme", "--caption", "--ghost", "--cue");
            case HTML -> List.of("--every", "--size", "--rows", "--bom");
        };
        for (String option : foreign) {
            if (isGiven.test(option)) {
                throw new BadInputException(option + " does not apply to a " + (this == HTML ? "web page" : this)
                        + ". Leave it out, or give --out another extension.");
            }
        }
    }
}
