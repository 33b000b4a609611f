package timebox.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.swing.JComponent;
import org.jbox2d.dynamics.BodyType;
import timebox.frame.Figure;
import timebox.ui.kit.Command;
import timebox.ui.session.Viewing;
import timebox.ui.session.Workbench;

/** How the window looks: the theme, the text, the view and the overlays. */
final class ViewCommands {
    private static final double ZOOM = 1.25;

    final List<Command> looks;
    final List<Command> text;
    final List<Command> camera;
    final List<Command> overlays;

    ViewCommands(Workbench bench, Appearance appearance, CanvasPane canvas, JComponent controls) {
        controls.setVisible(!bench.preferences().flag("controlsHidden"));
        canvas.setPresenting(appearance.isPresenting());
        appearance.onChange(() -> {
            canvas.setPresenting(appearance.isPresenting());
            bench.viewing().refresh();
        });
        looks = List.of(
                bench.command("dark", "Dark theme", () -> appearance.toggle("dark"))
                        .key("ctrl D")
                        .checkedWhen(appearance::isDark),
                bench.command("presentation", "Presentation mode", () -> appearance.toggle("presentation"))
                        .key("ctrl P")
                        .checkedWhen(appearance::isPresenting),
                bench.command("show-controls", "The scene's controls", () -> {
                            bench.preferences().put("controlsHidden", controls.isVisible());
                            controls.setVisible(!controls.isVisible());
                            controls.getParent().revalidate();
                        })
                        .key("F4")
                        .checkedWhen(controls::isVisible));
        Command larger = bench.command("text-larger", "Larger text", () -> appearance.resize(1))
                .key("ctrl PLUS")
                .alsoOn("ctrl EQUALS", "ctrl shift EQUALS", "ctrl ADD");
        text = List.of(
                larger,
                bench.command("text-smaller", "Smaller text", () -> appearance.resize(-1))
                        .key("ctrl MINUS")
                        .alsoOn("ctrl SUBTRACT"),
                bench.command("text-usual", "Usual text size", () -> appearance.resize(0))
                        .key("ctrl 0"));
        camera = List.of(
                bench.command("fit", "Fit the scene", () -> canvas.view().fit()).key("0"),
                bench.command("zoom-in", "Zoom in", () -> canvas.view().zoom(ZOOM))
                        .key("PLUS")
                        .alsoOn("EQUALS", "shift EQUALS", "ADD"),
                bench.command("zoom-out", "Zoom out", () -> canvas.view().zoom(1 / ZOOM))
                        .key("MINUS")
                        .alsoOn("SUBTRACT"),
                bench.command("select-next", "Select the next body", () -> selectNext(bench.viewing(), 1))
                        .key("PERIOD"),
                bench.command("select-previous", "Select the body before", () -> selectNext(bench.viewing(), -1))
                        .key("COMMA"));
        List<Command> switches = new ArrayList<>();
        for (String overlay : List.of("velocities", "contacts", "trails")) {
            switches.add(bench.command(overlay, "Show " + overlay, () -> canvas.toggle(overlay))
                    .key(Integer.toString(switches.size() + 1))
                    .checkedWhen(() -> canvas.shows(overlay)));
        }
        overlays = List.copyOf(switches);
        int[][] directions = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        List<String> keys = List.of("LEFT", "RIGHT", "UP", "DOWN");
        for (int i = 0; i < directions.length; i++) {
            int[] by = directions[i];
            String side = keys.get(i).toLowerCase(Locale.ROOT);
            bench.command("pan-" + side, "Look " + side, () -> canvas.view().pan(60.0 * by[0], 60.0 * by[1]))
                    .key("shift " + keys.get(i));
        }
    }

    private static void selectNext(Viewing viewing, int direction) {
        List<String> ids = viewing.picture().figures().stream()
                .filter(figure -> figure.type() != BodyType.STATIC)
                .map(Figure::id)
                .toList();
        if (!ids.isEmpty()) {
            int from = viewing.selected()
                    .map(ids::indexOf)
                    .filter(index -> index >= 0)
                    .orElse(direction > 0 ? -1 : 0);
            viewing.select(ids.get(Math.floorMod(from + direction, ids.size())));
        }
    }
}
