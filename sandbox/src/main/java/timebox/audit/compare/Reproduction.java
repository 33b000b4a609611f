package timebox.audit.compare;

import java.util.List;
import timebox.engine.Input;
import timebox.engine.Ordering;
import timebox.engine.Origin;

/** How to see a fault again: play the inputs from the origin, save at a tick, load in an order, and play on. */
public record Reproduction(Origin origin, List<Input.Timed> inputs, long saveTick, Ordering ordering) {}
