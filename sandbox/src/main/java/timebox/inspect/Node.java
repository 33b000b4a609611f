package timebox.inspect;

import java.util.List;

/** An object of the scene's, or a container, as it was when a heap was read. */
final class Node implements Value {
    /** The same as that of its counterpart in another run. It follows from where the object was first found. */
    final long id;

    final Shape shape;

    /** The field through which it was first found. */
    final Slot home;

    /** One for each of the shape's parts. */
    final Value[] parts;

    private final Object source;
    private final String typeName;
    private List<Slot> slots = List.of();

    Node(long id, Object source, Shape shape, Slot home, int size) {
        this.id = id;
        this.source = source;
        this.shape = shape;
        this.home = home;
        typeName = shape.typeName(source);
        parts = new Value[size];
    }

    @Override
    public Object source() {
        return source;
    }

    @Override
    public long token() {
        return Value.hash(id, typeName.hashCode());
    }

    boolean hasTypeOf(Node other) {
        return typeName.equals(other.typeName) && shape.kind() == other.shape.kind();
    }

    /** Returns the field that a part is reported as. What is in a container counts as the field that holds it. */
    Slot slot(int part) {
        return slots.isEmpty() ? home : slots.get(part);
    }

    void setSlots(List<Slot> own) {
        slots = own;
    }
}
