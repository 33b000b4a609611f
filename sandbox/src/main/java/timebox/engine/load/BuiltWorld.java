package timebox.engine.load;

import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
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
 * The world as {@code build} or a level's set-up left it. A save holds what differs from this.
 *
 * @param unnamed how many things {@code build} made with no id of their own
 * @param levelOrder how many things had been numbered when the level's set-up began
 */
public record BuiltWorld(
        WorldSettings settings,
        Map<String, Baseline> bodies,
        Map<String, JointState> joints,
        Counts unnamed,
        Counts levelOrder) {
    /** Takes note of the world just after {@code build} has returned. */
    public static BuiltWorld of(Entities entities) {
        return of(entities, entities.world().ids().endBuild(), Counts.NONE, body -> true, joint -> true);
    }

    /** Takes note of what a level's set-up has just made, leaving out the bodies with these ids and their joints. */
    public static BuiltWorld ofLevel(Entities entities, Counts before, Set<String> leftOut) {
        return of(
                entities,
                Counts.NONE,
                before,
                body -> body.order() > before.bodies() && !leftOut.contains(body.id()),
                joint -> joint.order() > before.joints() && Collections.disjoint(leftOut, joint.bodies()));
    }

    /** Returns this world with a level's bodies and joints added. */
    public BuiltWorld plus(BuiltWorld level) {
        Map<String, Baseline> allBodies = new LinkedHashMap<>(bodies);
        allBodies.putAll(level.bodies);
        Map<String, JointState> allJoints = new LinkedHashMap<>(joints);
        allJoints.putAll(level.joints);
        return new BuiltWorld(settings, allBodies, allJoints, unnamed, level.levelOrder);
    }

    /** Returns whether this very body was built. One that was made later under a built body's id was not. */
    public boolean has(String id, long order) {
        if (order == 0) {
            return true;
        }
        Baseline built = bodies.get(id);
        return built != null && built.body().order() == order;
    }

    public boolean has(JointState joint) {
        JointState built = joints.get(joint.id());
        return built != null && built.order() == joint.order();
    }

    private static BuiltWorld of(
            Entities entities,
            Counts unnamed,
            Counts levelOrder,
            Predicate<BodyState> bodyCounts,
            Predicate<JointState> jointCounts) {
        WorldState state = WorldReader.visibleState(entities.world());
        Map<String, Baseline> bodies = new LinkedHashMap<>();
        Iterator<SceneEntity> inOrder = entities.all().iterator();
        for (BodyState body : state.bodies()) {
            SceneEntity entity = inOrder.next();
            if (bodyCounts.test(body)) {
                bodies.put(body.id(), new Baseline(body, entity.look(), entity.scale(), entity.originalShape()));
            }
        }
        Map<String, JointState> joints = new LinkedHashMap<>();
        state.joints().stream().filter(jointCounts).forEach(joint -> joints.put(joint.id(), joint));
        return new BuiltWorld(state.settings(), bodies, joints, unnamed, levelOrder);
    }
}
