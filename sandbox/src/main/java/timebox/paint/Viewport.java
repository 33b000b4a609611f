package timebox.paint;

import java.awt.geom.Rectangle2D;

/**
 * The part of the world that an image shows. The world's y goes up and the image's goes down.
 *
 * @param zoom pixels per metre
 * @param width in pixels, as is the height
 */
public record Viewport(double centreX, double centreY, double zoom, int width, int height) {
    private static final double MIN_ZOOM = 1e-3;
    private static final double MAX_ZOOM = 2e4;

    /** Returns the closest view that shows all of an area of the world. */
    public static Viewport fitting(Rectangle2D area, int width, int height) {
        double zoom = Math.min(width / area.getWidth(), height / area.getHeight());
        return new Viewport(area.getCenterX(), area.getCenterY(), usable(zoom), width, height);
    }

    public double pixelX(double worldX) {
        return width / 2.0 + (worldX - centreX) * zoom;
    }

    public double pixelY(double worldY) {
        return height / 2.0 - (worldY - centreY) * zoom;
    }

    public double worldX(double pixelX) {
        return centreX + (pixelX - width / 2.0) / zoom;
    }

    public double worldY(double pixelY) {
        return centreY - (pixelY - height / 2.0) / zoom;
    }

    /** Returns the view with the world moved by this many pixels. */
    public Viewport panned(double right, double down) {
        return new Viewport(centreX - right / zoom, centreY + down / zoom, zoom, width, height);
    }

    /** Returns the view magnified, with what is under this pixel staying there. */
    public Viewport zoomed(double factor, double x, double y) {
        Viewport closer = new Viewport(worldX(x), worldY(y), usable(zoom * factor), width, height);
        return closer.panned(x - width / 2.0, y - height / 2.0);
    }

    /** Returns a view of another size with the same centre and zoom. */
    public Viewport resized(int newWidth, int newHeight) {
        return new Viewport(centreX, centreY, zoom, newWidth, newHeight);
    }

    /** Returns the closest view of another size that shows all that this one does. */
    public Viewport fittedInto(int newWidth, int newHeight) {
        return fitting(
                new Rectangle2D.Double(worldX(0), worldY(height), width / zoom, height / zoom), newWidth, newHeight);
    }

    /** Returns the same view for a high-resolution display, with its size and zoom multiplied by this factor. */
    public Viewport scaled(double density) {
        return new Viewport(
                centreX, centreY, zoom * density, (int) Math.ceil(width * density), (int) Math.ceil(height * density));
    }

    private static double usable(double zoom) {
        return zoom > MIN_ZOOM ? Math.min(zoom, MAX_ZOOM) : MIN_ZOOM;
    }
}
