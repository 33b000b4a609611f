package timebox.ui.code;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import timebox.catalog.SceneEntry;
import timebox.catalog.SourceText;
import timebox.inspect.trace.SourceLine;

/** Finds the file of a line, and remembers the last few, since a panel asks at every frame. */
public final class Sources {
    private final Map<String, Optional<SourceText>> byClass = new HashMap<>();
    private @Nullable SceneEntry code;

    /** Returns the file that holds a line, or for an unknown line the scene's own. */
    public Optional<SourceText> of(SceneEntry scene, SourceLine line) {
        if (!scene.equals(code)) {
            code = scene;
            byClass.clear();
        }
        return byClass.computeIfAbsent(
                line.className(), name -> line.isKnown() ? scene.source(name, line.file()) : scene.source());
    }

    /** Returns what to show in place of a file that a jar does not hold. */
    public static String absence(SourceLine line) {
        return (line.isKnown()
                        ? "// " + line.className().replace('$', '.') + "." + line.method()
                                + (line.line() > 0 ? ", line " + line.line() : "") + "\n\n"
                        : "")
                + "// The scene's jar has no source for this.\n// To read it here, put the .java files\n// beside the classes.";
    }
}
