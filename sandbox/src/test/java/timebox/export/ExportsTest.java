package timebox.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import timebox.frame.Frame;
import timebox.frame.Inspection;
import timebox.frame.Look;
import timebox.frame.Picture;
import timebox.paint.Pictures;
import timebox.paint.Viewport;

class ExportsTest {
    private static final ImageSettings SETTINGS = ImageSettings.of(200, 120, false);

    /** A GIF as a viewer shows it. */
    private record Played(BufferedImage lastImage, List<Integer> delays) {}

    @TempDir
    Path folder;

    @Test
    void gifEndsOnItsLastFrameWithTrueColoursAndTakesRealTime() throws IOException {
        Exports.gif(rolling(120), 2, SETTINGS, folder.resolve("a.gif"));
        Played played = play(Files.readAllBytes(folder.resolve("a.gif")));
        assertThat(played.delays()).hasSize(60).containsOnly(3, 4);
        assertThat(played.delays().stream().mapToInt(delay -> delay).sum()).isEqualTo(200);
        int[] seen = pixels(played.lastImage());
        int[] wanted = pixels(new FrameRenderer(SETTINGS, "").render(ClipFrame.plain(118, frame(118, "ball"))));
        assertThat(IntStream.range(0, seen.length)
                        .filter(at -> seen[at] == wanted[at])
                        .count())
                .isGreaterThan(seen.length * 9L / 10);
        for (int shift : new int[] {0, 8, 16}) {
            assertThat(IntStream.range(0, seen.length)
                            .map(at -> Math.abs((seen[at] >> shift & 0xff) - (wanted[at] >> shift & 0xff)))
                            .max()
                            .orElseThrow())
                    .isLessThan(32);
        }
    }

    @Test
    void stillImagesBecomeOneFrameAndFinishedFramesAreNotHeldInMemory() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        BufferedImage image = new BufferedImage(8, 8, BufferedImage.TYPE_INT_ARGB);
        try (GifWriter gif = new GifWriter(bytes)) {
            gif.add(image, 0.5);
            gif.add(image, 0.25);
            image.setRGB(3, 4, 0xff123456);
            gif.add(image, 1);
            assertThat(bytes.size()).isPositive();
            assertThatThrownBy(() -> gif.add(new BufferedImage(9, 8, BufferedImage.TYPE_INT_RGB), 1))
                    .hasMessageContaining("8 by 8");
        }
        Played played = play(bytes.toByteArray());
        assertThat(played.delays()).containsExactly(75, 100);
        assertThat(played.lastImage().getRGB(3, 4)).isEqualTo(0xff123456);
        assertThat(played.lastImage().getRGB(0, 0)).isEqualTo(0xffffffff);
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t1", "=é,\"x\"\n"})
    void labelThatLooksLikeAFormulaStaysTextInAGermanLocale(String label) throws IOException {
        Path file = folder.resolve("a.csv");
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            Exports.csv(still(frame(30, label)), 1, CsvRows.ALL, false, file);
        } finally {
            Locale.setDefault(usual);
        }
        assertThat(CSVParser.parse(Files.readString(file), CSVFormat.RFC4180).getRecords())
                .extracting(row -> row.toList())
                .containsExactly(
                        List.of("tick", "seconds", "kind", "name", "label", "x", "y", "angle", "scale", "value"),
                        List.of("30", "0.5000", "body", "ball", "'" + label, "-2.125", "0.0", "0.0", "1.0", ""),
                        List.of("30", "0.5000", "watch", "'" + label, "", "", "", "", "", "-1234.5"));
    }

    @Test
    void cancelledExportKeepsTheEarlierFileAndLeavesNoOther() throws IOException {
        Path earlier = Files.writeString(folder.resolve("earlier"), "kept");
        for (int ticks : new int[] {0, 10}) {
            Clip cancelled = new Clip(ticks, (every, sink) -> {
                rolling(ticks).frames().play(every, sink);
                throw new CancellationException();
            });
            assertThatThrownBy(() -> Exports.gif(cancelled, 2, SETTINGS, earlier))
                    .isInstanceOf(CancellationException.class);
            assertThatThrownBy(() -> Exports.csv(cancelled, 1, CsvRows.ALL, false, folder.resolve("new")))
                    .isInstanceOf(CancellationException.class);
        }
        assertThat(earlier).hasContent("kept");
        assertThat(folder.toFile().list()).containsExactly("earlier");
    }

    @Test
    void shotCanShowTheViewersOwnView() throws IOException {
        Path file = folder.resolve("a.png");
        Exports.png(still(frame(0, "")), SETTINGS.showing(new Viewport(-4, 0.5, 900, 400, 400)), file);
        assertThat(ImageIO.read(file.toFile()).getRGB(100, 60)).isEqualTo(0xffe69f00);
    }

    private static Clip rolling(int ticks) {
        return new Clip(
                ticks,
                (every, sink) -> IntStream.iterate(0, tick -> tick < ticks, tick -> tick + every)
                        .forEach(tick -> sink.accept(ClipFrame.plain(tick, frame(tick, "ball")))));
    }

    private static Frame frame(int tick, String label) {
        Look look = Look.PLAIN.withColor("#e69f00").withLabel(label);
        Picture picture = new Pictures()
                .add("ball", Pictures.ball(1), look, tick / 16f - 4, 0)
                .camera(0, 0, 10, 6)
                .build();
        Inspection inspection = new Inspection(
                List.of(),
                List.of(),
                List.of(),
                List.of(new Inspection.Watched(label, -1234.5)),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of());
        return new Frame(tick, picture, inspection, List.of());
    }

    private static Played play(byte[] gif) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream in = ImageIO.createImageInputStream(new ByteArrayInputStream(gif))) {
            reader.setInput(in);
            BufferedImage screen =
                    new BufferedImage(reader.getWidth(0), reader.getHeight(0), BufferedImage.TYPE_INT_RGB);
            List<Integer> delays = new ArrayList<>();
            for (int i = 0; i < reader.getNumImages(true); i++) {
                IIOMetadataNode tree =
                        (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
                delays.add(number(tree, "GraphicControlExtension", "delayTime"));
                screen.getGraphics()
                        .drawImage(
                                reader.read(i),
                                number(tree, "ImageDescriptor", "imageLeftPosition"),
                                number(tree, "ImageDescriptor", "imageTopPosition"),
                                null);
            }
            return new Played(screen, delays);
        }
    }

    private static int number(IIOMetadataNode tree, String element, String attribute) {
        return Integer.parseInt(
                ((IIOMetadataNode) tree.getElementsByTagName(element).item(0)).getAttribute(attribute));
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    private static Clip still(Frame frame) {
        return new Clip(0, (every, sink) -> sink.accept(ClipFrame.plain(0, frame)));
    }
}
