package timebox.ui.json;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A save's text, made ready for a {@link JsonPanel}. It is immutable; make it off the Swing thread. */
public final class JsonDocument {
    private final Outline outline;
    private final @Nullable Differences changes;
    private final List<Folds.Block> blocks;

    /** Built ahead and handed out once, as the user may then edit it. */
    private final AtomicReference<@Nullable EditorText> ready;

    private JsonDocument(String text, @Nullable JsonDocument earlier) {
        outline = new Outline(text);
        changes = earlier == null ? null : new Differences(outline, earlier.outline);
        blocks = Folds.blocks(text);
        ready = new AtomicReference<>(new EditorText(text));
    }

    /**
     * Prepares a text, or refuses it if it is not JSON.
     *
     * @param earlier the document against which changed values are marked, if any
     */
    public static JsonDocument of(String text, @Nullable JsonDocument earlier) {
        return new JsonDocument(LongLines.broken(text.replace("\r\n", "\n").replace('\r', '\n')), earlier);
    }

    String text() {
        return outline.text();
    }

    Outline outline() {
        return outline;
    }

    @Nullable
    Differences changes() {
        return changes;
    }

    List<Folds.Block> blocks() {
        return blocks;
    }

    EditorText takeEditorText() {
        EditorText taken = ready.getAndSet(null);
        return taken != null ? taken : new EditorText(text());
    }
}
