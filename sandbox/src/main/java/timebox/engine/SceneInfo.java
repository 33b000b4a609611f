package timebox.engine;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import timebox.api.Pitfall;
import timebox.api.ScenePlugin;
import timebox.api.internal.DemoScript;
import timebox.api.internal.Setting;
import timebox.engine.stage.OptionValues;
import timebox.io.BadInputException;
import timebox.io.Names;

/** A scene's description of itself. It is read once, so that other threads never call the scene's code. */
public record SceneInfo(
        String id,
        String title,
        String description,
        List<String> notes,
        List<Setting> options,
        List<DemoScript> demos,
        int version,
        boolean savesAreComplete,
        Optional<Pitfall> pitfall) {
    public static SceneInfo of(ScenePlugin plugin) {
        return SceneFailure.guard(
                "The scene " + plugin.getClass().getName() + " failed while describing itself",
                () -> new SceneInfo(
                        plugin.id(),
                        plugin.title(),
                        plugin.description(),
                        List.copyOf(plugin.notes()),
                        plugin.options().stream().map(Setting::of).toList(),
                        plugin.demos().stream().map(DemoScript::of).toList(),
                        plugin.version(),
                        plugin.savesAreComplete(),
                        Objects.requireNonNull(plugin.pitfall(), "pitfall() returns null")));
    }

    /** Returns these values, with its default for each option that they lack. */
    public Map<String, String> withDefaults(Map<String, String> values) {
        Map<String, String> all = new LinkedHashMap<>(values);
        options.forEach(option -> all.putIfAbsent(option.name(), OptionValues.defaultOf(option)));
        return all;
    }

    /** Refuses an option that the scene does not have, or a value that the option does not allow. */
    public void requireOption(String name, String value) {
        OptionValues unused = new OptionValues(id, options, Map.of(name, value));
    }

    /** Returns the demo with this name, or refuses with the names that exist. */
    public DemoScript demo(String name) {
        return demos.stream()
                .filter(demo -> demo.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException("There is no demo " + Names.quote(name) + ". The demos of "
                        + id
                        + " are "
                        + Names.listWithHint(
                                name, demos.stream().map(DemoScript::name).toList())));
    }
}
