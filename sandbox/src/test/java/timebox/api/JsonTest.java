package timebox.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import org.jbox2d.common.Vec2;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import timebox.testing.TestScene;

class JsonTest {
    private enum Mood {
        CALM,
        CROSS {}
    }

    private sealed interface Job {}

    private record Dig(int depth) implements Job {}

    private record Rest() implements Job {}

    private record Cell(int x, int y) {}

    private record Box<T>(T content) {}

    private record All(
            long big,
            float tiny,
            double none,
            char mark,
            Mood mood,
            String absent,
            List<Job> jobs,
            Map<Cell, Mood> map,
            Map<Integer, Boolean> flags,
            Set<Mood> moods,
            Box<Float> box,
            Vec2 place) {}

    private static final class Plain {
        int[][] grid;
        Deque<String> queue;
        transient int cache;
    }

    @Test
    void bareListIsRefusedRatherThanReadAsOtherTypes() {
        assertThatThrownBy(() -> Json.read(Json.write(List.of(1, 2)), List.class))
                .hasMessageContaining("Save a record that holds the List");
        assertThat(Json.read(Json.write(List.of(1, 2)), int[].class)).containsExactly(1, 2);
        assertThat((Object) Json.read(Json.write(List.of("a")), List.class)).isEqualTo(List.of("a"));
    }

    @Test
    void everyKindOfPlainDataComesBackEqual() {
        All all = new All(
                Long.MAX_VALUE,
                -0f,
                Double.NaN,
                'é',
                Mood.CROSS,
                null,
                List.of(new Dig(2), new Rest()),
                Map.of(new Cell(1, 2), Mood.CALM),
                Map.of(3, true),
                EnumSet.allOf(Mood.class),
                new Box<>(0.1f),
                new Vec2(1, 2));
        assertThat(Json.read(Json.write(all), All.class)).isEqualTo(all);
    }

    @Test
    void plainClassComesBackWithoutItsTransientFields() {
        Plain plain = new Plain();
        plain.grid = new int[][] {{1}, {2, 3}};
        plain.queue = new ArrayDeque<>(List.of("b", "a"));
        plain.cache = 7;

        Plain read = Json.read(Json.write(plain), Plain.class);

        assertThat(read.grid).isEqualTo(plain.grid);
        assertThat(read.queue).containsExactly("b", "a");
        assertThat(read.cache).isZero();
    }

    @Test
    void everyFloatComesBackToTheBit() {
        new SplittableRandom(1)
                .ints(5000)
                .mapToObj(Float::intBitsToFloat)
                .forEach(value ->
                        assertThat(Json.read(Json.write(value), Float.class)).isEqualTo(value));
    }

    @Test
    void textDependsOnNeitherTheJdkNorHashOrder() {
        // Java 17's own Float.toString gives 1.00000003E16 and its Double.toString 1.9999999999999998E23.
        assertThat(Json.write(List.of(Float.valueOf("1e16"), Double.valueOf("2e23"))))
                .isEqualTo("[1.0E16,2.0E23]");
        assertThat(Json.write(Map.of("b", Set.of("y", "x", "z"), "a", "<é>")))
                .isEqualTo("{\"a\":\"<é>\",\"b\":[\"x\",\"y\",\"z\"]}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"x": 1}                   | y is missing
            {"x": 1, "y": 2, "yy": 3}  | yy is not a known key
            {"x": 1, "y": null}        | y is null
            {"x": 1, "y": "2"}         | must be a whole number
            {"x": 1, "y": 3000000000}  | to 2147483647
            """)
    void missingUnknownOrWrongKeyIsRefusedByName(String json, String problem) {
        assertThatThrownBy(() -> Json.read(json, Cell.class))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(problem);
    }

    @Test
    void whatIsNotPlainDataIsRefusedAndNotWrittenAsNothing() {
        Runnable lambda = () -> {};
        List<Object> loop = new ArrayList<>();
        loop.add(loop);
        TestScene scene = new TestScene(stage -> stage.circle("ball", 1).add());
        scene.start();
        for (Object value :
                List.of(lambda, loop, scene.entity("ball"), scene.entity("ball").body(), new Random(1))) {
            assertThatThrownBy(() -> Json.write(new Box<>(value)))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContaining("cannot be written as JSON");
        }
        assertThatThrownBy(() -> Json.write(new Box<>(Optional.of(1))))
                .hasMessageContaining("java.util.Optional is not plain data");
    }
}
