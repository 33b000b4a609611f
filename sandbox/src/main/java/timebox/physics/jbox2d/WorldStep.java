package timebox.physics.jbox2d;

import java.util.function.BooleanSupplier;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.TimeStep;
import org.jbox2d.dynamics.World;

/** Runs the parts of a step, in the order that JBox2D's {@code World.step} has. Only the continuous pass is its own. */
final class WorldStep {
    final ToiContactFilter toiFilter = new ToiContactFilter();

    private final World world;
    private final Contacts contacts;
    private final IslandFinder islands;
    private final IslandSolver island;
    private final ProxyMover proxies;
    private final TimeStep step = new TimeStep();

    WorldStep(World world, Contacts contacts, BooleanSupplier sceneListens) {
        this.world = world;
        this.contacts = contacts;
        islands = new IslandFinder(world, contacts.table);
        island = new IslandSolver(sceneListens);
        proxies = new ProxyMover(contacts.m_broadPhase);
    }

    void run(float seconds, int velocityIterations, int positionIterations) {
        step.dt = seconds;
        step.inv_dt = seconds > 0 ? 1 / seconds : 0;
        step.dtRatio = (Float) PrivateFields.get(PrivateFields.INVERSE_LAST_STEP, world) * seconds;
        step.velocityIterations = velocityIterations;
        step.positionIterations = positionIterations;
        step.warmStarting = world.isWarmStarting();

        contacts.collide();
        if (seconds > 0) {
            solveIslands();
            moveProxies();
            contacts.findNewContacts();
            if (world.isContinuousPhysics()) {
                solveImpacts();
            }
            PrivateFields.set(PrivateFields.INVERSE_LAST_STEP, world, step.inv_dt);
        }
        if (world.getAutoClearForces()) {
            world.clearForces();
        }
    }

    private void solveIslands() {
        island.init(world.getBodyCount(), contacts.m_contactCount, world.getJointCount(), contacts.m_contactListener);
        islands.forEach(island, () -> island.solve(world.getProfile(), step, world.getGravity(), world.isAllowSleep()));
    }

    private void moveProxies() {
        for (Body body = world.getBodyList(); body != null; body = body.m_next) {
            if (IslandFinder.isInAnIsland(body) && body.m_type != BodyType.STATIC) {
                proxies.move(body);
            }
        }
    }

    private void solveImpacts() {
        toiFilter.shorten(contacts.table);
        try {
            PrivateFields.solveToi(world, step);
        } finally {
            toiFilter.restore();
        }
    }
}
