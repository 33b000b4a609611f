package timebox.ui.json;

import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import org.jspecify.annotations.Nullable;
import timebox.ui.json.Differences.Difference;
import timebox.ui.kit.Ui;

/** Counts the differences from another save, and steps through them. */
final class CompareBar {
    private static final int MOST_LISTED = 24;

    final JPanel row = Widgets.row();

    private final JsonScrollPane viewer;
    private final Notice notice;
    private final JLabel summary = Widgets.label("json-differences");
    private final JButton oneSided =
            Widgets.button("json-one-sided", "±", "List what only one of the two has", this::list);
    private final JButton previous =
            Widgets.button("json-previous-difference", "↑", "Previous difference", () -> step(-1));
    private final JButton next = Widgets.button("json-next-difference", "↓", "Next difference", () -> step(1));
    private @Nullable Comparison comparison;
    private @Nullable Difference current;

    CompareBar(JsonScrollPane viewer, Notice notice, Runnable close) {
        this.viewer = viewer;
        this.notice = notice;
        row.add(summary, "wmin 0");
        List.of(oneSided, previous, next, Widgets.button("json-compare-close", "×", "Stop comparing (Esc)", close))
                .forEach(row::add);
        row.setVisible(false);
    }

    /** Shows a comparison or none, staying on the difference that the user is at if it is still one. */
    void show(@Nullable Comparison shown) {
        Difference was = current;
        comparison = shown;
        current = null;
        row.setVisible(shown != null);
        if (shown != null) {
            summary.setText(shown.summary());
            int count = shown.oneSided().size();
            oneSided.setText("±" + count);
            oneSided.setVisible(count > 0);
            previous.setEnabled(!shown.differences().all().isEmpty());
            next.setEnabled(previous.isEnabled());
            if (was != null) {
                int line = shown.here().nearest(was.path()).line;
                current = shown.differences().onLines(line, line).stream()
                        .filter(now -> now.path().equals(was.path()))
                        .findFirst()
                        .orElse(null);
            }
        }
        if (was != null) {
            describe();
        }
    }

    /** Describes the difference on a line, if there is one. */
    void explain(int line) {
        if (comparison != null) {
            current = comparison.differences().onLines(line, line).stream()
                    .findFirst()
                    .orElse(null);
            describe();
        }
    }

    private void step(int by) {
        if (comparison != null) {
            List<Difference> all = comparison.differences().all();
            go(all.get(Math.floorMod(current == null ? Math.min(by, 0) : all.indexOf(current) + by, all.size())));
        }
    }

    private void go(Difference difference) {
        current = difference;
        describe();
        viewer.bringIntoView(difference.here().line, difference.here().line);
    }

    private void describe() {
        notice.say(comparison == null || current == null ? "" : comparison.sentence(current), false);
    }

    private void list() {
        Comparison listed = comparison;
        if (listed == null) {
            return;
        }
        JPopupMenu menu = new JPopupMenu();
        List<Difference> all = listed.oneSided();
        for (Difference difference : all.subList(0, Math.min(all.size(), MOST_LISTED))) {
            JMenuItem item = Ui.withoutHtml(new JMenuItem());
            item.setText(listed.title(difference));
            item.addActionListener(event -> {
                current = difference;
                show(comparison); // The save may have been refreshed while the menu was open.
                Optional.ofNullable(current).ifPresent(this::go);
            });
            menu.add(item);
        }
        if (all.size() > MOST_LISTED) {
            menu.add("and " + (all.size() - MOST_LISTED) + " more, which the arrows reach")
                    .setEnabled(false);
        }
        menu.show(oneSided, 0, oneSided.getHeight());
    }
}
