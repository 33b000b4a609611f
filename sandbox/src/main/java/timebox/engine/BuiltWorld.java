package timebox.engine;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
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
record BuiltWorld(
        WorldSettings settings, Map<String, Baseline> bodies, Map<String, JointState> joints, Counts unnamed) {
    /** Ends the build. */
    static BuiltWorld of(SceneStage stage) {
        Counts unnamed = stage.physics().ids().endBuild();
        WorldState state = WorldReader.visibleState(stage.physics());
        Map<String, Baseline> bodies = new LinkedHashMap<>();
        Iterator<SceneEntity> inOrder = stage.entitiesById().all().iterator();
        for (BodyState body : state.bodies()) {
            SceneEntity entity = inOrder.next();
            bodies.put(body.id(), new Baseline(body, entity.look(), entity.scale(), entity.originalShape()));
        }
        Map<String, JointState> joints = new LinkedHashMap<>();
        state.joints().forEach(joint -> joints.put(joint.id(), joint));
        return new BuiltWorld(state.settings(), bodies, joints, unnamed);
    }
}
