package timebox.ui.side;

import com.formdev.flatlaf.util.UIScale;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import timebox.session.Panel;
import timebox.session.Playhead;
import timebox.ui.inspector.InspectorPanel;
import timebox.ui.kit.Split;

/**
 * Gives the inspector the height that it needs, but leaves ten lines of JSON, and more to the other tabs. Within a take
 * it never shrinks, so the panels do not jump.
 */
final class InspectorFitter {
    private static final int SETTLED = 8; // refreshes
    private static final int JSON_LINES = 12; // with the rows above them
    private static final int OTHER_LINES = 17;

    private final Split side;
    private final InspectorPanel inspector;
    private final Playhead playhead;
    private final BooleanSupplier alone;
    private final Supplier<Panel> tab;
    private List<Object> measuredFor = List.of();
    private int lastWanted;
    private int lasted;
    private int held;

    InspectorFitter(
            Split side, InspectorPanel inspector, Playhead playhead, BooleanSupplier alone, Supplier<Panel> tab) {
        this.alone = alone;
        this.tab = tab;
        this.side = side;
        this.inspector = inspector;
        this.playhead = playhead;
        ComponentAdapter resized = new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                refresh();
            }
        };
        side.addComponentListener(resized);
        inspector.addComponentListener(resized);
        inspector.addPropertyChangeListener("font", event -> SwingUtilities.invokeLater(this::refresh));
    }

    void refresh() {
        if (alone.getAsBoolean()) {
            return;
        }
        // Wrapping text knows its height only once it has been laid out at its width.
        inspector.validate();
        List<Object> now = List.of(
                playhead.snapshot().shownTake(),
                inspector.getWidth(),
                inspector.getFont().getSize());
        int wanted = inspector.wantedHeight();
        // New text asks for far too much height at first, so only a height that has been stable is kept as the least.
        lasted = wanted == lastWanted ? lasted + 1 : 0;
        lastWanted = wanted;
        held = now.equals(measuredFor) ? Math.max(held, lasted >= SETTLED ? wanted : 0) : 0;
        measuredFor = now;
        int tallest = Math.max(wanted, held);
        if (inspector.isVisible() != tallest > 0) {
            inspector.setVisible(tallest > 0);
            side.revalidate();
        }
        if (side.getHeight() > 0) {
            int forJson = (tab.get() == Panel.SAVE ? JSON_LINES : OTHER_LINES)
                            * inspector.getFontMetrics(inspector.getFont()).getHeight()
                    + UIScale.scale(24);
            int most = Math.max(side.getHeight() / 3, side.getHeight() - forJson);
            side.suggest((double) Math.min(tallest + 2, most) / side.getHeight());
        }
    }
}
