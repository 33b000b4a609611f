package timebox.paint;

/** The sign that a save or a load has just happened. {@link MarginPainter} draws it. */
public enum Cue {
    SAVED("Saved", 0xff007a5a),
    LOADED("Loaded", 0xffc2410c);

    /** How long a cue is shown: a second and a quarter. */
    public static final int TICKS = 75;

    private final String word;
    private final int color;

    Cue(String word, int color) {
        this.word = word;
        this.color = color;
    }

    public String word() {
        return word;
    }

    int color() {
        return color;
    }
}
