package timebox.export.web;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import timebox.export.ClipFrame;
import timebox.export.Mark;
import timebox.export.web.Statuses.Status;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.frame.Frame;
import timebox.frame.Inspection;
import timebox.frame.Overlay;
import timebox.frame.Picture;
import timebox.paint.AutoFit;
import timebox.paint.FigureIndex;

/** Packs a clip's frames into a replay, one at a time. */
final class ReplayPacker {
    /** The first view is at least this many steps across, so that rounding moves nothing by half a pixel. */
    private static final double STEPS_ACROSS = 2048;

    private static final double FEWEST_STEPS_PER_METRE = 128;

    /** A ghost this near its object is not drawn. A recorded ghost's poses are rounded to half of this. */
    private static final double SAME_POSE = 1.0 / 1024;

    private static final int MAX_LOAD_STEPS = 100;

    private final ReplayLimits limits;
    private final Looks looks;
    private final BodyTracks bodies;
    private final BodyTracks ghostBodies;
    private final Statuses statuses = new Statuses();
    private final AutoFit fit = new AutoFit();
    private final Table<String> saves = new Table<>();
    private final List<Integer> sameTime = new ArrayList<>();
    private final List<ReplayData.Stop> stops = new ArrayList<>();
    private final List<ReplayData.Load> loads = new ArrayList<>();
    private final Changes<Long> tickOffset = new Changes<>();
    private final Changes<List<Double>> area = new Changes<>();
    private final Changes<List<Overlay.Link>> joints = new Changes<>();
    private final Changes<List<Overlay.Popup>> popups = new Changes<>();
    private final Changes<String> banner = new Changes<>();
    private final Changes<String> hud = new Changes<>();
    private final Changes<List<Overlay.Pull>> drag = new Changes<>();
    private final Changes<String> caption = new Changes<>();
    private final Changes<String> cue = new Changes<>();
    private final Changes<Status> status = new Changes<>();
    private final Changes<List<Status>> ghostStatus = new Changes<>();
    private double stepsPerMetre;
    private int frame;
    private long lastPosition = -1;
    private String lastCaption = "";

    ReplayPacker(long ticks, Consumer<String> notices) {
        limits = new ReplayLimits(ticks);
        looks = new Looks(notices);
        bodies = new BodyTracks(looks);
        ghostBodies = new BodyTracks(looks);
    }

    void add(ClipFrame shot) {
        Picture picture = shot.frame().picture();
        Inspection inspection = shot.frame().inspection();
        limits.checkObjects(picture.figures().size()
                + inspection.machines().size()
                + inspection.requests().size()
                + inspection.watches().size());
        addView(picture);
        bodies.add(frame, picture, stepsPerMetre, index -> true);
        addGhost(shot);
        addStops(shot);
        if (shot.position() == lastPosition) {
            sameTime.add(frame);
        }
        tickOffset.set(frame, shot.frame().tick() - frame);
        caption.set(frame, shot.caption());
        cue.set(frame, shot.cue() == null ? "" : nameOf(shot.cue()));
        status.set(frame, statuses.add(inspection));
        lastPosition = shot.position();
        lastCaption = shot.caption();
        frame++;
    }

    Replay finish(String ghostLabel) {
        ReplayData data = new ReplayData(
                frame,
                stepsPerMetre,
                ghostLabel,
                looks.looks(),
                bodies.spans(),
                ghostBodies.spans(),
                sameTime,
                stops,
                loads,
                saves.values(),
                tickOffset.stored(),
                area.stored(),
                joints.stored(),
                popups.stored(),
                banner.stored(),
                hud.stored(),
                drag.stored(),
                caption.stored(),
                cue.stored(),
                statuses.rows(),
                status.stored(),
                ghostStatus.stored());
        return new Replay(PackedJson.of(data), looks.sprites());
    }

    private void addView(Picture picture) {
        fit.follow(picture);
        Rectangle2D seen = fit.area();
        if (frame == 0) {
            double needed = STEPS_ACROSS / Math.max(seen.getWidth(), seen.getHeight());
            stepsPerMetre = Math.max(FEWEST_STEPS_PER_METRE, Math.scalb(2.0, Math.getExponent(needed)));
        }
        area.set(frame, List.of(seen.getCenterX(), seen.getCenterY(), seen.getWidth(), seen.getHeight()));
        Overlay overlay = picture.overlay();
        joints.set(frame, overlay.joints());
        popups.set(frame, overlay.popups());
        banner.set(frame, overlay.banner());
        hud.set(frame, String.join("\n", overlay.hud()));
        drag.set(frame, Stream.ofNullable(overlay.drag()).toList());
    }

    private void addGhost(ClipFrame shot) {
        Frame ghost = shot.ghost();
        ghostStatus.set(frame, ghost == null ? List.of() : List.of(statuses.add(ghost.inspection())));
        if (ghost == null) {
            ghostBodies.endAll();
        } else {
            Picture real = shot.frame().picture();
            FigureIndex lookup = new FigureIndex(real);
            Picture other = ghost.picture();
            limits.checkObjects(other.figures().size());
            ghostBodies.add(
                    frame,
                    other,
                    stepsPerMetre,
                    index -> other.figures().get(index).look().visible()
                            && !coincides(
                                    other,
                                    index,
                                    real,
                                    lookup.indexOf(other.figures().get(index).id(), index)));
        }
    }

    private static boolean coincides(Picture ghost, int index, Picture real, int twin) {
        return twin >= 0
                && real.figures().get(twin).look().visible()
                && Math.abs(ghost.x(index) - real.x(twin)) < SAME_POSE
                && Math.abs(ghost.y(index) - real.y(twin)) < SAME_POSE
                && Math.abs(ghost.angle(index) - real.angle(twin)) < SAME_POSE
                && Math.abs(ghost.scale(index) - real.scale(twin)) < SAME_POSE;
    }

    private void addStops(ClipFrame shot) {
        for (Mark mark : shot.marks()) {
            stops.add(new ReplayData.Stop(frame, nameOf(mark.kind()), mark.label(), indexOfSave(mark.saveJson())));
            if (mark.kind() == Mark.Kind.LOAD) {
                addLoad(shot.frame().journal());
            }
        }
        if (shot.pause() || (!shot.caption().isEmpty() && !shot.caption().equals(lastCaption))) {
            stops.add(new ReplayData.Stop(frame, shot.pause() ? "pause" : "caption", shot.caption(), -1));
        }
        limits.checkStops(stops.size());
    }

    private void addLoad(List<Entry> journal) {
        if (journal.stream().anyMatch(entry -> entry.event() instanceof Event.LoadFinished)) {
            loads.add(new ReplayData.Load(
                    frame,
                    journal.stream()
                            .filter(entry -> !entry.event().isBookkeeping())
                            .limit(MAX_LOAD_STEPS)
                            .map(entry -> new ReplayData.LoadStep(entry.event().caption(), statuses.add(entry.after())))
                            .toList()));
        }
    }

    private int indexOfSave(String json) {
        if (json.isEmpty()) {
            return -1;
        }
        int known = saves.size();
        int index = saves.indexOf(json);
        if (index == known) {
            limits.addSave(json);
        }
        return index;
    }

    private static String nameOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
