package timebox.ui.lesson;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.Window;
import java.util.Arrays;
import javax.swing.JDialog;
import org.jspecify.annotations.Nullable;
import timebox.session.Lessons;

/** The speaker's notes, in a window of their own. It opens on another screen than the lesson's, if there is one. */
final class NotesWindow {
    private static final Dimension SIZE = new Dimension(300, 240);

    private final Window owner;
    private final Lessons lessons;
    private @Nullable JDialog dialog;
    private @Nullable StudyPage page;

    NotesWindow(Window owner, Lessons lessons) {
        this.owner = owner;
        this.lessons = lessons;
        lessons.onChange(this::refresh);
    }

    void toggle() {
        if (dialog == null) {
            dialog = create();
        }
        dialog.setVisible(!dialog.isVisible());
        refresh();
    }

    private JDialog create() {
        JDialog made = new JDialog(owner, "Speaker's notes");
        made.setName("notes-window");
        made.setFocusableWindowState(false); // The clicker's keys must still reach the lesson.
        page = new StudyPage("notes", choice -> {});
        made.add(page);
        made.setSize(UIScale.scale(SIZE));
        GraphicsDevice used = owner.getGraphicsConfiguration().getDevice();
        Rectangle screen = Arrays.stream(
                        GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices())
                .filter(device -> !device.equals(used))
                .findFirst()
                .orElse(used)
                .getDefaultConfiguration()
                .getBounds();
        made.setLocation(screen.x + screen.width - made.getWidth() - 40, screen.y + 40);
        return made;
    }

    private void refresh() {
        if (dialog != null && page != null) {
            lessons.view().map(SlidePages::ofNotes).ifPresent(page::show);
            if (lessons.view().isEmpty()) {
                dialog.setVisible(false);
            }
        }
    }
}
