package timebox.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import timebox.session.Selection;
import timebox.ui.kit.Command;
import timebox.ui.kit.Commands;
import timebox.ui.kit.Icons;

/** How the window looks: the theme, the text, the view and the overlays. */
final class ViewCommands {
    private static final double ZOOM = 1.25;

    final Command present;
    final Command leave;
    final Command dark;
    final List<Command> looks;
    final List<Command> text;
    final List<Command> camera;
    final List<Command> overlays;

    ViewCommands(Commands commands, Selection selection, Appearance appearance, CanvasPane canvas) {
        present = commands.add("presentation", "Presentation mode", () -> appearance.toggle("presentation"))
                .key("ctrl P")
                .icon(Icons.PRESENT)
                .checkedWhen(appearance::isPresenting);
        leave = commands.add("leave-presentation", "Leave presentation mode", present::run)
                .alsoOn("ESCAPE")
                .help("Leave presentation mode (Escape)")
                .icon(Icons.CLOSE)
                .when(appearance::isPresenting);
        dark = commands.add("dark", "Dark theme", () -> appearance.toggle("dark"))
                .key("ctrl D")
                .checkedWhen(appearance::isDark);
        looks = List.of(
                dark,
                present,
                commands.add("show-controls", "The scene's controls", appearance::toggleControls)
                        .key("F4")
                        .checkedWhen(() -> !appearance.hidesControls()));
        Command larger = commands.add("text-larger", "Larger text", () -> appearance.resize(1))
                .key("ctrl PLUS")
                .alsoOn("ctrl EQUALS", "ctrl shift EQUALS", "ctrl ADD");
        text = List.of(
                larger,
                commands.add("text-smaller", "Smaller text", () -> appearance.resize(-1))
                        .key("ctrl MINUS")
                        .alsoOn("ctrl SUBTRACT"),
                commands.add("text-usual", "Usual text size", () -> appearance.resize(0))
                        .key("ctrl 0"));
        camera = List.of(
                commands.add("fit", "Fit the scene", () -> canvas.view().fit()).key("0"),
                commands.add("zoom-in", "Zoom in", () -> canvas.view().zoom(ZOOM))
                        .key("PLUS")
                        .alsoOn("EQUALS", "shift EQUALS", "ADD"),
                commands.add("zoom-out", "Zoom out", () -> canvas.view().zoom(1 / ZOOM))
                        .key("MINUS")
                        .alsoOn("SUBTRACT"),
                commands.add("select-next", "Select the next body", () -> selection.selectNext(1))
                        .key("PERIOD"),
                commands.add("select-previous", "Select the body before", () -> selection.selectNext(-1))
                        .key("COMMA"));
        List<Command> switches = new ArrayList<>();
        for (String overlay : List.of("velocities", "contacts", "trails")) {
            switches.add(commands.add(overlay, "Show " + overlay, () -> canvas.toggle(overlay))
                    .key(Integer.toString(switches.size() + 1))
                    .checkedWhen(() -> canvas.shows(overlay)));
        }
        overlays = List.copyOf(switches);
        int[][] directions = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        List<String> keys = List.of("LEFT", "RIGHT", "UP", "DOWN");
        for (int i = 0; i < directions.length; i++) {
            int[] by = directions[i];
            String side = keys.get(i).toLowerCase(Locale.ROOT);
            commands.add("pan-" + side, "Look " + side, () -> canvas.view().pan(60.0 * by[0], 60.0 * by[1]))
                    .key("shift " + keys.get(i));
        }
    }
}
