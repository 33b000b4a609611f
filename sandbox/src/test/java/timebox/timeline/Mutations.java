package timebox.timeline;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import timebox.json.JsonBytes;
import timebox.json.JsonPrinter;
import timebox.json.JsonText;
import timebox.save.Zlib;

/** Seeded damage to bytes, to JSON and to the parts of a recording. */
final class Mutations {
    private static final List<String> ODD_VALUES = List.of(
            "null",
            "true",
            "0",
            "-1",
            "3",
            "0.5",
            "1e-30",
            "1e9",
            "-3e38",
            "9223372036854775807",
            "2147483647",
            "\"\"",
            "\"NaN\"",
            "\"Infinity\"",
            "\"STATIC\"",
            "\"GEAR\"",
            "[]",
            "{}",
            "[0, 0]",
            "[1e30, 1e30]",
            "[null]");

    private record Place(JsonElement value, Consumer<JsonElement> set, Runnable remove) {}

    private final RandomGenerator random;

    Mutations(long seed) {
        random = new SplittableRandom(seed);
    }

    byte[] ofBytes(byte[] whole) {
        byte[] bytes = Arrays.copyOf(whole, random.nextInt(8) == 0 ? random.nextInt(whole.length) + 1 : whole.length);
        int at = random.nextInt(bytes.length);
        if (random.nextInt(4) == 0) {
            Arrays.fill(bytes, at, Math.min(bytes.length, at + 9), (byte) -1);
        } else {
            bytes[at] ^= (byte) (1 << random.nextInt(8));
        }
        return bytes;
    }

    /** Leaves well-formed JSON, with a value dropped, or replaced by an odd one or by another from the same text. */
    byte[] ofJson(byte[] text) {
        JsonElement root = JsonText.parse(JsonBytes.decode(text));
        List<Place> places = new ArrayList<>();
        collect(root, places);
        Place place = pick(places);
        switch (random.nextInt(5)) {
            case 0 -> place.remove().run();
            case 1, 2 ->
                place.set()
                        .accept(pick(places.stream()
                                        .map(Place::value)
                                        .filter(other -> kindOf(other) == kindOf(place.value()))
                                        .toList())
                                .deepCopy());
            default -> place.set().accept(JsonText.parse(pick(ODD_VALUES)));
        }
        return JsonPrinter.pretty(root).getBytes(StandardCharsets.UTF_8);
    }

    /** Damages one part, and packs it again with true checksums, so that the damage gets past those. */
    byte[] ofRecording(Map<String, byte[]> whole) throws IOException {
        Map<String, byte[]> parts = new LinkedHashMap<>(whole);
        String name = pick(List.copyOf(parts.keySet()));
        byte[] part = parts.get(name);
        if (random.nextInt(20) == 0) {
            parts.remove(name);
        } else if (name.endsWith(".json") || name.endsWith(".checksums")) {
            parts.put(name, ofContent(part));
        } else {
            parts.put(name, Zlib.deflate(ofContent(Zlib.inflate(part))));
        }
        return zip(parts);
    }

    static Map<String, byte[]> unzip(Path file) throws IOException {
        Map<String, byte[]> parts = new LinkedHashMap<>();
        try (ZipFile zip = new ZipFile(file.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                parts.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
            }
        }
        return parts;
    }

    static byte[] zip(Map<String, byte[]> parts) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue());
            }
        }
        return bytes.toByteArray();
    }

    private byte[] ofContent(byte[] bytes) {
        return bytes[0] == '{' && bytes[1] <= '"' ? ofJson(bytes) : ofBytes(bytes);
    }

    private static int kindOf(JsonElement value) {
        if (value instanceof JsonPrimitive primitive) {
            return primitive.isString() ? -1 : -2;
        }
        return value instanceof JsonObject object ? object.keySet().hashCode() : -3;
    }

    private static void collect(JsonElement parent, List<Place> places) {
        if (parent instanceof JsonObject object) {
            object.asMap().forEach((key, value) -> {
                places.add(new Place(value, other -> object.add(key, other), () -> object.remove(key)));
                collect(value, places);
            });
        } else if (parent instanceof JsonArray array) {
            IntStream.range(0, array.size()).forEach(i -> {
                places.add(new Place(array.get(i), other -> array.set(i, other), () -> array.remove(i)));
                collect(array.get(i), places);
            });
        }
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
