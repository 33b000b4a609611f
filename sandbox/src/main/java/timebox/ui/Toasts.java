package timebox.ui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Rectangle;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import timebox.session.BackgroundTasks;
import timebox.session.Message;
import timebox.session.Messages;
import timebox.session.SceneQueue;
import timebox.session.Task;
import timebox.ui.kit.Commands;
import timebox.ui.kit.EdgeLine;
import timebox.ui.kit.Icons;
import timebox.ui.kit.Ui;

/** Shows a message, a progress bar or a stuck scene in the lower right corner, beside the canvas. It moves nothing. */
@SuppressWarnings("serial")
final class Toasts extends JPanel {

    private static final int LEAST_WIDTH = 260;
    private static final int MOST_LINES = 14; // The console has all of a longer message.

    private static final String NOTICE_STYLE = "[light]background: #fff0cc; [dark]background: #57461a";
    private static final String ERROR_STYLE = "[light]background: #ffe0d4; [dark]background: #66301f";

    private final BackgroundTasks tasks;
    private final SceneQueue queue;
    private final JTextArea text = Ui.named(Ui.paragraph(""), "message", "Message");
    private final JTextArea waitingText = Ui.named(Ui.paragraph(""), "waiting", "What Timebox is waiting for");
    private final JProgressBar bar = Ui.named(new JProgressBar(0, 1000), "progress", "Progress");
    private final JButton stop = Ui.button("Cancel", this::stop);
    private final JPanel message = card();
    private final JPanel waiting = card();
    private @Nullable JComponent below;
    private Supplier<Rectangle> room = Rectangle::new;

    Toasts(Commands commands, Messages messages, BackgroundTasks tasks, SceneQueue queue) {
        super(null);
        this.tasks = tasks;
        this.queue = queue;
        message.add(text, "wmin 0, hmin 0");
        message.add(
                Ui.iconTool(commands.add("dismiss", "Dismiss the message", messages::dismiss)
                        .key("ESCAPE")
                        .icon(Icons.CLOSE)
                        .when(message::isVisible)),
                "top");
        waiting.add(waitingText, "wmin 0, split 2, flowy, growx");
        waiting.add(bar, "growx");
        waiting.add(Ui.named(stop, "cancel", "Cancel"));
        add(message);
        add(waiting);
        messages.onMessage(told -> {
            show(told);
            commands.refresh();
        });
        tasks.onProgress(this::showWaiting);
        queue.onStuckChange(this::showWaiting);
    }

    /** Puts a component behind the cards, at the full size of this panel. The cards keep within a part of it. */
    void floatOver(JComponent component, Supplier<Rectangle> part) {
        room = part;
        if (below != null) {
            remove(below);
        }
        below = component;
        add(component);
        revalidate();
        repaint();
    }

    @Override
    public boolean isOptimizedDrawingEnabled() {
        return false; // The cards overlap what is below.
    }

    @Override
    public void doLayout() {
        if (below != null) {
            below.setBounds(0, 0, getWidth(), getHeight());
            below.validate(); // The room for the cards depends on it.
        }
        int margin = UIScale.scale(6);
        Rectangle area = room.get();
        int width = Math.max(area.width - 2 * margin, UIScale.scale(LEAST_WIDTH));
        int bottom = area.y + area.height - margin;
        for (JPanel card : List.of(message, waiting)) {
            if (card.isVisible()) {
                // Wrapping text knows its height only once it has its width.
                card.setSize(width, getHeight());
                card.doLayout();
                card.invalidate();
                int height = Math.min(
                        card.getPreferredSize().height,
                        (MOST_LINES + 1) * text.getFontMetrics(text.getFont()).getHeight());
                height = Math.min(height, bottom - area.y);
                card.setBounds(getWidth() - width - margin, bottom - height, width, height);
                bottom -= height + margin;
            }
        }
    }

    private void show(Message told) {
        if (told.kind() == Message.Kind.CLEAR) {
            message.setVisible(false);
            return;
        }

        Message.Kind kind = told.kind();
        text.setText(
                (kind == Message.Kind.ERROR ? "Error: " : kind == Message.Kind.NOTICE ? "Notice: " : "") + told.text());
        Ui.styled(
                message,
                kind == Message.Kind.ERROR ? ERROR_STYLE : kind == Message.Kind.NOTICE ? NOTICE_STYLE : Ui.TINTED);
        message.setVisible(true);

        revalidate();
    }

    private void showWaiting() {
        Optional<Task> task = tasks.slowTask();
        Optional<StackTraceElement> stuck = queue.stuckAt();
        waiting.setVisible(task.isPresent() || stuck.isPresent());
        Ui.styled(waiting, stuck.isPresent() ? ERROR_STYLE : Ui.TINTED);
        Ui.setText(
                waitingText,
                stuck.map(frame -> "The scene is stuck at " + frame.getFileName() + ":" + frame.getLineNumber()
                                + (frame.getMethodName().startsWith("lambda$") ? "" : ", in " + frame.getMethodName())
                                + ". Is that a loop that never ends? You can wait, stop it, or open another scene.")
                        .orElse(task.map(work -> work.title() + "…").orElse("")));
        stop.setText(stuck.isPresent() ? "Stop the scene" : "Cancel");
        double share = task.map(Task::share).orElse(0.0);
        bar.setVisible(stuck.isEmpty());
        bar.setIndeterminate(share < 0 && stuck.isEmpty());
        bar.setValue((int) (share * bar.getMaximum()));
        revalidate();
    }

    private void stop() {
        if (queue.stuckAt().isPresent()) {
            queue.stopStuckScene();
        } else {
            tasks.slowTask().ifPresent(Task::cancel);
        }
    }

    private static JPanel card() {
        JPanel card = new JPanel(
                new MigLayout("insets 5 10 5 5, hidemode 3, novisualpadding", "[0:0,grow,fill][]", "[center]"));
        card.setBorder(new EdgeLine(1, 1, 1, 1));
        card.setVisible(false);
        return card;
    }
}
