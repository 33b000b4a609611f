package timebox.ui.lesson;

import com.formdev.flatlaf.util.UIScale;
import java.util.function.IntConsumer;
import javax.swing.JPanel;

/** A page in text of a fixed size, for one reader. */
@SuppressWarnings("serial")
final class StudyPage extends JPanel {
    private static final float SIZE = 1.1f; // of the window's text

    private final PageView view;

    StudyPage(String name, IntConsumer answers) {
        super(null);
        view = new PageView(name, answers);
        add(view);
    }

    void show(Page page) {
        view.show(page);
    }

    @Override
    public void doLayout() {
        int margin = UIScale.scale(10);
        float size = SIZE * getFont().getSize2D();
        view.setBounds(margin, margin, getWidth() - margin, getHeight() - margin);
        view.fit(view.getWidth(), Integer.MAX_VALUE, size, size);
    }
}
