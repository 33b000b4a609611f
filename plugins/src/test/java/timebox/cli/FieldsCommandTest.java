package timebox.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FieldsCommandTest {
    private static final String SHOP = """
            import java.util.*;
            import org.jbox2d.common.Vec2;
            import timebox.api.*;

            public class Shop implements ScenePlugin {
                static long opened;
                static class Never { static int count = 1 / Integer.parseInt("0"); }
                static class Guest {
                    double coins;
                    Guest next;
                    @Override public String toString() { throw new IllegalStateException(); }
                    @Override public int hashCode() { throw new IllegalStateException(); }
                }
                static class Till { int total; transient int cache; }

                final List<String> stock = new ArrayList<>();
                final Map<String, List<Integer>> sales = new HashMap<>();
                final Set<String> seen = new TreeSet<>();
                final Map<String, Integer> prices = new TreeMap<>(Map.of("fig", 0));
                final long[][] grid = new long[2][2];
                final Vec2 aim = new Vec2();
                final List<Guest> guests = List.of(new Guest(), new Guest());
                final List<Integer> emptied = new ArrayList<>(List.of(1));
                final List<Integer> queue = new ArrayList<>();
                Guest chain;
                Till till = new Till();
                int forgotten = 7; // first value
                Class<?> unused = Never.class;

                public String id() { return "shop"; }
                public String title() { return "Shop"; }

                public void build(Stage stage) {
                    opened++; // opens
                    stage.button("Queue", () -> {
                        for (int i = 0; i < 5000; i++) queue.add(i); // queues
                        Objects.requireNonNull(this);
                    });
                    guests.get(0).next = guests.get(0);
                    stage.button("Empty", emptied::clear); // empties
                    stage.button("Crowd", () -> {
                        for (int i = 0; i < 1_000_000; i++) { Guest g = new Guest(); g.next = chain; chain = g; }
                    });
                    stage.onTick(() -> {
                        forgotten--; // counts down
                        stock.add("pear"); // adds
                        Iterator<String> first = stock.iterator();
                        first.next();
                        if (stock.size() > 2) first.remove(); // removes
                        sales.computeIfAbsent("pear", k -> new ArrayList<>());
                        sales.get("pear").add(forgotten); // sells
                        List.of("g" + forgotten).forEach(seen::add); // sees
                        for (var entry : prices.entrySet()) entry.setValue(forgotten); // prices
                        grid[1][0] += 2; // stores
                        aim.addLocal(1, 0); // aims
                        guests.get(0).coins += 0.5; // pays first
                        guests.get(1).coins += 2; // pays second
                        till.total++;
                    });
                    stage.saves().register(new SaveParticipant() {
                        public String getSaveId() { return "till"; }
                        public String serializeState() { return Json.write(till); }
                        public void restoreState(String data) {
                            till = Json.read(data, Till.class); // restores
                        }
                    });
                }
            }
            """;

    @TempDir
    static Path folder;

    private static Cli run(String script, Object... options) throws IOException {
        Path scene = Files.writeString(folder.resolve("Shop.java"), SHOP);
        Path steps = Files.writeString(folder.resolve("steps.txt"), script.replace("; ", "\n"));
        return Cli.run(Stream.concat(Stream.of("run", scene, "--script", steps), Stream.of(options))
                .toArray());
    }

    private static JsonObject json(String script, Object... options) throws IOException {
        Cli result = run(
                script, Stream.concat(Stream.of("--json"), Stream.of(options)).toArray());
        assertThat(result.exit()).as(result.err()).isZero();
        return JsonParser.parseString(result.out()).getAsJsonObject();
    }

    /** Returns each change as "tick value comment", where the comment is that of its line. */
    private static List<String> why(String script, String field) throws IOException {
        return json(script, "--why", field).getAsJsonArray("why").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .map(change -> change.get("tick") + " " + change.get("value").getAsString() + " "
                        + SHOP.lines()
                                .toList()
                                .get(change.get("line").getAsInt() - 1)
                                .replaceFirst(".*// ", "")
                        + (change.get("inLoad").getAsBoolean() ? " in a load" : ""))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Shop.forgotten        | 2 4 counts down
            Shop.stock            | 2 ["pear", "pear"] removes
            Shop.sales            | 2 {"pear"=[6, 5, 4]} sells
            Shop.seen             | 2 ["g4", "g5", "g6"] sees
            Shop.prices           | 2 {"fig"=4} prices
            Shop.grid             | 2 [[0, 0], [6, 0]] stores
            scene.grid[1][0]      | 2 6 stores
            Shop.aim              | 2 Vec2(x=3.0, y=0.0) aims
            Shop.Guest.coins      | 2 6.0 pays second
            scene.guests[0].coins | 2 1.5 pays first
            Shop.emptied          | 0 [] empties
            Shop.opened           | 0 1 opens
            """)
    void changeIsPutDownToTheAuthorsLine(String field, String newest) throws IOException {
        assertThat(why("press Empty; play 3", field)).first().isEqualTo(newest);
    }

    @Test
    void loadShowsWhatItRestoredAndWhatItLeftAtItsFirstValue() throws IOException {
        String script = "play 2; save; play 1; load";
        assertThat(why(script, "Shop.forgotten")).startsWith("2 7 first value in a load", "2 4 counts down");
        assertThat(why(script, "Shop.Till.total")).first().isEqualTo("2 2 restores in a load");
    }

    @Test
    void staticFieldOutlastsALoadAndNotARestart() throws IOException {
        assertThat(why("save; load; load", "Shop.opened")).first().isEqualTo("0 3 opens in a load");
        assertThat(why("save; load; restart", "Shop.opened")).first().isEqualTo("0 1 opens in a load");
    }

    @Test
    void valueTooLargeToCompareAtEachWriteIsStillPutDownToItsLine() throws IOException {
        assertThat(why("press Queue; play 1", "Shop.queue").get(0)).endsWith("and 4936 more] queues");
    }

    @Test
    void onlyTheLastHundredChangesAreListed() throws IOException {
        assertThat(why("play 150", "Shop.forgotten")).hasSize(100).endsWith("50 -44 counts down");
    }

    @Test
    void millionObjectsACycleAndAThrowingToStringChangeNothing() throws IOException {
        JsonObject plain = json("press Crowd; play 2");
        JsonObject traced = json("press Crowd; play 2", "--fields");

        assertThat(traced.remove("fields").toString())
                .contains("{\"field\":\"Shop.forgotten\",\"path\":\"scene.forgotten\",\"value\":\"5\"}")
                .doesNotContain("Never.count");
        assertThat(traced).isEqualTo(plain);
    }

    @Test
    void unknownFieldIsRefusedWithTheNearestName() throws IOException {
        Cli misspelt = run("play 1", "--why", "Shop.forgoten");
        assertThat(misspelt.exit()).isEqualTo(2);
        assertThat(misspelt.err()).contains("\"Shop.forgotten\"");
        assertThat(run("play 1", "--why", "coins").err()).contains("\"Shop.Guest.coins\"");
    }
}
