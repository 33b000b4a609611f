package timebox.physics.jbox2d;

import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.Island;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.contacts.Contact;
import org.jbox2d.dynamics.joints.Joint;
import org.jbox2d.dynamics.joints.JointEdge;

/**
 * Groups the awake bodies into islands, by a depth-first search in the order that JBox2D's {@code World.solve} has. The
 * order matters, as it is the order of solving.
 *
 * <p>JBox2D follows each body's list of contacts, in which most do not touch. Those lists are newest first, as the
 * world's is. So one pass over the {@link ContactTable} can list, in small arrays and in the same order, just the
 * contacts that do. Contact {@code k} has two ends: number {@code 2k} on its body A, and {@code 2k + 1} on its body B.
 */
final class IslandFinder {
    private static final int NO_END = -1;

    private final World world;
    private final ContactTable table;

    // By a body's number, which is in its m_islandIndex until the island that takes it puts its own there.
    private int[] firstEnd = new int[0];

    // By end.
    private int[] nextEnd = new int[0];
    private Body[] bodyOpposite = new Body[0];

    // By contact.
    private WorldContact[] touching = new WorldContact[0];
    private boolean[] taken = new boolean[0];

    private Body[] stack = new Body[0];
    private int depth;

    IslandFinder(World world, ContactTable table) {
        this.world = world;
        this.table = table;
    }

    /** Fills the island with each group in turn, and runs the action. Afterwards the bodies that moved are flagged. */
    void forEach(Island island, Runnable action) {
        numberBodies();
        listTouchingContacts();
        for (Joint joint = world.getJointList(); joint != null; joint = joint.m_next) {
            joint.m_islandFlag = false;
        }
        for (Body seed = world.getBodyList(); seed != null; seed = seed.m_next) {
            if (!isInAnIsland(seed) && seed.isAwake() && seed.isActive() && seed.m_type != BodyType.STATIC) {
                fill(island, seed);
                action.run();
                freeStaticBodies(island);
            }
        }
    }

    static boolean isInAnIsland(Body body) {
        return (body.m_flags & Body.e_islandFlag) != 0;
    }

    private void numberBodies() {
        if (stack.length < world.getBodyCount()) {
            stack = new Body[2 * world.getBodyCount()];
            firstEnd = new int[stack.length];
        }
        int number = 0;
        for (Body body = world.getBodyList(); body != null; body = body.m_next) {
            body.m_flags &= ~Body.e_islandFlag;
            firstEnd[number] = NO_END;
            body.m_islandIndex = number++;
        }
    }

    private void listTouchingContacts() {
        if (touching.length < table.size()) {
            touching = new WorldContact[2 * table.size()];
            taken = new boolean[touching.length];
            nextEnd = new int[2 * touching.length];
            bodyOpposite = new Body[nextEnd.length];
        }
        int count = 0;
        for (int slot = 0; slot < table.size(); slot++) {
            WorldContact contact = table.get(slot);
            if (contact == null) {
                continue;
            }
            contact.m_flags &= ~Contact.ISLAND_FLAG;
            if (contact.isTouching() && contact.isEnabled() && contact.isSolid()) {
                touching[count] = contact;
                taken[count] = false;
                prepend(2 * count, contact.bodyA, contact.bodyB);
                prepend(2 * count + 1, contact.bodyB, contact.bodyA);
                count++;
            }
        }
    }

    private void prepend(int end, Body body, Body opposite) {
        nextEnd[end] = firstEnd[body.m_islandIndex];
        firstEnd[body.m_islandIndex] = end;
        bodyOpposite[end] = opposite;
    }

    private void fill(Island island, Body seed) {
        island.clear();
        depth = 0;
        reach(seed);
        while (depth > 0) {
            Body body = stack[--depth];
            int number = body.m_islandIndex;
            island.add(body);
            body.setAwake(true);
            if (body.m_type != BodyType.STATIC) { // An island does not spread through a wall.
                followContacts(number, island);
                followJoints(body, island);
            }
        }
    }

    private void followContacts(int bodyNumber, Island island) {
        for (int end = firstEnd[bodyNumber]; end != NO_END; end = nextEnd[end]) {
            if (!taken[end / 2]) {
                taken[end / 2] = true;
                touching[end / 2].m_flags |= Contact.ISLAND_FLAG;
                island.add(touching[end / 2]);
                reach(bodyOpposite[end]);
            }
        }
    }

    private void followJoints(Body body, Island island) {
        for (JointEdge edge = body.m_jointList; edge != null; edge = edge.next) {
            if (!edge.joint.m_islandFlag && edge.other.isActive()) {
                edge.joint.m_islandFlag = true;
                island.add(edge.joint);
                reach(edge.other);
            }
        }
    }

    private void reach(Body body) {
        if (!isInAnIsland(body)) {
            body.m_flags |= Body.e_islandFlag;
            stack[depth++] = body;
        }
    }

    /** A wall may be in several islands. */
    private static void freeStaticBodies(Island island) {
        for (int i = 0; i < island.m_bodyCount; i++) {
            if (island.m_bodies[i].m_type == BodyType.STATIC) {
                island.m_bodies[i].m_flags &= ~Body.e_islandFlag;
            }
        }
    }
}
