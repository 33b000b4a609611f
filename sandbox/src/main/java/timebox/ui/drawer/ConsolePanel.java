package timebox.ui.drawer;

import java.awt.Insets;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;
import javax.swing.BorderFactory;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import timebox.engine.schedule.SceneThread;
import timebox.session.Message;
import timebox.session.Messages;
import timebox.session.OpenScene;
import timebox.session.Playhead;
import timebox.ui.kit.Ui;

/** What scenes print, and every error and notice in full, for a user who has no terminal. */
@SuppressWarnings("serial")
public final class ConsolePanel extends JPanel implements AutoCloseable {
    private static final int MOST_KEPT = 100_000; // characters

    private final Playhead playhead;
    private final BooleanSupplier isReplaying;
    private final Runnable open;
    private final JTextArea text = Ui.named(Ui.styled(new JTextArea(), Ui.CODE), "console", "Console");
    private final PrintStream usualOut = System.out;
    private final PrintStream usualErr = System.err;
    private final ByteArrayOutputStream unshown = new ByteArrayOutputStream();
    private final Timer flush = new Timer(100, event -> flush());
    private boolean atLineStart = true;
    private String openedFor = "";

    /**
     * Makes the console, and copies standard output and error to it until it is closed.
     *
     * @param isReplaying says whether the calling thread is replaying ticks, whose output is dropped
     * @param open opens this panel, the first time that a scene from a file prints or fails
     */
    public ConsolePanel(Playhead playhead, Messages messages, BooleanSupplier isReplaying, Runnable open) {
        super(new MigLayout("insets 0, gap 0, fill", "[0:0,grow,fill][]", "[0:0,grow,fill]"));
        this.playhead = playhead;
        this.isReplaying = isReplaying;
        this.open = open;
        text.setEditable(false);
        text.setLineWrap(true);
        text.setWrapStyleWord(true);
        text.setMargin(new Insets(4, 8, 4, 8));
        JScrollPane pane = new JScrollPane(text);
        pane.setBorder(BorderFactory.createEmptyBorder());
        add(pane, "wmin 0, hmin 0");
        add(
                Ui.named(Ui.flat(Ui.button("Clear", () -> text.setText(""))), "console-clear", "Clear the console"),
                "growy 0, top");
        flush.setRepeats(false);
        System.setOut(tee(usualOut));
        System.setErr(tee(usualErr));
        messages.onMessage(message -> {
            if (message.kind() == Message.Kind.ERROR || message.kind() == Message.Kind.NOTICE) {
                flush();
                append(message.text() + "\n" + message.detail(), message.kind() == Message.Kind.ERROR);
            }
        });
    }

    @Override
    public void close() {
        System.setOut(usualOut);
        System.setErr(usualErr);
        flush.stop();
    }

    private PrintStream tee(PrintStream usual) {
        return new PrintStream(
                new OutputStream() {
                    @Override
                    public void write(int oneByte) {
                        write(new byte[] {(byte) oneByte}, 0, 1);
                    }

                    @Override
                    public void write(byte[] bytes, int offset, int length) {
                        SceneThread.check();
                        if (!isReplaying.getAsBoolean()) {
                            usual.write(bytes, offset, length);
                            collect(bytes, offset, length);
                        }
                    }
                },
                true,
                StandardCharsets.UTF_8);
    }

    /**
     * Buffers printed bytes for the Swing thread, each line after its tick. If a scene prints too fast, the older ones
     * are dropped.
     */
    private void collect(byte[] bytes, int offset, int length) {
        synchronized (unshown) {
            if (unshown.size() == 0) {
                SwingUtilities.invokeLater(flush::start);
            } else if (unshown.size() > MOST_KEPT) {
                unshown.reset();
            }
            OptionalLong tick = SceneThread.tickOfCaller();
            for (int i = offset; i < offset + length; i++) {
                if (atLineStart && tick.isPresent()) {
                    unshown.writeBytes(String.format(Locale.ROOT, "tick %-6d ", tick.getAsLong())
                            .getBytes(StandardCharsets.UTF_8));
                }
                unshown.write(bytes[i]);
                atLineStart = bytes[i] == '\n';
            }
        }
    }

    private void flush() {
        String printed;
        synchronized (unshown) {
            printed = unshown.toString(StandardCharsets.UTF_8);
            unshown.reset();
        }
        if (!printed.isEmpty()) {
            append(printed, true);
        }
    }

    private void append(String more, boolean notable) {
        text.append(more.substring(Math.max(0, more.length() - MOST_KEPT)));
        int length = text.getDocument().getLength();
        if (length > MOST_KEPT) {
            text.replaceRange("", 0, length - MOST_KEPT * 3 / 4);
        }
        text.setCaretPosition(text.getDocument().getLength());
        OpenScene scene = playhead.snapshot().scene();
        if (notable
                && scene.entry() != null
                && scene.entry().file().isPresent()
                && !scene.id().equals(openedFor)) {
            openedFor = scene.id();
            open.run();
        }
    }
}
