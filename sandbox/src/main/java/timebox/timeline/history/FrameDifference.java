package timebox.timeline.history;

import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.LongStream;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.frame.Figure;
import timebox.frame.Frame;
import timebox.frame.Picture;
import timebox.timeline.Recording;

/**
 * Finds what the checksums of two takes do not cover: how objects look, the words on the canvas, who holds or waits for
 * a pickup, and which effects fire. A lost item moves no body, and differs only in these.
 */
public final class FrameDifference {
    /** Recorded poses are rounded to a thousandth, so a smaller difference means nothing. */
    public static final double LEAST = 0.002;

    private FrameDifference() {}

    /** Returns the first tick of a stretch at which the frames differ. Ticks that either line lacks are skipped. */
    public static OptionalLong first(TakeLine one, TakeLine other, long from, long to) {
        return LongStream.rangeClosed(from, to)
                .filter(tick -> one.has(tick) && other.has(tick))
                .filter(tick -> {
                    Recording here = one.partAt(tick).recording();
                    Recording there = other.partAt(tick).recording();
                    return !here.sharesFrameWith(there, tick)
                            && (differ(here.frame(tick), there.frame(tick)) || effectsDiffer(here, there, tick));
                })
                .findFirst();
    }

    /** Returns whether two frames show anything differently. */
    public static boolean differ(Frame one, Frame other) {
        return differ(one.picture(), other.picture()) || !pickupsOf(one).equals(pickupsOf(other));
    }

    private static boolean differ(Picture one, Picture other) {
        if (one.figures().size() != other.figures().size()
                || !one.overlay().banner().equals(other.overlay().banner())
                || !one.overlay().hud().equals(other.overlay().hud())) {
            return true;
        }
        for (int i = 0; i < one.figures().size(); i++) {
            Figure figure = one.figures().get(i);
            int twin = other.figures().get(i).id().equals(figure.id()) ? i : other.indexOf(figure.id());
            if (twin < 0
                    || !figure.look().equals(other.figures().get(twin).look())
                    || Math.hypot(one.x(i) - other.x(twin), one.y(i) - other.y(twin)) >= LEAST
                    || Math.abs(one.scale(i) - other.scale(twin)) >= LEAST) {
                return true;
            }
        }
        return false;
    }

    /** The order of these depends on the order of a load's steps, so it is left out. */
    private static Set<Object> pickupsOf(Frame frame) {
        Set<Object> all = new HashSet<>(frame.inspection().pickups());
        frame.inspection().requests().forEach(request -> all.add(List.of(request.holder(), request.pickup())));
        return all;
    }

    /** A load's frame lists the events of that load, and not of the tick before it, so any effect in it is one too many. */
    private static boolean effectsDiffer(Recording one, Recording other, long tick) {
        boolean oneBegins = one.take().origin().tick() == tick;
        if (oneBegins != (other.take().origin().tick() == tick)) {
            return !effectsOf(oneBegins ? one : other, tick).isEmpty();
        }
        return !effectsOf(one, tick).equals(effectsOf(other, tick));
    }

    private static List<Event> effectsOf(Recording recording, long tick) {
        return recording.frame(tick).journal().stream()
                .map(Entry::event)
                .filter(Event.EffectFired.class::isInstance)
                .toList();
    }
}
