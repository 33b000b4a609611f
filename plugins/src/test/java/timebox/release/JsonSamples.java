package timebox.release;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;
import org.jbox2d.collision.AABB;
import org.jbox2d.common.Transform;
import org.jbox2d.common.Vec2;
import org.jbox2d.common.Vec3;
import org.jbox2d.dynamics.BodyType;
import timebox.api.Key;
import timebox.api.LoadOrder;
import timebox.api.Tween;

/** A value of every kind that {@code Json.write} takes, by name. */
@SuppressWarnings({"UnusedVariable", "UnnecessaryStringBuilder"}) // Json.write reads the values by reflection.
final class JsonSamples {
    private enum Mood {
        CALM,
        CROSS {}
    }

    private sealed interface Job {}

    private record Dig(int depth) implements Job {}

    private record Rest() implements Job {}

    private record Cell(int x, int y) {}

    private record Box<T>(T content) {}

    private record Plan(Job first, List<Job> later, Map<String, Job> byName, Job absent) {}

    private record Primitives(boolean on, byte b, short s, int i, long l, float f, double d, char c) {}

    private static class Animal {
        static int count = 3;
        String name = "Rex";
        transient int cache = 7;
    }

    private static final class Dog extends Animal {
        float speed = 0.1f;
    }

    private static final class Kennel {
        Animal resident = new Dog();
        List<Animal> visitors = List.of(new Dog(), new Animal());
        Object anything = 1.5f;
        Number amount = 0.1f;
        int[][] grid = {{1}, {2, 3}};
        Set<String> hashed = new HashSet<>(List.of("pear", "fig", "apple"));
        String absent;
    }

    private final class Inner {
        boolean early = values.isEmpty();
    }

    private final Map<String, Object> values = new LinkedHashMap<>();

    static Map<String, Object> all() {
        JsonSamples samples = new JsonSamples();
        samples.addScalars();
        samples.addContainers();
        samples.addObjects();
        return samples.values;
    }

    private void addScalars() {
        values.put("null", null);
        values.put("booleans", List.of(true, false));
        values.put("whole numbers", List.of((byte) -128, (short) 300, Integer.MIN_VALUE, Long.MAX_VALUE));
        values.put("float", 0.1f);
        values.put("floats", floats("0", "-0", "1", "0.3", "0.001", "1e-4", "1e7", "1e16", "1.4e-45", "3.4028235e38"));
        values.put("floats that are not finite", floats("NaN", "Infinity", "-Infinity"));
        values.put("doubles", List.of(0.0, -0.0, 0.1, 1e7, Double.valueOf("2e23"), Double.MIN_VALUE, Double.MAX_VALUE));
        values.put("doubles that are not finite", List.of(Double.NaN, Double.NEGATIVE_INFINITY));
        values.put("big numbers", List.of(new BigDecimal("1.10"), new BigDecimal("1e30"), BigInteger.TEN.pow(30)));
        values.put("characters", List.of('a', 'é', '"', '\0'));
        values.put("empty text", "");
        values.put("text", "<a href='x'>&= é 世界 \ud83c\udf4e /");
        values.put("text with escapes", "\" \\ \n \r \t \b \f \u0001 \u007f \u2028 \u2029");
        values.put("half a surrogate pair", "\ud83c");
        values.put("enums", List.of(Mood.CALM, Mood.CROSS, Key.SPACE, LoadOrder.HOLDERS_FIRST, BodyType.DYNAMIC));
        values.put("atomics", List.of(new AtomicInteger(1), new AtomicLong(2), new AtomicBoolean(true)));
        values.put("JDK values", List.of(new UUID(1, 2), URI.create("a:b"), Locale.UK, new StringBuilder("x")));
    }

    private void addContainers() {
        List<String> fruit = List.of("pear", "fig", "apple");
        Map<String, Integer> counts = new LinkedHashMap<>();
        fruit.forEach(name -> counts.put(name, name.length()));
        values.put("arrays of primitives", List.of(new int[] {1}, new long[] {2}, new byte[] {-3}, new short[] {4}));
        values.put("arrays of reals", List.of(new float[] {0.1f, Float.NaN}, new double[] {0.1}));
        values.put("other arrays", List.of(new boolean[] {true}, new char[] {'x'}, new String[] {"a", null}));
        values.put("array of records", new Job[] {new Dig(1), new Rest()});
        values.put("atomic array", new AtomicIntegerArray(2));
        values.put("BitSet", BitSet.valueOf(new long[] {5}));
        values.put("empty containers", List.of(List.of(), Set.of(), Map.of(), new int[0]));
        values.put("list with null", Arrays.asList(1, null));
        values.put("ArrayDeque", new ArrayDeque<>(fruit));
        values.put("PriorityQueue", new PriorityQueue<>(fruit));
        values.put("HashSet", new HashSet<>(fruit));
        values.put("Set.of numbers", Set.of(10, 9, 100, -1));
        values.put("Set.of records", Set.of(new Cell(2, 1), new Cell(1, 2)));
        values.put("LinkedHashSet", new LinkedHashSet<>(fruit));
        values.put("TreeSet", new TreeSet<>(fruit).descendingSet());
        values.put("EnumSet", EnumSet.of(Key.UP, Key.DOWN, Key.SPACE));
        values.put("unmodifiable set", Collections.unmodifiableSet(new LinkedHashSet<>(fruit)));
        values.put("HashMap", new HashMap<>(counts));
        values.put("ConcurrentHashMap", new ConcurrentHashMap<>(counts));
        values.put("LinkedHashMap", counts);
        values.put("TreeMap", new TreeMap<>(counts).descendingMap());
        values.put("EnumMap", new EnumMap<>(Map.of(Key.UP, 1, Key.DOWN, 2)));
        values.put("maps with scalar keys", List.of(Map.of(10, 1, 9, 2), Map.of(0.1f, 1), Map.of(true, 1)));
        values.put("map with record keys", Map.of(new Cell(2, 1), Mood.CALM, new Cell(1, 2), Mood.CROSS));
        values.put("map with null", Collections.singletonMap("a", null));
    }

    private void addObjects() {
        record Local(int x) {}
        values.put("record", new Primitives(true, (byte) 1, (short) 2, 3, 4, 0.1f, 0.1, 'c'));
        values.put("local record", new Local(1));
        values.put("generic record", new Box<>(new Box<>(0.1f)));
        values.put("record of a sealed interface", new Dig(2));
        values.put("sealed components", new Plan(new Rest(), List.of(new Dig(1)), Map.of("a", new Dig(3)), null));
        values.put("subclass", new Dog());
        values.put("class", new Kennel());
        values.put("inner class", new Inner());
        values.put("Object", new Object());
        values.put("JBox2D's values", List.of(new Vec2(0.1f, 2), new Vec3(1, 2, 3), new Transform(), new AABB()));
        Tween tween = new Tween(3);
        tween.advance(1);
        values.put("Tween", tween);
    }

    private static List<Float> floats(String... texts) {
        return Arrays.stream(texts).map(Float::valueOf).toList();
    }
}
