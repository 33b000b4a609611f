package timebox.launcher;

import java.awt.AWTError;
import java.awt.HeadlessException;
import java.lang.reflect.InvocationTargetException;
import javax.swing.JOptionPane;

/** Starts Timebox, or says which Java it needs. */
public final class Launcher {
    private static final int NEEDED = 17;

    private Launcher() {}

    public static void main(String[] args) throws Throwable {
        String complaint = complaint(System.getProperty("java.specification.version"), System.getProperty("java.home"));
        if (!complaint.isEmpty()) {
            System.err.println(complaint);
            show(complaint);
            System.exit(2);
        }
        try {
            // By name, because a class for Java 8 cannot be compiled against one for Java 17.
            Class.forName("timebox.cli.Main").getMethod("main", String[].class).invoke(null, (Object) args);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    /** Returns what is wrong with a Java whose version is such as "1.8" or "11", or "" if it will do. */
    static String complaint(String version, String home) {
        int feature = Integer.parseInt(version.replaceFirst("^1\\.", "").replaceFirst("\\D.*", ""));
        return feature >= NEEDED
                ? ""
                : "Timebox needs Java " + NEEDED + " or later, but it was started with Java " + feature + ", from\n"
                        + home
                        + "\nInstall a newer Java, for example from https://adoptium.net, and start Timebox with that.";
    }

    /** Somebody who double-clicked the jar has no terminal to read. */
    private static void show(String complaint) {
        try {
            JOptionPane.showMessageDialog(null, complaint, "Timebox needs a newer Java", JOptionPane.ERROR_MESSAGE);
        } catch (HeadlessException | AWTError | LinkageError noDisplay) {
            // The terminal has the message.
        }
    }
}
