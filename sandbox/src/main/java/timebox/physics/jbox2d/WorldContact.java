package timebox.physics.jbox2d;

import org.jbox2d.collision.Collision;
import org.jbox2d.collision.Manifold;
import org.jbox2d.collision.shapes.ChainShape;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.EdgeShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.common.Transform;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.contacts.Contact;
import org.jbox2d.pooling.IWorldPool;

/**
 * A contact of any two kinds of shape. It calls the routine that JBox2D's class for those two would. It also notes its
 * bodies and proxies, which never change while it lasts, as each is otherwise several fetches from memory away.
 */
@SuppressWarnings("NullAway.Init") // One is used for many contacts in turn, and init sets every field.
final class WorldContact extends Contact {
    Body bodyA;
    Body bodyB;
    int proxyA;
    int proxyB;

    /** Its index in the {@link ContactTable}. */
    int slot;

    private final EdgeShape linkOfChain;

    /** @param linkOfChain scratch space, which all contacts may share */
    WorldContact(IWorldPool pool, EdgeShape linkOfChain) {
        super(pool);
        this.linkOfChain = linkOfChain;
    }

    @Override
    public void init(Fixture a, int childA, Fixture b, int childB) {
        super.init(a, childA, b, childB);
        bodyA = a.m_body;
        bodyB = b.m_body;
        proxyA = PrivateFields.proxyId(a, childA);
        proxyB = PrivateFields.proxyId(b, childB);
    }

    boolean isSolid() {
        return !m_fixtureA.m_isSensor && !m_fixtureB.m_isSensor;
    }

    /** JBox2D orders the two shapes so that a line comes before a polygon, and a polygon before a circle. */
    @Override
    public void evaluate(Manifold manifold, Transform placeOfA, Transform placeOfB) {
        Collision collision = pool.getCollision();
        Shape a = m_fixtureA.m_shape;
        Shape b = m_fixtureB.m_shape;
        if (a instanceof CircleShape circle) {
            collision.collideCircles(manifold, circle, placeOfA, (CircleShape) b, placeOfB);
        } else if (a instanceof PolygonShape polygon) {
            if (b instanceof CircleShape circle) {
                collision.collidePolygonAndCircle(manifold, polygon, placeOfA, circle, placeOfB);
            } else {
                collision.collidePolygons(manifold, polygon, placeOfA, (PolygonShape) b, placeOfB);
            }
        } else if (b instanceof CircleShape circle) {
            collision.collideEdgeAndCircle(manifold, edgeOf(a), placeOfA, circle, placeOfB);
        } else {
            collision.collideEdgeAndPolygon(manifold, edgeOf(a), placeOfA, (PolygonShape) b, placeOfB);
        }
    }

    private EdgeShape edgeOf(Shape line) {
        if (line instanceof ChainShape chain) {
            chain.getChildEdge(linkOfChain, m_indexA);
            return linkOfChain;
        }
        return (EdgeShape) line;
    }
}
