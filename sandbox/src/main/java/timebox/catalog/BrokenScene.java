package timebox.catalog;

/**
 * A scene that could not be loaded.
 *
 * @param source the name of its file, or of its class if it has no file
 * @param reason a message that makes sense by itself
 */
public record BrokenScene(String source, String reason) {}
