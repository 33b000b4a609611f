package timebox.ui.json;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.event.KeyEvent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import org.fife.ui.rtextarea.SearchContext;
import org.fife.ui.rtextarea.SearchEngine;

/** Finds text as it is typed, in folded parts too. */
final class SearchBar {
    final JPanel row = Widgets.row();

    private final JsonArea area;
    private final JLabel result = Widgets.label("json-search-result");
    private final JTextField field = new JTextField() {
        @Override
        protected boolean processKeyBinding(KeyStroke stroke, KeyEvent event, int condition, boolean pressed) {
            return super.processKeyBinding(stroke, event, condition, pressed) || TextKeys.isTyping(event);
        }
    };

    SearchBar(JsonArea area) {
        this.area = area;
        field.setName("json-search");
        field.getAccessibleContext().setAccessibleName("Find in the save");
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Find in the save");
        field.addActionListener(event -> find(true));
        field.getDocument().addDocumentListener(new EditListener(() -> {
            area.setCaretPosition(area.getSelectionStart());
            find(true);
        }));
        TextKeys.bind(field, KeyStroke.getKeyStroke("shift ENTER"), () -> true, () -> find(false));
        row.add(field, "wmin 0");
        row.add(result);
        row.add(Widgets.button("json-search-previous", "↑", "Previous match (Shift+Enter)", () -> find(false)));
        row.add(Widgets.button("json-search-next", "↓", "Next match (Enter)", () -> find(true)));
        row.add(Widgets.button("json-search-close", "×", "Close the search (Esc)", this::close));
        row.setVisible(false);
    }

    void open() {
        row.setVisible(true);
        field.selectAll();
        field.requestFocusInWindow();
    }

    void close() {
        area.requestFocusInWindow();
        row.setVisible(false);
    }

    private void find(boolean forwards) {
        SearchContext search = new SearchContext(field.getText());
        search.setSearchForward(forwards);
        search.setSearchWrap(true);
        search.setMarkAll(false);
        boolean missing =
                !field.getText().isEmpty() && !SearchEngine.find(area, search).wasFound();
        result.setText(missing ? "Not found" : "");
        field.putClientProperty(FlatClientProperties.OUTLINE, missing ? FlatClientProperties.OUTLINE_ERROR : null);
    }
}
