package timebox.physics.state;

import java.util.List;
import java.util.Map;
import org.jbox2d.dynamics.joints.JointType;

/**
 * The visible state of a joint.
 *
 * @param order its place among the joints made in play, from 1; or 0 if {@code build} made it
 * @param bodies the two that it joins, or a blob's members
 * @param joints the two that a gear couples, or a blob's edges
 * @param settings values of the types that {@code JointFields.settingTypes} gives
 */
public record JointState(
        String id,
        long order,
        JointType type,
        List<String> bodies,
        List<String> joints,
        Map<String, Object> settings) {}
