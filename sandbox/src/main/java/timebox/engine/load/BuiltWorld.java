package timebox.engine.load;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import timebox.engine.entity.Baseline;
import timebox.engine.entity.Entities;
import timebox.engine.entity.SceneEntity;
import timebox.physics.WorldReader;
import timebox.physics.state.BodyState;
import timebox.physics.state.Counts;
import timebox.physics.state.JointState;
import timebox.physics.state.WorldSettings;
import timebox.physics.state.WorldState;

/**
 * The world as {@code build} left it.
 *
 * @param unnamed how many things it made with no id of their own
 */
public record BuiltWorld(
        WorldSettings settings, Map<String, Baseline> bodies, Map<String, JointState> joints, Counts unnamed) {
    /** Takes note of the world just after {@code build} has returned. */
    public static BuiltWorld of(Entities entities) {
        Counts unnamed = entities.world().ids().endBuild();
        WorldState state = WorldReader.visibleState(entities.world());
        Map<String, Baseline> bodies = new LinkedHashMap<>();
        Iterator<SceneEntity> inOrder = entities.all().iterator();
        for (BodyState body : state.bodies()) {
            SceneEntity entity = inOrder.next();
            bodies.put(body.id(), new Baseline(body, entity.look(), entity.scale(), entity.originalShape()));
        }
        Map<String, JointState> joints = new LinkedHashMap<>();
        state.joints().forEach(joint -> joints.put(joint.id(), joint));
        return new BuiltWorld(state.settings(), bodies, joints, unnamed);
    }
}
