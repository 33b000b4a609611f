package timebox.ui;

import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JTable;
import org.assertj.swing.data.TableCell;
import org.assertj.swing.fixture.JTableFixture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import timebox.screen.VirtualScreen;
import timebox.ui.side.SidePanel;

@Tag("gui")
@ExtendWith(VirtualScreen.class)
class FieldsGuiTest {
    @TempDir
    Path home;

    @Test
    void forgottenTimerIsFoundOnScreenWithNoAudit() {
        try (WindowDriver user = new WindowDriver(home, "pitfall-forgotten-timer")) {
            user.choose("speed", "speed-4.0");
            user.click("tab-fields");
            user.click("demo-bug");
            user.find("go-on", JButton.class);

            user.click("fields-to-load");
            awaitRow(user, "fields", "ticksLeft|60|not saved|≠ 240");
            user.key(KeyEvent.VK_LEFT);
            awaitRow(user, "fields", "ticksLeft|61");
            user.key(KeyEvent.VK_LEFT);
            clickRow(user, "fields", "ticksLeft|62");
            awaitMarked(user, "why-code", "ticksLeft--;");

            clickRow(user, "why", "200|240|ForgottenTimer.java");
            awaitMarked(user, "why-code", "private int ticksLeft = FUSE;");
            user.await("the cursor at the load", () -> user.frame() == 200);

            user.click("tab-code");
            user.menu("walk-last");
            user.awaitText("code-notes", "Broken.ticksLeft is 240, but was 60 at the save");
            for (int step = 0; step < 3; step++) {
                user.click("walk-next");
            }
            awaitMarked(user, "code", "skipped");
            awaitMarked(user, "code", "public void onEnterState()");

            SidePanel side = user.find("side", SidePanel.class);
            execute(() -> side.setAlone(true));
            user.await(
                    "the code alone",
                    () -> user.isShowing("code") && !user.isShowing("inspector") && !user.isShowing("tab-code"));
            execute(() -> side.setAlone(false));
            user.find("inspector", JComponent.class);
        }
    }

    private static void awaitMarked(WindowDriver user, String listing, String text) {
        JComponent code = user.find(listing, JComponent.class);
        user.await(
                text + " to be marked",
                () -> String.valueOf(code.getAccessibleContext().getAccessibleDescription())
                        .contains(text));
    }

    private static void clickRow(WindowDriver user, String name, String start) {
        int row = awaitRow(user, name, start);
        new JTableFixture(user.robot(), user.find(name, JTable.class))
                .cell(TableCell.row(row).column(1))
                .click();
    }

    /** Waits for a row whose cells, joined by bars, start like this. */
    private static int awaitRow(WindowDriver user, String name, String start) {
        JTable table = user.find(name, JTable.class);
        user.await("the row " + start, () -> rowOf(table, start) >= 0);
        return execute(() -> rowOf(table, start));
    }

    private static int rowOf(JTable table, String start) {
        return IntStream.range(0, table.getRowCount())
                .filter(row -> IntStream.range(0, table.getColumnCount())
                        .mapToObj(column -> String.valueOf(table.getValueAt(row, column)))
                        .collect(Collectors.joining("|"))
                        .startsWith(start))
                .findFirst()
                .orElse(-1);
    }
}
