package timebox.api;

/** Colours that colour-blind people can tell apart, on a light or a dark canvas: the set by Okabe and Ito. */
public final class Palette {
    /** Orange. */
    public static final String ORANGE = "#e69f00";

    /** Light blue. */
    public static final String SKY = "#56b4e9";

    /** Bluish green. */
    public static final String GREEN = "#009e73";

    /** Yellow. */
    public static final String YELLOW = "#f0e442";

    /** Dark blue. */
    public static final String BLUE = "#0072b2";

    /** Vermilion. */
    public static final String RED = "#d55e00";

    /** Reddish purple. */
    public static final String PINK = "#cc79a7";

    private Palette() {}
}
