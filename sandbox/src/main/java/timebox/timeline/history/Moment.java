package timebox.timeline.history;

/** One tick of one take. */
public record Moment(TakeId take, long tick) {}
