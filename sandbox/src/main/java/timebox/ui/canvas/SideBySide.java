package timebox.ui.canvas;

import com.formdev.flatlaf.ui.FlatEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import timebox.session.TakeLabel;
import timebox.ui.kit.Ui;

/** Shows one canvas alone, or two beside each other under their takes' labels. Broken is always on the left. */
@SuppressWarnings("serial")
public final class SideBySide extends JPanel {
    private static final String PLAIN = "font: bold +2; " + Ui.TINTED;
    private static final String BROKEN = "font: bold +2; background: #a63d00; foreground: #fff";
    private static final String FIXED = "font: bold +2; [light]background: #cdeee0; [dark]background: #17594a";

    private final CanvasView current;
    private final CanvasView second;
    private final JLabel currentTitle = title("current-title");
    private final JLabel secondTitle = title("second-title");
    private boolean currentOnTheLeft = true;

    public SideBySide(CanvasView current, CanvasView second) {
        super(null);
        this.current = current;
        this.second = second;
        Stream.of(current, second, currentTitle, secondTitle).forEach(this::add);
        setOpaque(false);
        second.follow(current);
        showOne();
    }

    public void showOne() {
        Stream.of(second, currentTitle, secondTitle).forEach(part -> part.setVisible(false));
    }

    public void showTwo(TakeLabel currentLabel, TakeLabel secondLabel) {
        Stream.of(second, currentTitle, secondTitle).forEach(part -> part.setVisible(true));
        label(currentTitle, currentLabel);
        label(secondTitle, secondLabel);
        boolean left = currentLabel.side().compareTo(secondLabel.side()) <= 0;
        if (left != currentOnTheLeft) {
            currentOnTheLeft = left;
            revalidate();
        }
    }

    @Override
    public void doLayout() {
        if (!second.isVisible()) {
            current.setBounds(0, 0, getWidth(), getHeight());
            return;
        }
        int width = (getWidth() - UIScale.scale(6)) / 2;
        int top = currentTitle.getPreferredSize().height;
        int currentX = currentOnTheLeft ? 0 : getWidth() - width;
        int secondX = getWidth() - width - currentX;
        currentTitle.setBounds(currentX, 0, width, top);
        secondTitle.setBounds(secondX, 0, width, top);
        current.setBounds(currentX, top, width, getHeight() - top);
        second.setBounds(secondX, top, width, getHeight() - top);
    }

    private static void label(JLabel title, TakeLabel label) {
        title.setText(label.text());
        Ui.styled(
                title,
                switch (label.side()) {
                    case NONE -> PLAIN;
                    case BROKEN -> BROKEN;
                    case FIXED -> FIXED;
                });
    }

    private static JLabel title(String name) {
        JLabel title = Ui.label("", PLAIN);
        title.setName(name);
        title.setOpaque(true);
        title.setHorizontalAlignment(SwingConstants.CENTER);
        title.setBorder(new FlatEmptyBorder(3, 4, 3, 4));
        return title;
    }
}
