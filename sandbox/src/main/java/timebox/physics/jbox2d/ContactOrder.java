package timebox.physics.jbox2d;

import java.util.Arrays;
import org.jbox2d.dynamics.contacts.Contact;

/**
 * Puts an island's contacts in an order that is quicker to solve, and gives the same bits.
 *
 * <p>A contact reads and writes only its two bodies. So any order is as good as JBox2D's in which each body meets its own
 * contacts in the same order. In JBox2D's, nearly every contact shares a body with the one before it, and the processor
 * must wait for that result. Here they go in rounds, and no two contacts of a round share a body.
 *
 * <p>For example, the contacts AB, BC, DE, EF become AB, DE (round 1) and then BC, EF (round 2).
 */
final class ContactOrder {
    private int[] rounds = new int[0];
    private int[] starts = new int[2];
    private int[] places = new int[0];

    /** Returns the place in the new order of each of the first {@code count} contacts. */
    int[] places(Contact[] contacts, int count, SolverBody[] bodies) {
        if (rounds.length < count) {
            rounds = new int[2 * count];
            starts = new int[2 * count + 2];
            places = new int[2 * count];
        }
        Arrays.fill(starts, 0, count + 2, 0);
        for (int i = 0; i < count; i++) {
            WorldContact contact = (WorldContact) contacts[i];
            SolverBody a = bodies[contact.bodyA.m_islandIndex];
            SolverBody b = bodies[contact.bodyB.m_islandIndex];
            int round = Math.max(a.round, b.round) + 1;
            a.round = round;
            b.round = round;
            rounds[i] = round;
            starts[round + 1]++;
        }
        for (int round = 1; round <= count; round++) {
            starts[round + 1] += starts[round];
        }
        for (int i = 0; i < count; i++) {
            places[i] = starts[rounds[i]]++;
        }
        return places;
    }
}
