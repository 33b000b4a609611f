package timebox.export;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes images of one size as a GIF that loops. It stores only the pixels that change from one image to the
 * next, and its memory does not grow with their number.
 */
public final class GifWriter implements Closeable {
    private static final int SHORTEST_DELAY = 2; // hundredths of a second; browsers slow a shorter one to ten
    private static final int LONGEST_DELAY = 0xffff;

    /** The changed part of an image. It is written at the next change, when its duration is known. */
    private record Patch(int x, int y, BufferedImage image) {}

    private final ImageWriter encoder =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageOutputStream out;
    private @Nullable BufferedImage last;
    private @Nullable Patch pending;
    private double secondsAdded;
    private long hundredthsWritten;

    /** Begins a GIF. Closing it leaves the stream open. */
    public GifWriter(OutputStream stream) throws IOException {
        out = new MemoryCacheImageOutputStream(stream);
        encoder.setOutput(out);
        encoder.prepareWriteSequence(null);
    }

    /** Adds an image, to be shown for a time. The caller may reuse the image afterwards. */
    public void add(BufferedImage image, double seconds) throws IOException {
        if (last != null && (image.getWidth() != last.getWidth() || image.getHeight() != last.getHeight())) {
            throw new IllegalArgumentException("All images of a GIF must be " + last.getWidth() + " by "
                    + last.getHeight() + ", as its first is.");
        }
        BufferedImage copy = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = copy.createGraphics();
        graphics.drawImage(image, 0, 0, Color.WHITE, null);
        graphics.dispose();
        Patch patch = difference(last == null ? null : pixels(last), pixels(copy), copy.getWidth());
        if (patch != null) {
            writePending();
            pending = patch;
        }
        last = copy;
        secondsAdded += seconds;
    }

    @Override
    public void close() throws IOException {
        try (out) {
            writePending();
            encoder.endWriteSequence();
        } finally {
            encoder.dispose();
        }
    }

    private static @Nullable Patch difference(int @Nullable [] before, int[] after, int width) {
        int[] changed = IntStream.range(0, after.length)
                .filter(at -> before == null || before[at] != after[at])
                .toArray();
        if (changed.length == 0) {
            return null;
        }
        IntSummaryStatistics columns =
                Arrays.stream(changed).map(at -> at % width).summaryStatistics();
        int left = columns.getMin();
        int top = changed[0] / width;
        int across = columns.getMax() - left + 1;
        GifPalette palette =
                new GifPalette(Arrays.stream(changed).map(at -> after[at]).toArray());
        BufferedImage image = new BufferedImage(
                across,
                changed[changed.length - 1] / width - top + 1,
                BufferedImage.TYPE_BYTE_INDEXED,
                palette.model());
        byte[] entries = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        for (int at : changed) {
            entries[(at / width - top) * across + at % width - left] = palette.entryOf(after[at]);
        }
        return new Patch(left, top, image);
    }

    private void writePending() throws IOException {
        Patch patch = pending;
        if (patch == null) {
            return;
        }
        pending = null;
        // Rounding the running total, and not each delay, keeps the speed right.
        long delay = Math.max(SHORTEST_DELAY, Math.round(secondsAdded * 100) - hundredthsWritten);
        ImageWriteParam settings = encoder.getDefaultWriteParam();
        settings.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        IIOMetadata metadata = encoder.getDefaultImageMetadata(new ImageTypeSpecifier(patch.image()), settings);
        IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        child(
                root,
                "ImageDescriptor",
                Map.of(
                        "imageLeftPosition",
                        patch.x(),
                        "imageTopPosition",
                        patch.y(),
                        "imageWidth",
                        patch.image().getWidth(),
                        "imageHeight",
                        patch.image().getHeight(),
                        "interlaceFlag",
                        "FALSE"));
        child(
                root,
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        "doNotDispose",
                        "userInputFlag",
                        "FALSE",
                        "transparentColorFlag",
                        "TRUE",
                        "transparentColorIndex",
                        GifPalette.UNCHANGED,
                        "delayTime",
                        Math.min(delay, LONGEST_DELAY)));
        if (hundredthsWritten == 0) {
            IIOMetadataNode extensions = child(root, "ApplicationExtensions", Map.of());
            byte[] loopForEver = {1, 0, 0};
            child(extensions, "ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"))
                    .setUserObject(loopForEver);
        }
        metadata.mergeTree(root.getNodeName(), root);
        encoder.writeToSequence(new IIOImage(patch.image(), null, metadata), settings);
        out.flush();
        hundredthsWritten += delay;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name, Map<String, Object> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
        parent.appendChild(node);
        return node;
    }

    private static int[] pixels(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }
}
