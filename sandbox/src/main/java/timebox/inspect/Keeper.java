package timebox.inspect;

/**
 * Whose job it is to save a field.
 *
 * @param machine the name of the machine whose state holds the field, or ""
 * @param state the name of that state, or ""
 * @param saveId that of the machine or the participant that holds it, or "" if nothing that is saved does
 */
public record Keeper(String machine, String state, String saveId) {
    static final Keeper NOBODY = new Keeper("", "", "");
}
