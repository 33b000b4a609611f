package timebox.ui.timeline;

import com.formdev.flatlaf.util.UIScale;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;

/** The stretch of ticks that the slider, the ruler and the rows show, and where each tick is across them. */
final class TimeAxis {
    /** The width of the column for the mode and the rows' names. */
    static final int GUTTER = 182;

    private static final int THUMB = 10; // How far the slider's track stays from its ends.
    private static final int FEWEST_TICKS = 10;

    private final List<Runnable> listeners = new ArrayList<>();
    private IntSupplier sliderWidth = () -> 0;
    private long first;
    private long last;
    private double start;

    /** How many ticks are in view, or infinity for all of them. */
    private double span = Double.POSITIVE_INFINITY;

    /** Lines the axis up with the slider, whose width a row's scroll bar does not change. */
    void alignWith(IntSupplier width) {
        sliderWidth = width;
    }

    /** Calls back after a zoom or a pan. */
    void onMove(Runnable listener) {
        listeners.add(listener);
    }

    /** Sets the ticks that there are. */
    void cover(long firstTick, long lastTick) {
        first = firstTick;
        last = lastTick;
        look(start, span);
    }

    /** Pans, if need be, so that a tick is in view. */
    void reveal(long tick) {
        if (tick < from() || tick > to()) {
            look(tick < from() ? tick : tick - span, span);
        }
    }

    boolean isZoomed() {
        return span < last - first;
    }

    long from() {
        return isZoomed() ? Math.round(start) : first;
    }

    long to() {
        return isZoomed() ? Math.min(last, from() + Math.round(span)) : last;
    }

    /** Magnifies, with a tick staying where it is. */
    void zoom(double factor, long about) {
        double before = Math.max(1, Math.min(span, (double) (last - first)));
        double after = Math.max(FEWEST_TICKS, before / factor);
        look(about - (about - from()) * after / before, after);
        listeners.forEach(Runnable::run);
    }

    /** Moves the ticks to the right by some pixels. */
    void pan(double pixels) {
        look(start - pixels / pixelsPerTick(), span);
        listeners.forEach(Runnable::run);
    }

    void showAll() {
        span = Double.POSITIVE_INFINITY;
        listeners.forEach(Runnable::run);
    }

    /** Returns where a tick is. One that is far out of view is put just out of view, so that shapes stay small. */
    int xOf(long tick) {
        double x = UIScale.scale(GUTTER + THUMB) + (tick - from()) * pixelsPerTick();
        return (int) Math.round(Math.max(left() - 100, Math.min(x, right() + 100)));
    }

    long tickAt(int x) {
        return from() + Math.round((x - UIScale.scale(GUTTER + THUMB)) / pixelsPerTick());
    }

    int left() {
        return UIScale.scale(GUTTER);
    }

    int right() {
        return left() + sliderWidth.getAsInt();
    }

    double pixelsPerTick() {
        return Math.max(1.0, sliderWidth.getAsInt() - 2 * UIScale.scale(THUMB)) / Math.max(1, to() - from());
    }

    private void look(double wantedStart, double wantedSpan) {
        span = wantedSpan < last - first ? wantedSpan : Double.POSITIVE_INFINITY;
        start = isZoomed() ? Math.max((double) first, Math.min(wantedStart, last - span)) : first;
    }
}
