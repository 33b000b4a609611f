package timebox.grading;

import java.nio.file.Path;

/**
 * One student's work.
 *
 * @param name the name of the file or folder that was handed in
 * @param path a {@code .java} file, a jar, or a folder to search for one
 * @param problem why it could not be unpacked, or ""
 */
record Submission(String name, Path path, String problem) {}
