package timebox.engine.stage;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import timebox.api.Entity;
import timebox.engine.entity.Entities;
import timebox.engine.schedule.CallContext;
import timebox.engine.schedule.Phase;
import timebox.frame.Overlay;
import timebox.physics.state.Point;
import timebox.save.SavedCamera;

/** The part of the world that a scene wants in view. It stands still, or follows an entity. */
public final class SceneCamera {
    private final CallContext context;
    private final Entities entities;
    private Overlay.@Nullable Camera view;
    private @Nullable Entity target;
    private SavedCamera.@Nullable Limits limits;
    /** Whether saves must hold it. A camera that only {@code build} has set is the same after a load. */
    private boolean hasChanged;

    SceneCamera(CallContext context, Entities entities) {
        this.context = context;
        this.entities = entities;
    }

    void show(Point centre, float width, float height) {
        SavedCamera.requireSize(width, height);
        view = new Overlay.Camera(centre, width, height);
        target = null;
        noteChange();
    }

    void follow(Entity entity, float width, float height) {
        Objects.requireNonNull(entity, "the entity to follow is null");
        show(Point.of(entity.body().getPosition()), width, height);
        target = entity;
    }

    void setLimits(SavedCamera.Limits edges) {
        limits = edges;
        noteChange();
    }

    /** Moves the view to the entity that it follows, at the end of a tick. */
    public void update() {
        if (target == null || view == null) {
            return;
        }
        hasChanged = true;
        if (target.isRemoved()) {
            target = null;
            return;
        }
        view = view();
    }

    /** Returns the view. One that follows is where its entity is now, also in the middle of a load. */
    Overlay.@Nullable Camera view() {
        if (target == null || view == null || target.isRemoved()) {
            return view;
        }
        float x = limits == null ? target.x() : within(target.x(), view.width(), limits.left(), limits.right());
        float y = limits == null ? target.y() : within(target.y(), view.height(), limits.bottom(), limits.top());
        return new Overlay.Camera(new Point(x, y), view.width(), view.height());
    }

    /** Returns null if a load needs nothing to set the camera. */
    public @Nullable SavedCamera save() {
        return view == null || !hasChanged
                ? null
                : new SavedCamera(
                        view.centre(), view.width(), view.height(), target == null ? null : target.id(), limits);
    }

    public void restore(@Nullable SavedCamera saved) {
        if (saved != null) {
            view = new Overlay.Camera(saved.centre(), saved.width(), saved.height());
            target = saved.follows() == null
                    ? null
                    : entities.find(saved.follows()).orElse(null);
            limits = saved.limits();
            hasChanged = true;
        }
    }

    private void noteChange() {
        hasChanged |= context.phase() != Phase.BUILDING;
    }

    /** Returns the centre nearest to the wanted one that keeps a view between two edges, or the middle if none does. */
    private static float within(float wanted, float size, float low, float high) {
        return size >= high - low ? (low + high) / 2 : Math.max(low + size / 2, Math.min(high - size / 2, wanted));
    }
}
