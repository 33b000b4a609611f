package timebox.engine.entity;

import java.util.List;
import org.jbox2d.dynamics.Body;
import org.jspecify.annotations.Nullable;
import timebox.frame.Figure;
import timebox.frame.Look;
import timebox.physics.jbox2d.Attachments;
import timebox.physics.jbox2d.Shapes;
import timebox.physics.state.PhysicsException;

/**
 * Reuses an entity's {@link Figure} for as long as it looks the same. A scene can change a shape directly in JBox2D, so
 * this compares a hash of the outlines on every frame.
 */
final class FigureCache {
    private @Nullable Figure figure;
    private long outline;

    Figure figure(SceneEntity entity, Look look) {
        Body body = entity.body();
        long present = Shapes.outlineHash(body);
        if (figure == null || present != outline) {
            outline = present;
            figure = new Figure(entity.id(), body.getType(), parts(entity), look);
        } else if (figure.type() != body.getType() || !figure.look().equals(look)) {
            figure = new Figure(entity.id(), body.getType(), figure.parts(), look);
        }
        return figure;
    }

    /** Runs a change of scale, and keeps the figure. A figure is at scale 1, and the scale goes with the pose. */
    void resizing(Body body, Runnable resize) {
        boolean current = outline == Shapes.outlineHash(body);
        resize.run();
        if (current) {
            outline = Shapes.outlineHash(body);
        }
    }

    private static List<Figure.Part> parts(SceneEntity entity) {
        try {
            return Attachments.fixturesOf(entity.body()).stream()
                    .map(fixture -> new Figure.Part(
                            Baseline.rescale(
                                    entity.originalShape(), Shapes.read(fixture.getShape()), entity.scale(), 1),
                            fixture.isSensor()))
                    .toList();
        } catch (PhysicsException e) {
            throw e.about("Body", entity.id());
        }
    }
}
