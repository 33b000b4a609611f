package timebox.scenes;

import org.jbox2d.common.Vec2;
import timebox.api.Entity;
import timebox.api.Stage;

/** Moves characters towards a point. It keeps nothing between ticks, so there is nothing to save. */
public final class Walk {
    private Walk() {}

    /** Takes one tick's step towards a point, at this many metres a second, and returns whether it has arrived. */
    public static boolean towards(Entity walker, Vec2 goal, float speed) {
        Vec2 here = walker.body().getPosition();
        Vec2 way = goal.sub(here);
        float step = speed * Stage.TICK_SECONDS;
        boolean arrives = way.length() <= step;
        if (Math.abs(way.x) > step / 4) {
            walker.setMirrored(way.x < 0);
        }
        float waddle =
                arrives ? 0 : 0.08f * (float) StrictMath.sin(walker.stage().tick() / 2.5);
        walker.body().setTransform(arrives ? goal.clone() : here.add(way.mul(step / way.length())), waddle);
        return arrives;
    }

    /** Returns the distance between two entities, in metres. */
    public static float distance(Entity from, Entity to) {
        return to.body().getPosition().sub(from.body().getPosition()).length();
    }
}
