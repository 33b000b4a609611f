package timebox.session;

/** What the side of the window can show. */
public enum Panel {
    INSPECTOR,
    SAVE,
    FIELDS,
    CODE,
    AUDIT,
    /** What a pitfall's fix changes. */
    FIX,
    NONE;

    /** Returns whether it is one of those that take turns beneath the inspector. */
    public boolean isTab() {
        return this != INSPECTOR && this != FIX && this != NONE;
    }
}
