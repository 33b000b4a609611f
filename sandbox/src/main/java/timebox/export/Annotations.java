package timebox.export;

/**
 * What an export shows besides the scene.
 *
 * @param caption whether it shows a demo's captions, and waits where the demo does
 * @param cue whether it shows a sign at each save and load
 */
public record Annotations(boolean caption, boolean ghost, boolean cue) {
    static final Annotations NONE = new Annotations(false, false, false);
    public static final Annotations ALL = new Annotations(true, true, true);
}
