package timebox.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static timebox.paint.Pictures.ball;
import static timebox.paint.Pictures.box;
import static timebox.paint.Pictures.figure;

import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.joints.JointType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import timebox.frame.Figure;
import timebox.frame.Look;
import timebox.frame.Overlay;
import timebox.frame.Picture;
import timebox.frame.Sprite;
import timebox.physics.state.Geometry;
import timebox.physics.state.Point;

class PainterTest {
    private static final Viewport VIEW = new Viewport(0, 0, 20, 320, 240);
    private static final Look RED = Look.PLAIN.withColor("#ff0000");
    private static final Look BLUE = Look.PLAIN.withColor("#0000ff");
    private static final String LEFT_HALF_GREEN = "<rect width='1' height='2' fill='#00ff00'/>";

    private final List<String> notices = new ArrayList<>();
    private final Painter painter = new Painter(notices::add);

    @Test
    void shapesCoverThePixelsThatJava2dWouldCover() {
        Random random = new Random(1);
        for (int i = 0; i < 60; i++) {
            float size = 0.3f + 6 * random.nextFloat();
            float x = 16 * random.nextFloat() - 8;
            float angle = i < 6 ? 0 : 7 * random.nextFloat();
            double side = 20 * size;
            BufferedImage ours = new BufferedImage(320, 240, BufferedImage.TYPE_INT_RGB);
            FigureTransform place = FigureTransform.inView(
                    new Pictures()
                            .add(figure("a", BodyType.DYNAMIC, ball(1), RED), x, 0.33f, angle, 1)
                            .build(),
                    0,
                    VIEW);
            Shape shape = new Ellipse2D.Double(-side / 2, -side / 2, side, side);
            if (i % 2 == 0) {
                new Raster(ours).disc(place.x(), place.y(), side / 2, ThemeColors.WHITE, ThemeColors.WHITE, 1.5);
            } else {
                new Raster(ours)
                        .polygon(
                                place.all(FigureTransform.points(box(size, size))),
                                4,
                                ThemeColors.WHITE,
                                ThemeColors.WHITE,
                                1.5);
                shape = shape.getBounds2D();
            }
            BufferedImage theirs = new BufferedImage(320, 240, BufferedImage.TYPE_INT_RGB);
            Graphics2D graphics =
                    Surface.on(theirs, VIEW, Style.standard(false)).graphics();
            AffineTransform turn = AffineTransform.getTranslateInstance(place.x(), place.y());
            turn.rotate(-angle);
            graphics.fill(turn.createTransformedShape(shape));
            int[] a = pixels(ours);
            int[] b = pixels(theirs);
            long off = IntStream.range(0, a.length)
                    .filter(at -> Math.abs((a[at] & 0xff) - (b[at] & 0xff)) > 50)
                    .count();
            assertThat(off).as("pixels that differ, which corners may").isLessThanOrEqualTo(8);
        }
    }

    @Test
    void higherLayerIsInFrontThoughItIsOlderAndHiddenIsNeitherSeenNorHit() {
        Picture picture = new Pictures()
                .add("front", box(2, 2), RED.withLayer(1), 0, 0)
                .add("back", box(4, 4), BLUE, 0, 0)
                .add("hidden", box(4, 4), BLUE.withLayer(2).withVisible(false), 0, 0)
                .build();
        assertThat(colorAt(picture, 0, 0)).isEqualTo(0xff0000);
        assertThat(colorAt(picture, 1.5, 0)).isEqualTo(0x0000ff);
        assertThat(new FigureIndex(picture).at(0, 0, 0).map(Figure::id)).contains("front");
        assertThat(new FigureIndex(picture).at(1.5, 0, 0).map(Figure::id)).contains("back");
        assertThat(new FigureIndex(picture).at(2.2, 0, 0.1)).isEmpty();
    }

    @Test
    void ballShowsItsRotation() {
        Picture up = new Pictures()
                .add(figure("a", BodyType.DYNAMIC, ball(2), RED), 0, 0, (float) Math.PI / 2, 1)
                .build();
        assertThat(colorAt(up, 0, 1)).isNotEqualTo(0xff0000);
        assertThat(colorAt(up, 1, 0)).isEqualTo(0xff0000);
    }

    @Test
    void spriteIsDrawnAndMirrored() {
        assertThat(colorAt(wearing(svg(LEFT_HALF_GREEN), false), -1, 0)).isEqualTo(0x00ff00);
        assertThat(colorAt(wearing(svg(LEFT_HALF_GREEN), true), 1, 0)).isEqualTo(0x00ff00);
        assertThat(colorAt(wearing(svg(LEFT_HALF_GREEN), true), -1, 0)).isNotIn(0x00ff00, 0xff0000);
    }

    @Test
    void ghostOfASpriteIsAnOutlineWithNoneOfItsColours() {
        Picture ghost = wearing(svg(LEFT_HALF_GREEN), false);
        Picture empty = new Pictures().sprite("s", ghost.sprites().get("s")).build();
        int[] pixels = paint(empty, 0, Highlights.NONE.withGhost(ghost));
        int middle = 110 * VIEW.width() + 160;
        assertThat(pixels[middle + 1]).isEqualTo(ThemeColors.LIGHT.ghost());
        assertThat(Arrays.stream(pixels)
                        .filter(color -> (color >> 8 & 0xff) > Math.max(color & 0xff, color >> 16 & 0xff)))
                .as("green pixels")
                .isEmpty();
        assertThat(pixels[middle + 39]).isEqualTo(ThemeColors.LIGHT.paper());
    }

    @Test
    void spriteThatOnlyTheGhostHasIsTaggedAndCrossedOut() {
        Picture ghost = wearing(svg(LEFT_HALF_GREEN), false);
        for (boolean visible : List.of(true, false)) {
            Picture now = new Pictures()
                    .add("a", box(1, 1), RED.withVisible(visible), 5, 0)
                    .build();
            int[] pixels = paint(now, 0, Highlights.NONE.withGhost(ghost));
            assertThat(Arrays.stream(pixels, 0, 75 * VIEW.width())
                            .anyMatch(color -> color == ThemeColors.LIGHT.ghost()))
                    .as("a tag above the ghost")
                    .isTrue();
            assertThat(Arrays.stream(pixels).anyMatch(color -> color == ThemeColors.LIGHT.contact()))
                    .as("a cross")
                    .isEqualTo(!visible);
        }
    }

    @Test
    void labelShrinksToStayOnASmallShape() {
        Picture plain = new Pictures().add("a", box(0.6f, 0.6f), RED, 0, 0).build();
        Picture labelled = new Pictures()
                .add("a", box(0.6f, 0.6f), RED.withLabel("1"), 0, 0)
                .build();
        int[] without = paint(plain, 0, Highlights.NONE);
        int[] with = paint(labelled, 0, Highlights.NONE);
        assertThat(Arrays.mismatch(without, with) / VIEW.width())
                .as("the label's top row")
                .isBetween(114, 126);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "not svg", "<svg", "<!DOCTYPE svg [<!ENTITY a 'b'>]><svg/>"})
    void badSpriteFallsBackToTheShapesWithOneNotice(String text) {
        assertThat(colorAt(wearing(text, false), -1, 0)).isEqualTo(0xff0000);
        assertThat(colorAt(wearing(text, false), 1, 0)).isEqualTo(0xff0000);
        assertThat(notices).singleElement().asString().startsWith("The sprite \"s\" cannot be drawn: its ");
    }

    @Test
    void imageEmbeddedInASpriteIsDrawn() throws IOException {
        BufferedImage green = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        green.setRGB(0, 0, 0x00ff00);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(green, "png", png);
        String address = "data:image/png;base64,"
                + Base64.getMimeEncoder(16, new byte[] {'\n'}).encodeToString(png.toByteArray());
        for (String link : List.of("href", "xlink:href")) {
            assertThat(colorAt(
                            wearing(svg("<image width='2' height='2' " + link + "='" + address + "'/>"), false), -1, 0))
                    .isEqualTo(0x00ff00);
        }
        assertThat(notices).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"data:image/png;base64,AAAA", "data:image/webp;base64,AAAA", "cat.png"})
    void imageThatCannotBeDrawnIsNotLeftOutInSilence(String address) {
        assertThat(colorAt(wearing(svg("<image width='2' height='2' href='" + address + "'/>"), false), -1, 0))
                .isEqualTo(0xff0000);
        assertThat(notices).singleElement().asString().contains("cannot be drawn", "image");
    }

    @Test
    void spriteLoadsNoFile(@TempDir Path folder) throws IOException {
        BufferedImage green = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        green.setRGB(0, 0, 0x00ff00);
        Path png = folder.resolve("green.png");
        ImageIO.write(green, "png", png.toFile());
        Path other = Files.writeString(folder.resolve("other.svg"), svg("<g id='a'>" + LEFT_HALF_GREEN + "</g>"));
        Path type = Files.writeString(folder.resolve("type.dtd"), "<!ATTLIST rect fill CDATA '#00ff00'>");
        for (String text : List.of(
                svg("<image width='2' height='2' href='" + png.toUri() + "'/>"),
                svg("<use href='" + other.toUri() + "#a'/>"),
                "<!DOCTYPE svg SYSTEM '" + type.toUri() + "'>" + svg("<rect width='2' height='2'/>"))) {
            assertThat(colorAt(wearing(text, false), -1, 0)).as(text).isNotEqualTo(0x00ff00);
        }
    }

    @Test
    void effectFiredTwiceCoversTwiceAsMuchAndThenGoes() {
        Overlay.Popup shout = new Overlay.Popup("shout", 10, Point.ZERO);
        long once = popupPixels(List.of(shout), 10);
        assertThat(once).isGreaterThan(500);
        assertThat(popupPixels(List.of(shout, shout), 10)).isEqualTo(2 * once);
        assertThat(popupPixels(List.of(shout), 10 + Overlay.Popup.TICKS)).isZero();
    }

    @Test
    void eachMarkShowsButAGhostThatAgreesDoesNot() {
        Picture now = new Pictures().add("a", box(1, 1), RED, 0, 0).build();
        Picture then = new Pictures()
                .add("gone", box(1, 1), RED.withVisible(false), 0, 0)
                .add("a", box(1, 1), RED, -2, 0)
                .build();
        int[] plain = paint(now, 0, Highlights.NONE);
        assertThat(paint(now, 0, Highlights.NONE.withGhost(now).withSelected("absent")))
                .isEqualTo(plain);
        for (Highlights marks : List.of(
                Highlights.NONE.withGhost(then),
                Highlights.NONE.withPrevious(then),
                Highlights.NONE.withTrails(List.of(then)),
                Highlights.NONE.withContacts(List.of(Point.ZERO)),
                Highlights.NONE.withSelected("a"))) {
            assertThat(Arrays.equals(paint(now, 0, marks), plain))
                    .as("%s", marks)
                    .isFalse();
        }
    }

    @Test
    void fitDoesNotChaseAFallingBodyButKeepsAWalkerInView() {
        AutoFit framing = new AutoFit();
        Figure walker = figure("walker", BodyType.KINEMATIC, box(1, 1), RED);
        framing.follow(new Pictures()
                .add("stone", ball(1), RED, 0, 0)
                .add(walker, 0, 0, 0, 1)
                .build());
        framing.follow(new Pictures()
                .add("stone", ball(1), RED, 0, -5000)
                .add(walker, 20, 0, 0, 1)
                .build());
        Viewport view = framing.viewport(320, 240);
        assertThat(view.pixelX(20.5)).isBetween(280.0, 320.0);
        assertThat(view.pixelY(0)).isBetween(0.0, 240.0);
    }

    @Test
    @Timeout(120)
    void oddValuesNeitherThrowNorHang() {
        float[] finite = {0, 1, -1, 1e-30f, 3000, 1e9f, -1e20f, Float.MAX_VALUE};
        float[] any = {0, 1, 1, -1, 1e-30f, 400, 1e9f, Float.MAX_VALUE, Float.NaN, Float.NEGATIVE_INFINITY};
        Random random = new Random(2);
        Supplier<Float> odd = () -> any[random.nextInt(any.length)];
        Supplier<Point> point =
                () -> new Point(finite[random.nextInt(finite.length)], finite[random.nextInt(finite.length)]);
        Picture before = new Pictures().build();
        for (int round = 0; round < 150; round++) {
            Pictures pictures =
                    new Pictures().sprite("s", new Sprite(round % 2 == 0 ? 1e-20f : 1e30f, 1, svg(LEFT_HALF_GREEN)));
            List<Overlay.Link> links = new ArrayList<>();
            for (JointType type : JointType.values()) {
                List<Geometry> shapes = List.of(
                        box(1, 1e9f),
                        box(1, 1),
                        ball(1e30f),
                        ball(1),
                        new Geometry.Edge(point.get(), point.get(), null, null));
                Figure.Part part = new Figure.Part(shapes.get(random.nextInt(shapes.size())), random.nextBoolean());
                Look look = RED.withLabel("\ud83d x".repeat(random.nextInt(3) * 100))
                        .withSprite(List.of("", "s", "absent").get(random.nextInt(3)));
                pictures.add(
                        new Figure(
                                "b" + random.nextInt(9),
                                BodyType.DYNAMIC,
                                round % 7 == 0 ? List.of() : List.of(part),
                                look),
                        odd.get(),
                        odd.get(),
                        odd.get(),
                        odd.get());
                links.add(new Overlay.Link(
                        "j",
                        type,
                        Stream.generate(() -> new Overlay.Anchor(
                                        random.nextBoolean() ? "" : "b" + random.nextInt(12), point.get()))
                                .limit(random.nextInt(5))
                                .toList()));
            }
            List<Overlay.Popup> popups =
                    List.of(new Overlay.Popup("", 0, point.get()), new Overlay.Popup("x", Long.MIN_VALUE, null));
            Overlay.Pull drag = new Overlay.Pull(new Overlay.Anchor("b1", point.get()), point.get());
            Picture picture = pictures.overlay(new Overlay(
                            links,
                            popups,
                            "w".repeat(9999),
                            new Overlay.Camera(point.get(), odd.get(), odd.get()),
                            drag))
                    .build();
            AutoFit framing = new AutoFit();
            framing.follow(picture);
            Viewport view = round % 2 == 0 ? VIEW : framing.viewport(round, 90);
            Highlights marks = new Highlights("b2", before, before, List.of(point.get()), List.of(before));
            assertThat(painter.paint(picture, 0, view, Style.standard(true), marks)
                            .getWidth())
                    .isEqualTo(view.width());
            new FigureIndex(picture)
                    .at(0, 0, 1)
                    .ifPresent(hit -> assertThat(picture.figures()).contains(hit));
            before = picture;
        }
    }

    private long popupPixels(List<Overlay.Popup> popups, long tick) {
        Picture picture = new Pictures()
                .overlay(new Overlay(List.of(), popups, "", null, null))
                .build();
        return Arrays.stream(paint(picture, tick, Highlights.NONE))
                .filter(color -> color == ThemeColors.EFFECT)
                .count();
    }

    private static String svg(String content) {
        return "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'>" + content + "</svg>";
    }

    private static Picture wearing(String svg, boolean mirrored) {
        return new Pictures()
                .sprite("s", new Sprite(4, 4, svg))
                .add("a", box(4, 4), RED.withSprite("s").withMirrored(mirrored), 0, 0)
                .build();
    }

    private int colorAt(Picture picture, double x, double y) {
        return paint(picture, 0, Highlights.NONE)[((int) VIEW.pixelY(y)) * VIEW.width() + (int) VIEW.pixelX(x)]
                & 0xffffff;
    }

    private int[] paint(Picture picture, long tick, Highlights marks) {
        return pixels(painter.paint(picture, tick, VIEW, Style.standard(false), marks));
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
