package timebox.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import timebox.catalog.ScenePlayer;
import timebox.inspect.FieldChange;
import timebox.inspect.FieldChoice;
import timebox.inspect.FieldName;
import timebox.inspect.FieldRow;
import timebox.inspect.FieldTable;
import timebox.inspect.SceneObjects;
import timebox.inspect.history.FieldChanges;
import timebox.inspect.history.Leg;
import timebox.inspect.history.TracedReplay;
import timebox.inspect.trace.SourceLine;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.save.SaveDocument;
import timebox.script.Step;
import timebox.timeline.Progress;
import timebox.timeline.TakePlayer;

/** The options of {@code run} that show the scene's fields, which are found by playing the run again. */
final class FieldOptions {
    private static final int MOST_CHANGES = 100;

    /** What {@code --json} prints of a field. Scripts rely on these names, and on those of {@link Change}. */
    record Field(String field, String path, String value) {}

    record Change(long tick, String value, String file, int line, boolean inLoad) {}

    /** Either list is null unless its option was given. */
    record Answer(@Nullable List<Field> fields, @Nullable List<Change> why) {}

    @Option(names = "--fields", description = "Prints the fields of the scene's own objects at the end, saved or not.")
    private boolean fields;

    @Option(
            names = "--why",
            paramLabel = "FIELD",
            description =
                    "Prints the last hundred changes of a field, each with its line. Give a name or a path from --fields.")
    private @Nullable String why;

    private final List<Leg> legs = new ArrayList<>();
    private boolean restarted = true;

    /** Keeps each run that a load replaces. Call it before playing. */
    void follow(ScenePlayer player) {
        if (fields || why != null) {
            player.addListener(new ScenePlayer.Listener() {
                @Override
                public void beforeReplace() {
                    addLeg(player);
                }

                @Override
                public void loaded(SaveDocument save, Step.Load step, TakePlayer interrupted) {
                    restarted = step.restart();
                }
            });
        }
    }

    Answer answer(ScenePlayer player, Terminal terminal) {
        if (!fields && why == null) {
            return new Answer(null, null);
        }
        addLeg(player);
        TracedReplay replay = new TracedReplay(legs, new TracedReplay.Observer() {});
        FieldTable table = Terminal.withoutOutput(() -> {
            replay.playToEnd(Progress.NONE);
            return FieldTable.read(replay.objects(), FieldTable.Limits.IN_FULL, FieldTable.EMPTY);
        });
        if (!replay.warning().isEmpty()) {
            terminal.notice(replay.warning());
        }
        if (fields && !table.isComplete()) {
            terminal.notice("The scene holds more than can be listed. The fields nearest to its states come first.");
        }
        return new Answer(
                fields
                        ? rowsOf(table)
                                .map(row -> new Field(row.field().text(), row.path(), row.value()))
                                .toList()
                        : null,
                why == null ? null : changes(choose(why.strip(), table, replay.objects())));
    }

    void print(Answer answer, PrintWriter out) {
        if (answer.fields() != null) {
            out.println(answer.fields().isEmpty() ? "The scene has no fields." : "Fields:");
            answer.fields()
                    .forEach(field ->
                            out.println("  " + field.field() + " = " + field.value() + "  (" + field.path() + ")"));
        }
        if (answer.why() != null) {
            out.println(answer.why().isEmpty() ? why + " has never changed." : "Changes of " + why + ", newest first:");
            for (Change change : answer.why()) {
                String place = change.line() > 0 ? change.file() + ":" + change.line() : change.file();
                out.println("  tick " + change.tick() + "  " + change.value() + "  "
                        + (place.isEmpty() ? SourceLine.UNKNOWN.text() : place)
                        + (change.inLoad() ? ", in a load" : ""));
            }
        }
    }

    private void addLeg(ScenePlayer player) {
        legs.add(new Leg(player.scene(), player.player().take(), restarted));
        restarted = false;
    }

    private static Stream<FieldRow> rowsOf(FieldTable table) {
        return table.rows().stream().filter(row -> row.kind() == FieldRow.Kind.FIELD);
    }

    private static FieldChoice choose(String name, FieldTable table, SceneObjects objects) {
        List<FieldName> names = rowsOf(table).map(FieldRow::field).distinct().toList();
        return names.stream()
                .filter(field -> field.text().equals(name))
                .findFirst()
                .<FieldChoice>map(FieldChoice.All::new)
                .or(() -> table.choose(name))
                .or(() -> objects.declares(name)
                        ? Optional.of(new FieldChoice.All(new FieldName(FieldName.Kind.FIELD, name)))
                        : Optional.empty())
                .orElseThrow(
                        () -> unknown(name, names.stream().map(FieldName::text).toList()));
    }

    private static BadInputException unknown(String name, List<String> names) {
        List<String> longer = names.stream()
                .filter(field -> field.endsWith("." + name))
                .map(Names::quote)
                .toList();
        return new BadInputException("--why is " + Names.quote(name)
                + ", but the scene has no field of that name or path."
                + (longer.isEmpty() ? Names.hint(name, names) : " Give its whole name: " + Names.list(longer) + ".")
                + " --fields lists them.");
    }

    private List<Change> changes(FieldChoice choice) {
        List<Change> changes = new ArrayList<>();
        Terminal.withoutOutput(() -> new FieldChanges(legs, choice, MOST_CHANGES).find(Progress.NONE))
                .changes()
                .forEach(change -> changes.add(
                        0,
                        new Change(
                                change.tick(),
                                change.value(),
                                change.line().file(),
                                change.line().line(),
                                change.when() == FieldChange.When.LOAD)));
        return changes;
    }
}
