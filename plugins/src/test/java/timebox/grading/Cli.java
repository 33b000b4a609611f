package timebox.grading;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import timebox.cli.Main;

/** What a command line did. */
record Cli(int exit, String out, String err) {
    static Cli run(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exit = Main.execute(
                new PrintWriter(out),
                new PrintWriter(err),
                Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
        return new Cli(exit, out.toString(), err.toString());
    }
}
