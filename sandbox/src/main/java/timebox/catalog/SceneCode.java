package timebox.catalog;

import java.net.URL;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The classes and resources that belong to a scene, as opposed to those it shares with Timebox. */
interface SceneCode {
    /** Returns the class file for a binary name such as {@code Guard$Walk}, or null if it is not the scene's own. */
    byte @Nullable [] classFile(String binaryName);

    /** Returns the text of the file that Timebox compiled this class from, or null if it did not compile it. */
    default @Nullable SourceText source(String binaryName) {
        return null;
    }

    /** Returns the scene's own resource at this path, if it has one. */
    @Nullable
    URL resource(String path);

    /** Returns what the user should know about how the code was read, such as a guess at a file's encoding. */
    default List<String> notices() {
        return List.of();
    }

    /** Returns the loader of all other classes. */
    default ClassLoader parent() {
        return SceneCode.class.getClassLoader();
    }

    static String pathOf(String binaryName) {
        return binaryName.replace('.', '/') + ".class";
    }
}
