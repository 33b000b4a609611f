package timebox.grading.report;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import timebox.grading.Assignment;
import timebox.io.AtomicFiles;

/** Packs an assignment and Timebox into the ZIP that Gradescope builds an autograder from. */
public final class Autograder {
    private static final String SETUP = """
            #!/usr/bin/env bash
            set -e
            export DEBIAN_FRONTEND=noninteractive
            apt-get update
            apt-get install -y --no-install-recommends openjdk-%d-jre-headless
            """;

    private static final String RUN = """
            #!/usr/bin/env bash
            [ -d source ] || cd /autograder || exit 1
            export LC_ALL=C.UTF-8
            mkdir -p results
            rm -f results/results.json
            java -Xmx192m -jar source/timebox.jar audit ./submission --assignment source/assignment.json \\
              --gradescope results/results.json
            # A failed check is no failure of the autograder.
            grep -q '"tests":' results/results.json
            """;

    private Autograder() {}

    /** Writes the ZIP, or refuses a wrong assignment with its line. */
    public static void write(Path assignment, Path timeboxJar, Path zip) {
        Assignment.read(assignment);
        OutputFiles.require(zip, "autograder.zip");
        // A scene may use the language of Java 21 if Timebox runs on that, and must then compile on Gradescope too.
        int java = Runtime.version().feature() >= 21 ? 21 : 17;
        AtomicFiles.write(zip, out -> {
            try (ZipArchiveOutputStream archive = new ZipArchiveOutputStream(out)) {
                add(
                        archive,
                        "setup.sh",
                        UnixStat.DEFAULT_DIR_PERM,
                        SETUP.replace("%d", Integer.toString(java)).getBytes(StandardCharsets.UTF_8));
                add(archive, "run_autograder", UnixStat.DEFAULT_DIR_PERM, RUN.getBytes(StandardCharsets.UTF_8));
                add(archive, "assignment.json", UnixStat.DEFAULT_FILE_PERM, Files.readAllBytes(assignment));
                add(archive, "timebox.jar", UnixStat.DEFAULT_FILE_PERM, Files.readAllBytes(timeboxJar));
            }
        });
    }

    private static void add(ZipArchiveOutputStream archive, String name, int permissions, byte[] bytes)
            throws IOException {
        ZipArchiveEntry entry = new ZipArchiveEntry(name);
        entry.setUnixMode(UnixStat.FILE_FLAG | permissions);
        entry.setSize(bytes.length);
        archive.putArchiveEntry(entry);
        archive.write(bytes);
        archive.closeArchiveEntry();
    }
}
