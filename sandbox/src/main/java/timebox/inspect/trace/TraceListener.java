package timebox.inspect.trace;

/** Hears what a traced scene's lines do. Scene code that a listener itself causes to run is not reported. */
public interface TraceListener {
    /** A constructor has begun on an object. */
    default void made(Object object, SourceLine line) {}

    /** A line has assigned to a field of an object, or to a static field of a class. */
    default void assigned(Object holder, String field, SourceLine line) {}

    /** A line is about to read a field of an object, or a static field of a class. */
    default void read(Object holder, String field) {}

    /** A line may have changed an object: it has stored into it, or passed it to a method. */
    default void touched(Object object, SourceLine line) {}

    /** A line has got an object whose fields no constructor filled, from {@code Json.read} or {@code clone}. */
    default void received(Object object, SourceLine line) {}

    /** A method of the JDK has returned something for an object, perhaps a view of it, as {@code iterator} does. */
    default void derived(Object result, Object source) {}

    /**
     * A line has made a method reference such as {@code items::clear}, through which any code can change the object.
     */
    default void bound(Object object, SourceLine line) {}

    /**
     * A line is about to pass a name to a method of the API, as {@code changeState("Chase")} does. For {@code pop()} it
     * is "".
     */
    default void named(String method, String name, SourceLine line) {}

    /** The code has entered the {@link Block} with this id. Only a tracer {@link Tracer#withBlocks} reports that. */
    default void entered(int block) {}

    /** A block ends in a conditional jump, so the next that is entered tells which way that went. */
    default void branching(int block) {}
}
