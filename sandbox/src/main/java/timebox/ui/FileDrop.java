package timebox.ui;

import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.util.List;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import timebox.session.Message;
import timebox.session.Messages;
import timebox.session.Scenes;

/** Opens a file that is dropped on the window. */
@SuppressWarnings("serial")
final class FileDrop extends TransferHandler {
    private final Scenes scenes;
    private final Messages messages;

    FileDrop(Scenes scenes, Messages messages) {
        this.scenes = scenes;
        this.messages = messages;
    }

    @Override
    public boolean canImport(TransferSupport drop) {
        return drop.isDataFlavorSupported(DataFlavor.javaFileListFlavor);
    }

    @Override
    public boolean importData(TransferSupport drop) {
        try {
            if (drop.getTransferable().getTransferData(DataFlavor.javaFileListFlavor) instanceof List<?> files
                    && !files.isEmpty()
                    && files.get(0) instanceof File file) {
                // Later, so that a dialog does not block the program that the file was dragged from.
                SwingUtilities.invokeLater(() -> scenes.openFile(file.toPath()));
                return true;
            }
        } catch (IOException | UnsupportedFlavorException e) {
            messages.post(Message.notice("What was dropped could not be read as a file."));
        }
        return false;
    }
}
