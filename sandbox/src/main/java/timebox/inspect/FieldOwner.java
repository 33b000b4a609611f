package timebox.inspect;

/**
 * The state or the participant that holds a field, and so should save it.
 *
 * @param machine the name of the machine whose state holds the field, or ""
 * @param state the name of that state, or ""
 * @param saveId the save id of that machine or participant, or "" if it has none
 */
public record FieldOwner(String machine, String state, String saveId) {
    static final FieldOwner NONE = new FieldOwner("", "", "");

    public boolean isState() {
        return !machine.isEmpty();
    }

    public boolean isSaved() {
        return !saveId.isEmpty();
    }
}
