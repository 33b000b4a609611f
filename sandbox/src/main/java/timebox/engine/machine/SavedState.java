package timebox.engine.machine;

/** A state, and the data that a save has for it. */
record SavedState(NamedState named, String data) {}
