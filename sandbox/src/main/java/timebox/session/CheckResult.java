package timebox.session;

import java.nio.file.Path;
import java.util.List;
import timebox.audit.report.Report;
import timebox.engine.Input;
import timebox.grading.Grade;

/** The result of an audit or of marking, and the scene that it is true of. */
public sealed interface CheckResult {
    Setup setup();

    /** Returns what has changed since, as the start of a sentence, or "" if the result still holds. */
    String changeIn(Snapshot now);

    /** An audit with inputs of the user, or with none if it chose its own. */
    record Audited(Setup setup, List<Input.Timed> inputs, Report report) implements CheckResult {
        @Override
        public String changeIn(Snapshot now) {
            return setup.changeIn(now);
        }
    }

    /** Marks depend on the code alone, because an assignment brings its own options and seed. */
    record Marked(Setup setup, Path assignment, Grade grade) implements CheckResult {
        @Override
        public String changeIn(Snapshot now) {
            return setup.entry().equals(now.scene().entry()) ? "" : setup.changeIn(now);
        }
    }
}
