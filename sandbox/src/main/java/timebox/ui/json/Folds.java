package timebox.ui.json;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.text.BadLocationException;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;
import org.fife.ui.rsyntaxtextarea.folding.Fold;
import org.fife.ui.rsyntaxtextarea.folding.FoldType;
import timebox.json.JsonText;

/** Makes a text area's folds, and remembers by path which ones the user has opened or closed. */
final class Folds {
    private static final int LONG = 40; // lines
    private static final Set<String> BOOKKEEPING = Set.of("engine", Outline.SOLVER);

    /** Lines that can fold, as the offsets at which the first and the last begin. */
    record Block(int start, int end, List<Block> inner) {}

    private final RSyntaxTextArea area;
    private final Map<List<String>, Boolean> choices = new HashMap<>();

    /** The closed folds as they were last seen, to tell which have been toggled since. */
    private final Set<Fold> closed = Collections.newSetFromMap(new IdentityHashMap<>());

    private List<Fold> shown = List.of();

    Folds(RSyntaxTextArea area) {
        this.area = area;
    }

    /**
     * Finds the blocks inside the outermost one. It looks only at brackets at the ends of lines, so half-edited text
     * folds too.
     */
    static List<Block> blocks(String text) {
        Deque<Block> open = new ArrayDeque<>();
        Block top = new Block(0, 0, new ArrayList<>());
        int start = text.indexOf('\n') + 1;
        for (int end; start > 0 && (end = text.indexOf('\n', start)) >= 0; start = end + 1) {
            String line = text.substring(start, end).strip();
            if ((line.startsWith("}") || line.startsWith("]")) && !open.isEmpty()) {
                Block block = open.pop();
                (open.isEmpty() ? top : open.element()).inner().add(new Block(block.start(), start, block.inner()));
            } else if ((line.endsWith("{") || line.endsWith("[")) && open.size() < JsonText.MAX_DEPTH) {
                open.push(new Block(start, start, new ArrayList<>()));
            }
        }
        return top.inner();
    }

    /**
     * Makes the folds of the area's text. They begin at the starts of lines, so Swing can reuse its positions, which is
     * quick.
     */
    List<Fold> make(List<Block> blocks) {
        List<Fold> folds = new ArrayList<>();
        try {
            for (Block block : blocks) {
                folds.add(fill(new Fold(FoldType.CODE, area, block.start()), block));
            }
        } catch (BadLocationException e) {
            throw new IllegalStateException("The blocks are of another text.", e);
        }
        return folds;
    }

    /** Returns the outermost folds, in a list that the text area may change. */
    List<Fold> current() {
        return IntStream.range(0, area.getFoldManager().getFoldCount())
                .mapToObj(area.getFoldManager()::getFold)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** Closes the folds of a new document: those that the user closed, and long parts that the user is not reading. */
    void restore(Outline outline, List<String> reading) {
        shown = current();
        closed.clear();
        for (OutlineNode part : outline.root().children.values()) {
            boolean isLong = part.endLine - part.line > LONG && !part.key.equals("participants");
            boolean isRead = reading.size() > 1 && reading.get(0).equals(part.key);
            if ((BOOKKEEPING.contains(part.key) || (isLong && !isRead)) && !choices.containsKey(part.path())) {
                close(part);
            }
        }
        choices.forEach(
                (path, isClosed) -> outline.find(path).filter(node -> isClosed).ifPresent(this::close));
    }

    /** Notes what has been toggled since {@link #restore}, and forgets the old document's folds. */
    void remember(Outline outline) {
        shown.forEach(fold -> remember(fold, outline));
        shown = List.of();
    }

    void forget() {
        choices.clear();
        shown = List.of();
    }

    /** Opens every fold that hides a line. */
    void expose(int line) {
        for (int i = 0; i < area.getFoldManager().getFoldCount(); i++) {
            expose(area.getFoldManager().getFold(i), line);
        }
    }

    private static void expose(Fold fold, int line) {
        if (fold.containsLine(line)) {
            fold.setCollapsed(false);
            for (int i = 0; i < fold.getChildCount(); i++) {
                expose(fold.getChild(i), line);
            }
        }
    }

    private void remember(Fold fold, Outline outline) {
        if (fold.isCollapsed() != closed.contains(fold)) {
            choices.put(outline.atLine(fold.getStartLine()).path(), fold.isCollapsed());
        }
        for (int i = 0; i < fold.getChildCount(); i++) {
            remember(fold.getChild(i), outline);
        }
    }

    private void close(OutlineNode node) {
        Fold fold = area.getFoldManager().getFoldForLine(node.line);
        if (fold != null) {
            fold.setCollapsed(true);
            closed.add(fold);
        }
    }

    private static Fold fill(Fold fold, Block block) throws BadLocationException {
        fold.setEndOffset(block.end());
        for (Block inner : block.inner()) {
            fill(fold.createChild(FoldType.CODE, inner.start()), inner);
        }
        return fold;
    }
}
