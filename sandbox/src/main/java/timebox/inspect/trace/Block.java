package timebox.inspect.trace;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A stretch of a method's code with no branch in it, and what that code does. */
public final class Block {
    /**
     * A call, or a method reference.
     *
     * @param method its class, name and descriptor, such as {@code java/lang/System.nanoTime()J}
     */
    public record Call(String method, SourceLine line) {
        /** Returns text such as {@code System.nanoTime} or {@code new Date}. */
        public String name() {
            String name = method.substring(0, method.indexOf('(')).replaceFirst(".*/", "");
            return name.endsWith(".<init>") ? "new " + name.substring(0, name.indexOf('.')) : name;
        }
    }

    /** A field, by the binary name of the class through which the code names it. */
    public record Member(String className, String name) {}

    final int id;
    final boolean beginsMethod;
    final Set<Member> writes = new LinkedHashSet<>();
    final List<Call> calls = new ArrayList<>();
    final List<SourceLine> valueComparisons = new ArrayList<>();
    final List<SourceLine> casts = new ArrayList<>();
    SourceLine line;
    boolean acts;
    boolean throwsAtEnd;

    Block(int id, SourceLine line, boolean beginsMethod) {
        this.id = id;
        this.line = line;
        this.beginsMethod = beginsMethod;
    }

    /** Returns its place in {@link Tracer#blocks}. */
    public int id() {
        return id;
    }

    /** Returns the line of the first thing that it does, or else the line on which it begins. */
    public SourceLine line() {
        return line;
    }

    public boolean beginsMethod() {
        return beginsMethod;
    }

    /** Returns whether it stores something or makes a call for its effect, and does not end by throwing. */
    public boolean acts() {
        return acts && !throwsAtEnd;
    }

    /** Returns the fields that it assigns to, and those whose array or collection it changes. */
    public Set<Member> writes() {
        return Collections.unmodifiableSet(writes);
    }

    /** Returns its calls. One whose result only picks an element of an array, as in a switch on an enum, is left out. */
    public List<Call> calls() {
        return Collections.unmodifiableList(calls);
    }

    /** Returns the lines on which it casts a fraction to a whole number. */
    public List<SourceLine> casts() {
        return Collections.unmodifiableList(casts);
    }

    /** Returns the lines on which it compares strings or boxed numbers with {@code ==} or {@code !=}. */
    public List<SourceLine> valueComparisons() {
        return Collections.unmodifiableList(valueComparisons);
    }
}
