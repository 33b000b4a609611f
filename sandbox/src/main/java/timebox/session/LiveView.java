package timebox.session;

import java.util.List;
import java.util.Map;
import java.util.Set;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.frame.Frame;
import timebox.frame.Inspection;
import timebox.frame.Overlay;
import timebox.frame.Picture;
import timebox.frame.Transition;
import timebox.physics.state.Point;

/**
 * What there is to show of the live run, whether or not it is being recorded.
 *
 * @param frame its newest frame
 * @param earlier the pictures before that frame's, one a tick, oldest first
 * @param contacts where bodies touch, if that overlay is on
 * @param log the latest events, across loads and changes of scene
 * @param dropped the requests that the last change of scene dropped
 * @param transitions those that the machines have made since the scene last started afresh
 */
public record LiveView(
        Frame frame,
        List<Picture> earlier,
        List<Point> contacts,
        List<Entry> log,
        List<Event.RequestDropped> dropped,
        Set<Transition> transitions) {
    static final LiveView BLANK = new LiveView(
            new Frame(0, new Picture(List.of(), new float[0], Overlay.NONE, Map.of()), Inspection.EMPTY, List.of()),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            Set.of());
}
