package timebox.paint;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;

/**
 * Draws smooth discs, convex polygons and lines straight into an image's pixels.
 *
 * <p>Java2D takes several times as long, because it is built for any path. Every physics shape is convex, so a row
 * of pixels crosses it once, and how much of a pixel is covered follows from its distance to the rim. The work is
 * bounded by the image's size, however large the shape. Colours are 0xAARRGGBB, and outlines lie inside the rim.
 */
final class Raster {
    private static final int MAX_CORNERS = 8;

    private final int[] pixels;
    private final int width;
    private final int height;

    // Side i of the current polygon: a pixel is normalX * x + normalY * y - offset outside it.
    private final double[] normalX = new double[MAX_CORNERS];
    private final double[] normalY = new double[MAX_CORNERS];
    private final double[] offset = new double[MAX_CORNERS];
    private final double[] run = new double[MAX_CORNERS];
    private final double[] quad = new double[8];

    Raster(BufferedImage image) {
        pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        width = image.getWidth();
        height = image.getHeight();
    }

    /** Fills whole pixels with an opaque colour. */
    void block(int x, int y, int across, int down, int color) {
        for (int row = row(y); row < row((double) y + down); row++) {
            span(row, column(x), column((double) x + across), color);
        }
    }

    void disc(double x, double y, double radius, int fill, int outline, double outlineWidth) {
        double outer = radius + 0.5;
        double inner = Math.max(0, radius - outlineWidth - 0.5);
        if (!(x + outer > 0 && x - outer < width)) {
            return;
        }
        for (int row = row(y - outer + 0.5), end = row(y + outer + 0.5); row < end; row++) {
            double rise = (row + 0.5 - y) * (row + 0.5 - y);
            double reach = Math.sqrt(Math.max(0, outer * outer - rise));
            double solid = Math.sqrt(Math.max(0, inner * inner - rise));
            int solidFrom = column(x - solid + 0.5);
            int solidTo = column(x + solid + 0.5);
            span(row, solidFrom, solidTo, fill);
            for (int column = column(x - reach + 0.5), to = column(x + reach + 0.5); column < to; column++) {
                if (column == solidFrom && solidTo > solidFrom) {
                    column = solidTo - 1;
                } else {
                    double across = column + 0.5 - x;
                    rim(row * width + column, radius - Math.sqrt(across * across + rise), fill, outline, outlineWidth);
                }
            }
        }
    }

    /** Draws a convex polygon from x, y pairs that go around it either way. */
    void polygon(double[] xy, int corners, int fill, int outline, double outlineWidth) {
        double top = Double.POSITIVE_INFINITY;
        double bottom = Double.NEGATIVE_INFINITY;
        double leftmost = Double.POSITIVE_INFINITY;
        double rightmost = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < corners; i++) {
            leftmost = Math.min(leftmost, xy[2 * i]);
            rightmost = Math.max(rightmost, xy[2 * i]);
            top = Math.min(top, xy[2 * i + 1]);
            bottom = Math.max(bottom, xy[2 * i + 1]);
        }
        if (rightmost > -1 && leftmost < width + 1 && bottom > -1 && top < height + 1 && measureSides(xy, corners)) {
            for (int row = row(top), end = row(bottom + 1); row < end; row++) {
                polygonRow(row, corners, leftmost - 0.5, rightmost + 0.5, fill, outline, outlineWidth);
            }
        }
    }

    /** Draws a line with square ends. */
    void line(double x1, double y1, double x2, double y2, double thickness, int color) {
        double share = thickness / 2 / Math.sqrt((x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1));
        double sideX = (y1 - y2) * share;
        double sideY = (x2 - x1) * share;
        quad[0] = x1 + sideX;
        quad[1] = y1 + sideY;
        quad[2] = x2 + sideX;
        quad[3] = y2 + sideY;
        quad[4] = x2 - sideX;
        quad[5] = y2 - sideY;
        quad[6] = x1 - sideX;
        quad[7] = y1 - sideY;
        polygon(quad, 4, color, color, 0);
    }

    /** Draws a line with round ends, which join up when lines follow one another. */
    void stroke(double x1, double y1, double x2, double y2, double thickness, int color) {
        line(x1, y1, x2, y2, thickness, color);
        disc(x1, y1, thickness / 2, color, color, 0);
        disc(x2, y2, thickness / 2, color, color, 0);
    }

    /** Works out the polygon's sides. Returns false if it has no area. */
    private boolean measureSides(double[] xy, int corners) {
        double area = 0;
        for (int i = 2; i < corners; i++) {
            area += (xy[2 * i - 2] - xy[0]) * (xy[2 * i + 1] - xy[1]) - (xy[2 * i - 1] - xy[1]) * (xy[2 * i] - xy[0]);
        }
        for (int i = 0; i < corners; i++) {
            int next = i + 1 == corners ? 0 : i + 1;
            double dx = xy[2 * next] - xy[2 * i];
            double dy = xy[2 * next + 1] - xy[2 * i + 1];
            double outwards = Math.signum(area) / Math.sqrt(dx * dx + dy * dy);
            if (outwards == 0 || !Double.isFinite(outwards)) {
                return false;
            }
            normalX[i] = dy * outwards;
            normalY[i] = -dx * outwards;
            offset[i] = normalX[i] * xy[2 * i] + normalY[i] * xy[2 * i + 1];
            run[i] = 1 / (Math.abs(normalX[i]) < 1e-12 ? 1e-12 : normalX[i]);
        }
        return true;
    }

    private void polygonRow(int row, int sides, double from, double to, int fill, int outline, double outlineWidth) {
        double y = row + 0.5;
        double solidLeft = from;
        double solidRight = to;
        for (int i = 0; i < sides; i++) {
            double room = offset[i] - normalY[i] * y;
            double outer = (room + 0.5) * run[i];
            double inner = (room - 0.5 - outlineWidth) * run[i];
            if (run[i] > 0) {
                to = outer < to ? outer : to;
                solidRight = inner < solidRight ? inner : solidRight;
            } else {
                from = outer > from ? outer : from;
                solidLeft = inner > solidLeft ? inner : solidLeft;
            }
        }
        int solidFrom = column(solidLeft + 0.5);
        int solidTo = column(solidRight + 0.5);
        span(row, solidFrom, solidTo, fill);
        for (int column = column(from + 0.5), end = column(to + 0.5); column < end; column++) {
            if (column == solidFrom && solidTo > solidFrom) {
                column = solidTo - 1;
                continue;
            }
            double depth = Double.MAX_VALUE;
            for (int i = 0; i < sides; i++) {
                depth = Math.min(depth, offset[i] - normalX[i] * (column + 0.5) - normalY[i] * y);
            }
            rim(row * width + column, depth, fill, outline, outlineWidth);
        }
    }

    /** Paints a pixel whose centre is this far inside the rim. */
    private void rim(int at, double depth, int fill, int outline, double outlineWidth) {
        int covered = coverage(depth);
        int filled = coverage(depth - outlineWidth);
        if ((fill & outline) >>> 24 == 0xff) {
            pixels[at] = ThemeColors.mix(ThemeColors.mix(pixels[at], outline, covered), fill, filled);
        } else {
            int under = ThemeColors.mix(pixels[at], fill, filled * (fill >>> 24) / 255);
            pixels[at] = ThemeColors.mix(under, outline, (covered - filled) * (outline >>> 24) / 255);
        }
    }

    private void span(int row, int from, int to, int color) {
        int opacity = color >>> 24;
        if (opacity == 0xff && from < to) {
            Arrays.fill(pixels, row * width + from, row * width + to, color);
        } else if (opacity > 0) {
            for (int at = row * width + from; at < row * width + to; at++) {
                pixels[at] = ThemeColors.mix(pixels[at], color, opacity);
            }
        }
    }

    private static int coverage(double depth) {
        return Math.max(0, Math.min(256, (int) (depth * 256 + 128)));
    }

    private int row(double y) {
        return Math.max(0, Math.min(height, (int) y));
    }

    private int column(double x) {
        return Math.max(0, Math.min(width, (int) x));
    }
}
