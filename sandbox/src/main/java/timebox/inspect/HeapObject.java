package timebox.inspect;

import java.util.List;
import timebox.author.AuthorCode;

/** One of the scene's objects or containers, with what it held when the heap was read. */
final class HeapObject implements Value {
    /** Worked out from where the object was first found, so the matching object of another run has the same id. */
    final long id;

    final Layout layout;

    /** The field through which it was first found. */
    final FieldLocation foundIn;

    /** The values of its fields, or its elements. */
    final Value[] parts;

    private final Object source;
    private final String typeName;
    private List<FieldLocation> locations = List.of();

    HeapObject(long id, Object source, Layout layout, FieldLocation foundIn, int size) {
        this.id = id;
        this.source = source;
        this.layout = layout;
        this.foundIn = foundIn;
        typeName = layout.typeName(source);
        parts = new Value[size];
    }

    @Override
    public Object source() {
        return source;
    }

    @Override
    public long fingerprint() {
        return Value.hash(id, typeName.hashCode());
    }

    boolean hasTypeOf(HeapObject other) {
        return typeName.equals(other.typeName) && layout.kind() == other.layout.kind();
    }

    /** Returns whether this is a record in which the engine keeps one of the scene's callbacks. */
    boolean isEngineWrapper() {
        return layout.kind() == Layout.Kind.RECORD && AuthorCode.isInternal(source.getClass());
    }

    /**
     * Returns the field under which a part is reported. An element is reported under the field that holds its
     * container.
     */
    FieldLocation location(int part) {
        return locations.isEmpty() ? foundIn : locations.get(part);
    }

    void setLocations(List<FieldLocation> own) {
        locations = own;
    }
}
