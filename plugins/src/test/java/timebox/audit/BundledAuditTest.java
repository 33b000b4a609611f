package timebox.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import timebox.api.SaveParticipant;
import timebox.audit.report.Finding;
import timebox.audit.report.Report;
import timebox.catalog.Catalog;
import timebox.catalog.SceneEntry;
import timebox.engine.Origin;
import timebox.engine.Probe;
import timebox.engine.Run;
import timebox.json.JsonPrinter;
import timebox.json.JsonText;
import timebox.save.Save;
import timebox.timeline.Progress;

/** Every bundled scene passes, and would not if any field that matters were left out of its save. */
class BundledAuditTest {
    /**
     * A saved field, which participants of one class share.
     *
     * @param owner the state, or the class that declares the participant's field, or else the keys that it saves
     */
    private record SavedField(String owner, String key) {}

    /** The games take too long to audit once for each field. {@code GamesTest} loads them in the middle of play. The tutorials' scenes save no JSON object to drop a field from. */
    static Stream<SceneEntry> rightScenes() {
        return Catalog.open(List.of()).scenes().stream()
                .filter(scene -> scene.create().pitfall().isEmpty())
                .filter(scene ->
                        !List.of("Games", "Tutorials").contains(scene.create().group()));
    }

    @ParameterizedTest
    @MethodSource("rightScenes")
    void passesAndNamesEachSavedFieldThatIsDropped(SceneEntry scene) {
        Origin origin = Origin.fresh(scene.id(), Map.of(), 1);
        Map<String, SaveParticipant> atStart = Run.startProbed(scene::create, origin, Probe.LoadInterceptor.NONE)
                .probe()
                .participants();
        Map<SavedField, JsonElement> firstValues = new HashMap<>();
        forEachField(
                atStart,
                Run.start(scene::create, origin).save(),
                (field, data) -> firstValues.put(field, data.get(field.key())));
        Map<SavedField, Long> firstUses = new LinkedHashMap<>();

        Report whole = audit(
                scene,
                new Audit.Request(origin, null, List.of()),
                save -> forEachField(atStart, save, (field, data) -> {
                    JsonElement value = data.get(field.key());
                    if (!value.equals(firstValues.computeIfAbsent(field, unused -> zeroLike(value)))) {
                        firstUses.merge(field, save.tick(), Math::min);
                    }
                }));

        assertThat(whole.findings()).as(String.join("\n", whole.lines())).isEmpty();
        assertThat(firstUses).isNotEmpty();
        firstUses.forEach((field, tick) -> {
            // A mutant is played only until its field has been in use for a second, to keep this test quick.
            Audit.Request request = new Audit.Request(origin, tick + 60, List.of());
            UnaryOperator<Save> drop = save -> forEachField(atStart, save, (candidate, data) -> {
                if (candidate.equals(field)) {
                    data.add(field.key(), firstValues.get(field));
                }
            });
            Consumer<Finding> stopWhenNamed = finding -> {
                if (finding.field() != null && finding.why().matches(".*\\w\\." + field.key() + "\\b.*")) {
                    throw new CancellationException();
                }
            };

            assertThatThrownBy(
                            () -> new Audit(scene).run(request, Progress.NONE, stopWhenNamed, drop),
                            "%s without %s",
                            scene.id(),
                            field)
                    .isInstanceOf(CancellationException.class);
        });
    }

    @Test
    void gardenerWithNoSaveIdIsToldSo() {
        Report report = audit(
                Catalog.open(List.of()).require("gardener"),
                new Audit.Request(Origin.fresh("gardener", Map.of("saved", "false"), 1), null, List.of()),
                save -> save);

        assertThat(report.findings()).map(Finding::kind).containsExactly(Finding.Kind.NO_SAVE_ID);
    }

    private static Report audit(SceneEntry scene, Audit.Request request, UnaryOperator<Save> damage) {
        return new Audit(scene).run(request, Progress.NONE, finding -> {}, damage);
    }

    /** Shows each field with the object that holds it, and returns the save with whatever was changed in those. */
    private static Save forEachField(
            Map<String, SaveParticipant> atStart, Save save, BiConsumer<SavedField, JsonObject> visitor) {
        Map<String, String> participants = new LinkedHashMap<>(save.participants());
        participants.replaceAll((id, text) -> {
            JsonObject root = JsonText.asObject(text, JsonText.MAX_DEPTH)
                    .orElseThrow(
                            () -> new AssertionError(id + " saves no JSON object, so its fields cannot be dropped"));
            boolean isMachine = root.has("state") && root.has("data");
            if ((isMachine ? root.get("data") : root) instanceof JsonObject data) {
                String owner = isMachine
                        ? root.get("state").getAsString()
                        : data.keySet().toString();
                List.copyOf(data.keySet())
                        .forEach(key -> visitor.accept(
                                new SavedField(
                                        isMachine
                                                ? owner
                                                : classWith(key, atStart.get(id))
                                                        .orElse(owner),
                                        key),
                                data));
            }
            return JsonPrinter.compact(root);
        });
        return save.withParticipants(participants);
    }

    /** Returns the class that declares a field. An inherited field is one field, whatever else each subclass saves. */
    private static Optional<String> classWith(String field, SaveParticipant participant) {
        return Stream.<Class<?>>iterate(
                        participant == null ? null : participant.getClass(), Objects::nonNull, Class::getSuperclass)
                .filter(type -> Arrays.stream(type.getDeclaredFields())
                        .anyMatch(one -> one.getName().equals(field)))
                .map(Class::getName)
                .findFirst();
    }

    /** A field that is dropped has the value that build gives it, which for one that no first save has is its type's. */
    private static JsonElement zeroLike(JsonElement value) {
        JsonPrimitive primitive = value.getAsJsonPrimitive();
        return JsonText.parse(primitive.isBoolean() ? "false" : primitive.isNumber() ? "0" : "\"\"");
    }
}
