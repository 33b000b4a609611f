package timebox.ui.kit;

import java.awt.BorderLayout;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** Makes its content when it is first shown, so that a closed tab does not delay the launch. */
@SuppressWarnings("serial")
public final class LazyPanel<T extends JComponent> extends JPanel {
    private final Supplier<T> maker;
    private @Nullable T content;

    public LazyPanel(Supplier<T> maker) {
        super(new BorderLayout());
        this.maker = maker;
        addHierarchyListener(event -> {
            if (isShowing()) {
                content();
            }
        });
    }

    /** Returns the content, making it now if need be. */
    public T content() {
        if (content == null) {
            content = maker.get();
            add(content);
            revalidate();
        }
        return content;
    }
}
