package timebox.ui.kit;

import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.event.InputEvent;
import java.util.OptionalDouble;
import javax.swing.JComponent;
import javax.swing.JSplitPane;
import javax.swing.UIManager;
import javax.swing.plaf.basic.BasicSplitPaneUI;

/**
 * A split pane that keeps its proportions when it is resized, and gives all its room to one part if the other is
 * hidden.
 */
@SuppressWarnings("serial")
public final class Split extends JSplitPane {
    private double share;
    private boolean chosen; // by the user
    private double leastFirst; // in font sizes, as is the next
    private double leastSecond;

    /** Makes a split whose first part has this share of the room. */
    public Split(int orientation, JComponent first, JComponent second, double share) {
        super(orientation, true, first, second);
        this.share = share;
        first.setMinimumSize(new Dimension());
        second.setMinimumSize(new Dimension());
        addPropertyChangeListener(DIVIDER_LOCATION_PROPERTY, event -> noticeMove());
    }

    /**
     * Sets each part's least size, in font sizes and up to 40% of the room. It holds until the user drags the divider.
     */
    public void setLeast(double first, double second) {
        leastFirst = first;
        leastSecond = second;
    }

    /** Returns the first part's share if the user has chosen it. */
    public OptionalDouble chosenShare() {
        return chosen ? OptionalDouble.of(share) : OptionalDouble.empty();
    }

    /** Sets the first part's share as the user's choice. */
    public void choose(double wanted) {
        share = Math.max(0.03, Math.min(0.97, wanted));
        chosen = true;
    }

    /** Sets the first part's share, unless the user has chosen one. */
    public void suggest(double wanted) {
        if (!chosen && wanted != share) {
            share = wanted;
            revalidate();
        }
    }

    @Override
    public void doLayout() {
        boolean both = getLeftComponent().isVisible() && getRightComponent().isVisible();
        ((BasicSplitPaneUI) getUI()).getDivider().setVisible(both);
        if (both) {
            if (length() > 0 && getDividerLocation() != wantedLocation()) {
                setDividerLocation(wantedLocation());
            }
            super.doLayout();
        } else {
            (getLeftComponent().isVisible() ? getLeftComponent() : getRightComponent())
                    .setBounds(0, 0, getWidth(), getHeight());
        }
    }

    private void noticeMove() {
        boolean byUser = EventQueue.getCurrentEvent() instanceof InputEvent event
                && (event.getSource() == this || event.getSource() == ((BasicSplitPaneUI) getUI()).getDivider());
        if (byUser && length() > 0 && getDividerLocation() != wantedLocation()) {
            choose((double) getDividerLocation() / length());
        }
    }

    private int wantedLocation() {
        double em = chosen ? 0 : UIManager.getFont("Label.font").getSize2D();
        double least = Math.min(leastFirst * em, 0.4 * length());
        double most = length() - Math.min(leastSecond * em, 0.4 * length());
        return (int) Math.round(Math.max(least, Math.min(most, share * length())));
    }

    private int length() {
        return getOrientation() == HORIZONTAL_SPLIT ? getWidth() : getHeight();
    }
}
