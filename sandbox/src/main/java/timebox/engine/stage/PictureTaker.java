package timebox.engine.stage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jbox2d.collision.WorldManifold;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.contacts.Contact;
import org.jbox2d.dynamics.joints.Joint;
import timebox.api.Pickup;
import timebox.engine.entity.Entities;
import timebox.engine.entity.SceneEntity;
import timebox.engine.entity.Sprites;
import timebox.engine.pickup.PickupRegistry;
import timebox.frame.Figure;
import timebox.frame.Look;
import timebox.frame.Overlay;
import timebox.frame.Picture;
import timebox.physics.jbox2d.Attachments;
import timebox.physics.jbox2d.JointFields;
import timebox.physics.state.Point;

/** Collects what the canvas draws into a {@link Picture}. */
public final class PictureTaker {
    private final Entities entities;
    private final Sprites sprites;
    private final PickupRegistry pickups;
    private final Displays displays;
    private final SceneCamera camera;
    private final Dragging dragging;
    private final ScenePointer pointer;
    private List<Figure> lastFigures = List.of();
    private Overlay lastOverlay = Overlay.NONE;

    PictureTaker(
            Entities entities,
            Sprites sprites,
            PickupRegistry pickups,
            Displays displays,
            SceneCamera camera,
            Dragging dragging,
            ScenePointer pointer) {
        this.entities = entities;
        this.sprites = sprites;
        this.pickups = pickups;
        this.displays = displays;
        this.camera = camera;
        this.dragging = dragging;
        this.pointer = pointer;
    }

    /**
     * Takes a picture. It reuses the unchanged objects of the last one, so a recording can find changes with
     * {@code ==}.
     */
    @SuppressWarnings("ReferenceEquality")
    public Picture take() {
        Collection<SceneEntity> all = entities.all();
        Figure[] figures = new Figure[all.size()];
        float[] poses = new float[figures.length * Picture.POSE_SIZE];
        boolean same = figures.length == lastFigures.size();
        int index = 0;
        for (SceneEntity entity : all) {
            int at = index * Picture.POSE_SIZE;
            Body body = entity.body();
            poses[at] = body.m_xf.p.x;
            poses[at + 1] = body.m_xf.p.y;
            poses[at + 2] = body.m_sweep.a;
            poses[at + 3] = entity.scale();
            Pickup pickup = entity.pickup();
            figures[index] = entity.figure(pickup == null ? entity.look() : placePickup(entity, pickup, poses, at));
            same = same && figures[index] == lastFigures.get(index);
            index++;
        }
        lastFigures = same ? lastFigures : List.of(figures);
        Overlay overlay = displays.overlay(
                entities.world().ids().joints().stream().map(this::link).toList(),
                camera.view(),
                dragging.view(),
                pointer.view());
        lastOverlay = overlay.equals(lastOverlay) ? lastOverlay : overlay;
        return new Picture(lastFigures, poses, lastOverlay, sprites.all());
    }

    /** Returns the points at which bodies touch. */
    public List<Point> contactPoints() {
        List<Point> points = new ArrayList<>();
        WorldManifold manifold = new WorldManifold();
        for (Contact contact = entities.world().getContactList(); contact != null; contact = contact.getNext()) {
            contact.getWorldManifold(manifold);
            Arrays.stream(manifold.points, 0, contact.getManifold().pointCount)
                    .filter(Vec2::isValid)
                    .map(Point::of)
                    .forEach(points::add);
        }
        return points;
    }

    /**
     * Moves a held pickup's pose to its holder, and returns its look. One that is picked up but has no holder is
     * hidden.
     */
    private Look placePickup(SceneEntity entity, Pickup pickup, float[] poses, int at) {
        Pickup.Grip grip =
                pickup.grip().filter(held -> !held.holder().isRemoved()).orElse(null);
        if (grip == null) {
            return pickup.isPickedUp() || !entity.body().isActive() || pickups.isWithheld(entity)
                    ? entity.look().withVisible(false)
                    : entity.look();
        }
        Look holder = ((SceneEntity) grip.holder()).look();
        poses[at] = grip.holder().x() + (holder.mirrored() ? -grip.right() : grip.right());
        poses[at + 1] = grip.holder().y() + grip.up();
        poses[at + 2] = 0;
        return entity.look().withLayer(holder.layer() + 1);
    }

    private Overlay.Link link(Joint joint) {
        List<Overlay.Anchor> path = switch (joint.getType()) {
            case CONSTANT_VOLUME ->
                Attachments.bodiesOf(joint).stream()
                        .map(body -> on(body, Point.of(body.getLocalCenter())))
                        .toList();
            case MOUSE -> List.of(inWorld(joint, "targetA"), anchorB(joint));
            case PULLEY ->
                List.of(
                        anchorA(joint),
                        inWorld(joint, "groundAnchorA"),
                        inWorld(joint, "groundAnchorB"),
                        anchorB(joint));
            default -> List.of(anchorA(joint), anchorB(joint));
        };
        return new Overlay.Link(entities.world().ids().of(joint), joint.getType(), path);
    }

    private Overlay.Anchor anchorA(Joint joint) {
        return on(joint.getBodyA(), JointFields.point(joint, "localAnchorA"));
    }

    private Overlay.Anchor anchorB(Joint joint) {
        return on(joint.getBodyB(), JointFields.point(joint, "localAnchorB"));
    }

    private Overlay.Anchor on(Body body, Point point) {
        return new Overlay.Anchor(entities.world().ids().of(body), point);
    }

    private static Overlay.Anchor inWorld(Joint joint, String setting) {
        return new Overlay.Anchor("", JointFields.point(joint, setting));
    }
}
