package timebox.export.web;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import timebox.frame.Figure;
import timebox.frame.Picture;

/** Gathers the poses of a run's objects, frame by frame, into one span for each stretch in which a look stays. */
final class BodyTracks {
    /** Angles are stored to 1/512 of a radian, and scales to 1/512. {@code replay.js} has the same number. */
    private static final double STEPS_PER_UNIT = 512;

    /** The largest number stored. JavaScript adds whole numbers of this size exactly. */
    private static final double LARGEST = 1e13;

    private static final class Track {
        final Figure figure;
        final int look;
        final int order;
        final int first;
        final List<Channel> pose =
                Stream.generate(Channel::new).limit(Picture.POSE_SIZE).toList();
        int length;

        Track(Figure figure, int look, int order, int first) {
            this.figure = figure;
            this.look = look;
            this.order = order;
            this.first = first;
        }
    }

    private final Looks looks;
    private final List<ReplayData.Span> ended = new ArrayList<>();
    private Map<String, Track> open = new HashMap<>();
    private int nextOrder;

    BodyTracks(Looks looks) {
        this.looks = looks;
    }

    /** Adds the chosen objects of the next frame's picture. */
    void add(int frame, Picture picture, double stepsPerMetre, IntPredicate chosen) {
        Map<String, Track> still = new HashMap<>();
        int lastOrder = -1;
        for (int i = 0; i < picture.figures().size(); i++) {
            if (chosen.test(i)) {
                Figure figure = picture.figures().get(i);
                Track track = open.remove(figure.id());
                boolean inOrder = track != null && track.order > lastOrder;
                if (track == null || !inOrder || !track.figure.equals(figure)) {
                    int order = track != null && inOrder ? track.order : nextOrder++;
                    if (track != null) {
                        end(track);
                    }
                    track = new Track(figure, looks.indexOf(figure, picture), order, frame);
                }
                addPose(track, picture, i, stepsPerMetre);
                lastOrder = track.order;
                still.put(figure.id(), track);
            }
        }
        endAll();
        open = still;
    }

    /** Ends every span, as at a frame with no picture. */
    void endAll() {
        open.values().forEach(this::end);
        open.clear();
    }

    List<ReplayData.Span> spans() {
        endAll();
        return List.copyOf(ended);
    }

    private void end(Track track) {
        ended.add(new ReplayData.Span(
                track.figure.id(),
                track.look,
                track.order,
                track.first,
                track.length,
                track.pose.stream().map(Channel::text).toList()));
    }

    /** Adds a pose. One that is not finite gets a scale of 0, at which nothing is drawn. */
    private static void addPose(Track track, Picture picture, int i, double stepsPerMetre) {
        boolean finite = Double.isFinite((double) picture.x(i) + picture.y(i) + picture.angle(i) + picture.scale(i));
        track.pose.get(0).add(whole(picture.x(i) * stepsPerMetre));
        track.pose.get(1).add(whole(picture.y(i) * stepsPerMetre));
        track.pose.get(2).add(whole(picture.angle(i) * STEPS_PER_UNIT));
        track.pose.get(3).add(finite ? whole(picture.scale(i) * STEPS_PER_UNIT) : 0);
        track.length++;
    }

    private static long whole(double value) {
        return Math.round(Math.max(-LARGEST, Math.min(LARGEST, value)));
    }
}
