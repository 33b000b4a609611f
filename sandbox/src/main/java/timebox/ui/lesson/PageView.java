package timebox.ui.lesson;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ScrollPaneConstants;
import javax.swing.SwingUtilities;
import timebox.ui.kit.Ui;

/** Draws a {@link Page} from the top down, in the largest text that fits. What still does not fit scrolls. */
@SuppressWarnings("serial")
public final class PageView extends JPanel {
    private static final float SMALLER = 0.93f;

    private final IntConsumer answers;
    private final JPanel sheet = new JPanel(null);
    private final JScrollPane pane = new JScrollPane(
            sheet, ScrollPaneConstants.VERTICAL_SCROLLBAR_AS_NEEDED, ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
    private Page page = new Page(List.of());
    private List<Object> fittedFor = List.of();
    private List<Page.Part> drawn = List.of();

    /** @param answers is given the index of a choice that is clicked */
    public PageView(String name, IntConsumer answers) {
        super(new BorderLayout());
        this.answers = answers;
        Ui.named(this, name, "The slide");
        pane.setBorder(BorderFactory.createEmptyBorder());
        pane.getVerticalScrollBar().setUnitIncrement(UIScale.scale(16));
        Stream.of(this, pane, pane.getViewport(), sheet).forEach(part -> part.setOpaque(false));
        add(pane);
    }

    public void show(Page wanted) {
        if (!wanted.equals(page)) {
            page = wanted;
            revalidate();
        }
    }

    /**
     * Lays the page out, and returns the height that it takes. The container calls this in its own layout.
     *
     * @param room the height to keep within, by making the text smaller
     */
    public int fit(int width, int room, float largest, float smallest) {
        List<Object> now = List.of(page, width, room, largest, smallest, FlatLaf.isLafDark());
        if (!now.equals(fittedFor)) {
            fittedFor = now;
            int inner = width - pane.getVerticalScrollBar().getPreferredSize().width;
            float size = largest;
            while (arrange(inner, size) > room && size > smallest) {
                size = Math.max(smallest, size * SMALLER);
            }
            scrollToWhatIsNew();
            sheet.revalidate();
            repaint();
        }
        return sheet.getPreferredSize().height;
    }

    private int arrange(int width, float size) {
        sheet.removeAll();
        PageParts parts = new PageParts(Math.max(1, width), size, answers);
        int gap = Math.round(0.4f * size);
        int top = 0;
        for (Page.Part part : page.parts()) {
            JComponent made = parts.make(part);
            made.setSize(width, Short.MAX_VALUE); // Wrapping text knows its height only once it has its width.
            made.setBounds(0, top, width, made.getPreferredSize().height);
            sheet.add(made);
            top += made.getHeight() + gap;
        }
        int height = Math.max(0, top - gap);
        sheet.setPreferredSize(new Dimension(width, height));
        return height;
    }

    /** Shows the first part that differs from the page before: the top of a new slide, or an answer. */
    private void scrollToWhatIsNew() {
        List<Page.Part> parts = page.parts();
        int same = (int) IntStream.range(0, Math.min(parts.size(), drawn.size()))
                .takeWhile(i -> parts.get(i).equals(drawn.get(i)))
                .count();
        drawn = parts;
        if (same < parts.size()) {
            int top = sheet.getComponent(same).getY();
            SwingUtilities.invokeLater(() -> pane.getVerticalScrollBar().setValue(top));
        }
    }
}
