package timebox.ui.inspector;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.CubicCurve2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.apache.commons.lang3.StringUtils;
import timebox.frame.Transition;
import timebox.ui.kit.Ui;

/**
 * A machine's states as buttons, with a solid arrow for each transition seen in play and a dashed one for each way in
 * by a load. The states keep the order of their declaration, so their places depend on nothing that happens in a run.
 */
@SuppressWarnings("serial")
final class StateDiagram extends JPanel {
    private static final int GAP = 22; // between two states in a row; this and the next are unscaled pixels
    private static final int HEAD = 6;

    private final Map<String, JButton> buttons = new LinkedHashMap<>();
    private Set<Transition> transitions = Set.of();
    private int askedAtWidth;

    StateDiagram(String machine) {
        super(null);
        Ui.named(this, machine + ".diagram", "State diagram of " + machine);
    }

    Map<String, JButton> buttons() {
        return Collections.unmodifiableMap(buttons);
    }

    void setStates(List<String> states, Function<String, JButton> make) {
        buttons.clear();
        removeAll();
        states.forEach(state -> buttons.put(state, (JButton) add(make.apply(state))));
        revalidate();
        repaint(); // Swing does not repaint where a removed button was.
    }

    void setTransitions(Set<Transition> seen) {
        if (!seen.equals(transitions)) {
            transitions = seen;
            String words = seen.stream()
                    .map(one -> (one.isLoad() ? "a load" : one.from()) + " → " + one.to())
                    .sorted()
                    .collect(Collectors.joining(", "));
            getAccessibleContext().setAccessibleDescription(words);
            setToolTipText(seen.isEmpty() ? null : "Seen so far: " + StringUtils.abbreviate(words, 200));
            repaint();
        }
    }

    @Override
    public Dimension getPreferredSize() {
        List<Rectangle> places = places();
        return new Dimension(
                0, places.isEmpty() ? 0 : (int) places.get(places.size() - 1).getMaxY() + margin());
    }

    @Override
    public Dimension getMinimumSize() {
        return getPreferredSize();
    }

    @Override
    public void doLayout() {
        Iterator<Rectangle> places = places().iterator();
        buttons.values().forEach(button -> button.setBounds(places.next()));
        if (getPreferredSize().height != getHeight() && getWidth() != askedAtWidth) {
            askedAtWidth = getWidth(); // The height depends on the width, which was not known before.
            SwingUtilities.invokeLater(this::revalidate);
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D g = (Graphics2D) graphics.create();
        FlatUIUtils.setRenderingHints(g);
        for (Transition transition : transitions) {
            JButton from = buttons.get(transition.from());
            JButton to = buttons.get(transition.to());
            if (to != null && transition.isLoad()) {
                paintLoad(g, to.getBounds());
            } else if (to != null && from != null) {
                g.setColor(Ui.muted());
                g.setStroke(new BasicStroke(UIScale.scale(1.3f)));
                paintArrow(g, pathBetween(from.getBounds(), to.getBounds()));
            }
        }
        g.dispose();
    }

    /** Each state gets the width of its name in bold, so that nothing moves when another becomes the current one. */
    private List<Rectangle> places() {
        FontMetrics bold = getFontMetrics(getFont().deriveFont(Font.BOLD));
        int room = getWidth() > 0 ? getWidth() : Integer.MAX_VALUE;
        int height = bold.getHeight() + UIScale.scale(5);
        List<Rectangle> places = new ArrayList<>();
        int x = 0;
        int y = margin();
        for (String state : buttons.keySet()) {
            int width = Math.min(room, bold.stringWidth(state) + UIScale.scale(24));
            if (x > 0 && width > room - x) {
                x = 0;
                y += height + 2 * margin();
            }
            places.add(new Rectangle(x, y, width, height));
            x += width + UIScale.scale(GAP);
        }
        return places;
    }

    /** Returns the room for arrows above and below a row. */
    private int margin() {
        return getFont().getSize() - 1;
    }

    /** Neighbours are joined straight. Other arrows in a row go over it if they lead right, and under it if not. */
    private CubicCurve2D pathBetween(Rectangle from, Rectangle to) {
        boolean right = to.x > from.x;
        if (from.y != to.y) {
            boolean down = to.y > from.y;
            double aside = UIScale.scale(down ? 5 : -5);
            return line(
                    from.getCenterX() + aside,
                    down ? from.getMaxY() : from.y,
                    to.getCenterX() + aside,
                    down ? to.y : to.getMaxY());
        }
        double start = right ? from.getMaxX() : from.x;
        double end = right ? to.x : to.getMaxX();
        if (!from.equals(to) && Math.abs(end - start) <= UIScale.scale(GAP)) {
            double y = from.getCenterY() + UIScale.scale(right ? -4 : 4);
            return line(start, y, end, y);
        }
        double y = right ? from.y : from.getMaxY();
        double bend = y + (right ? -1.2 : 1.2) * margin();
        double x1 = from.getMaxX() - UIScale.scale(right ? 7 : 8);
        double x2 = from.equals(to)
                ? x1 - UIScale.scale(16)
                : right ? to.getMaxX() - UIScale.scale(16) : to.x + UIScale.scale(14);
        double lean = (x2 - x1) / 12;
        return new CubicCurve2D.Double(x1, y, x1 + lean, bend, x2 - lean, bend, x2, y);
    }

    private void paintLoad(Graphics2D g, Rectangle to) {
        g.setColor(Ui.color(0xa63d00, 0xffb072));
        g.setFont(getFont().deriveFont(Font.BOLD, margin() - 2f));
        FlatUIUtils.drawString(this, g, "load", to.x + UIScale.scale(12), to.y - UIScale.scale(3));
        float dash = UIScale.scale(2f);
        g.setStroke(new BasicStroke(
                UIScale.scale(1.6f), BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {dash, dash}, 0));
        double x = to.x + UIScale.scale(6);
        paintArrow(g, line(x, to.y - margin(), x, to.y));
    }

    private static CubicCurve2D line(double x1, double y1, double x2, double y2) {
        return new CubicCurve2D.Double(x1, y1, x1, y1, (x1 + x2) / 2, (y1 + y2) / 2, x2, y2);
    }

    private static void paintArrow(Graphics2D g, CubicCurve2D path) {
        g.draw(path);
        double size = UIScale.scale((float) HEAD);
        AffineTransform place = AffineTransform.getTranslateInstance(path.getX2(), path.getY2());
        place.rotate(path.getX2() - path.getCtrlX2(), path.getY2() - path.getCtrlY2());
        g.fill(place.createTransformedShape(FlatUIUtils.createPath(0, 0, -size, -size * 0.6, -size, size * 0.6)));
    }
}
