package timebox.physics.state;

import org.jbox2d.dynamics.World;

/** The world's gravity and switches. */
public record WorldSettings(
        Point gravity, boolean allowSleep, boolean warmStarting, boolean continuousPhysics, boolean autoClearForces) {
    public static WorldSettings of(World world) {
        return new WorldSettings(
                Point.of(world.getGravity()),
                world.isAllowSleep(),
                world.isWarmStarting(),
                world.isContinuousPhysics(),
                world.getAutoClearForces());
    }

    public void applyTo(World world) {
        world.setGravity(gravity.toVec2());
        world.setSleepingAllowed(allowSleep);
        world.setWarmStarting(warmStarting);
        world.setContinuousPhysics(continuousPhysics);
        world.setAutoClearForces(autoClearForces);
    }
}
