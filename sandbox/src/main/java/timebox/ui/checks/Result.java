package timebox.ui.checks;

import java.nio.file.Path;
import java.util.List;
import timebox.audit.report.Report;
import timebox.engine.Input;
import timebox.grading.Grade;
import timebox.ui.drawer.Setup;

/** What the Audit tab has to show, and the scene that it is true of. */
sealed interface Result {
    Setup setup();

    /** An audit with inputs of the user, or with none if it chose its own. */
    record Audited(Setup setup, List<Input.Timed> inputs, Report report) implements Result {}

    record Marked(Setup setup, Path assignment, Grade grade) implements Result {}
}
