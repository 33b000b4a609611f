package timebox.physics.jbox2d;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.joints.ConstantVolumeJoint;
import org.jbox2d.dynamics.joints.GearJoint;
import org.jbox2d.dynamics.joints.Joint;

/** Lists what is attached to a body or a joint. */
public final class Attachments {
    private Attachments() {}

    /** Returns a body's fixtures, oldest first. */
    public static List<Fixture> fixturesOf(Body body) {
        if (body.m_fixtureCount == 1) {
            return List.of(body.m_fixtureList);
        }
        List<Fixture> fixtures = new ArrayList<>(body.m_fixtureCount);
        for (Fixture fixture = body.m_fixtureList; fixture != null; fixture = fixture.m_next) {
            fixtures.add(fixture);
        }
        Collections.reverse(fixtures);
        return fixtures;
    }

    /** Returns the two bodies that it joins, or a blob's members. */
    public static List<Body> bodiesOf(Joint joint) {
        return joint instanceof ConstantVolumeJoint blob
                ? List.of(blob.getBodies())
                : List.of(joint.getBodyA(), joint.getBodyB());
    }

    /** Returns the two joints that a gear couples, or a blob's edges. Any other joint has none. */
    public static List<Joint> jointsOf(Joint joint) {
        if (joint instanceof GearJoint gear) {
            return List.of(gear.getJoint1(), gear.getJoint2());
        }
        return joint instanceof ConstantVolumeJoint blob ? List.of(blob.getJoints()) : List.of();
    }
}
