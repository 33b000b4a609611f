package timebox.ui.kit;

import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.event.InputEvent;
import javax.swing.JComponent;
import javax.swing.JSplitPane;
import javax.swing.plaf.basic.BasicSplitPaneUI;

/** A split pane that keeps its proportions when it is resized, and gives all its room to one part if the other is hidden. */
@SuppressWarnings("serial")
public final class Split extends JSplitPane {
    private double share;
    private boolean movedByUser;

    /** Makes a split whose first part has this share of the room. */
    public Split(int orientation, JComponent first, JComponent second, double share) {
        super(orientation, true, first, second);
        this.share = share;
        first.setMinimumSize(new Dimension());
        second.setMinimumSize(new Dimension());
        addPropertyChangeListener(DIVIDER_LOCATION_PROPERTY, event -> noticeMove());
    }

    public double share() {
        return share;
    }

    /** Sets the first part's share, unless the user has chosen one. */
    public void suggest(double wanted) {
        if (!movedByUser && wanted != share) {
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
            share = Math.max(0.03, Math.min(0.97, (double) getDividerLocation() / length()));
            movedByUser = true;
        }
    }

    private int wantedLocation() {
        return (int) Math.round(share * length());
    }

    private int length() {
        return getOrientation() == HORIZONTAL_SPLIT ? getWidth() : getHeight();
    }
}
