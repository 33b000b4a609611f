package timebox.cli;

import java.io.File;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import timebox.grading.report.Autograder;
import timebox.io.BadInputException;

@Command(name = "autograder", description = "Packs an assignment and Timebox into a ZIP to upload to Gradescope.")
final class AutograderCommand implements Runnable {
    @ParentCommand
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private Terminal.Owner main;

    @Parameters(paramLabel = "ASSIGNMENT", description = "The assignment's file.")
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private Path assignment;

    @Option(names = "--out", paramLabel = "FILE", description = "The ZIP to write (default: autograder.zip).")
    private Path out = Path.of("autograder.zip");

    @Override
    public void run() {
        File jar = new File(System.getProperty("java.class.path"));
        if (!jar.isFile()) {
            throw new BadInputException("The autograder needs Timebox's jar. Start it with java -jar timebox.jar.");
        }
        Autograder.write(assignment, jar.toPath(), out);
        main.terminal()
                .out()
                .println("Wrote " + out + ". In Gradescope, give the programming assignment 100 autograder"
                        + " points, and upload this under Configure Autograder.");
    }
}
