package timebox.physics.state;

import java.util.List;

/** The visible state of a world, with its bodies and joints oldest first. */
public record WorldState(WorldSettings settings, List<BodyState> bodies, List<JointState> joints) {}
