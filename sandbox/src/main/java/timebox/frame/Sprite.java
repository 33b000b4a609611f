package timebox.frame;

/**
 * An SVG picture, drawn centred on an object at this size in metres. It may come from a file, so it must be treated as
 * untrusted.
 */
public record Sprite(float width, float height, String svg) {
    public Sprite {
        if (!(width > 0 && height > 0) || Float.isInfinite(width + height)) {
            throw new IllegalArgumentException(
                    "A sprite's size must be more than 0, not " + width + " by " + height + ".");
        }
    }
}
