package timebox.physics.state;

import java.util.List;

/**
 * The visible state of a body.
 *
 * @param order its place among the bodies made in play, from 1; or 0 if {@code build} made it
 * @param fixtures oldest first
 */
public record BodyState(String id, long order, BodyMotion motion, BodySettings settings, List<FixtureState> fixtures) {}
