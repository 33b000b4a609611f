package timebox.ui.timeline;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.event.MouseEvent;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import timebox.frame.Inspection;
import timebox.session.Playhead;
import timebox.session.Recordings;
import timebox.timeline.Lanes;
import timebox.timeline.Recording;
import timebox.timeline.history.TakeLine;
import timebox.ui.kit.Ui;

/**
 * A lane for each machine, countdown and awaited pickup, and one each for levels, effects and bookmarks. A click or a
 * drag seeks.
 */
@SuppressWarnings("serial")
final class LanesView extends AxisView {
    private static final int MOST_ROWS = 40;
    private static final int[] LIGHT = {0xcfe6f7, 0xfbe2b3, 0xbfe8d9, 0xf3d3e4, 0xf6f0b0, 0xdcdcdc};
    private static final int[] DARK = {0x25506e, 0x6b4e12, 0x17594a, 0x63384f, 0x5a5620, 0x4c5054};

    private enum Kind {
        STATES,
        LEVELS,
        COUNTDOWNS,
        REQUESTS,
        EFFECTS,
        BOOKMARKS
    }

    /** One lane. An effect or a bookmark is a span of no length. */
    private record Row(Kind kind, String name, List<Lanes.Span> spans) {}

    private final Recordings recordings;
    private List<Row> rows = List.of();
    private @Nullable TakeLine line;

    LanesView(Playhead playhead, TimeAxis axis, Recordings recordings) {
        super(playhead, axis);
        this.recordings = recordings;
        Ui.named(this, "lanes", "Lanes of the timeline");
        setToolTipText("");
        scrubOnDrag(event -> {
            if (event.getX() >= axis.left()) {
                long tick = spanAt(event)
                        .filter(span -> span.from() == span.to())
                        .map(Lanes.Span::from)
                        .orElse(axis.tickAt(event.getX()));
                recordings.goTo(tick);
            }
        });
    }

    /** Updates the lanes from the playhead, and returns how many there are. */
    int refresh() {
        TakeLine now = playhead.line().orElse(null);
        if (!Objects.equals(now, line)) {
            int before = rows.size();
            line = now;
            rows = now == null ? List.of() : rowsOf(playhead.lanesOfLine(), recordings.bookmarks());
            if (rows.size() != before) {
                revalidate();
            }
        }
        return rows.size();
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(0, rows.size() * rowHeight());
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        return spanAt(event)
                .map(span -> Ui.literal(span.label())
                        + (span.from() == span.to()
                                ? " at frame " + span.from()
                                : ", frames " + span.from() + " to " + span.to()))
                .orElse(null);
    }

    @Override
    void paintNames(Graphics2D g) {
        g.setColor(Ui.muted());
        for (int i = 0; i < rows.size(); i++) {
            write(g, rows.get(i).name(), 0, axis.left() - 4, i * rowHeight());
        }
    }

    @Override
    void paintTicks(Graphics2D g) {
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            if (row.kind() != Kind.EFFECTS && row.kind() != Kind.BOOKMARKS) {
                paintSpans(g, row, i * rowHeight());
            } else {
                paintMarks(g, row, i * rowHeight());
            }
        }
        paintCursor(g);
    }

    private void paintSpans(Graphics2D g, Row row, int top) {
        // A state has the colour of its place in its machine, so that it keeps it from one take to the next.
        List<String> states = row.kind() == Kind.LEVELS
                ? playhead.frame().inspection().levels().stream()
                        .map(Inspection.Level::name)
                        .toList()
                : playhead.frame().inspection().machines().stream()
                        .filter(machine -> machine.name().equals(row.name()))
                        .flatMap(machine -> machine.states().stream())
                        .toList();
        int paintedTo = -1;
        for (Lanes.Span span : row.spans()) {
            int left = axis.xOf(span.from());
            int right = Math.max(left + 3, axis.xOf(Math.min(span.to() + 1, line == null ? 0 : line.lastTick())));
            if (span.label().isEmpty() || (right <= paintedTo && row.kind() != Kind.REQUESTS)) {
                continue;
            }
            paintedTo = right;
            int shade = row.kind() == Kind.REQUESTS ? 1 : Math.floorMod(states.indexOf(span.label()), LIGHT.length);
            RoundRectangle2D bar = new RoundRectangle2D.Float(left, top + 1, right - left - 1f, rowHeight() - 3f, 5, 5);
            g.setColor(Ui.color(LIGHT[shade], DARK[shade]));
            g.fill(bar);
            g.setColor(row.kind() == Kind.REQUESTS ? Ui.color(0xa63d00, 0xffb072) : Ui.color(0x9aa3ad, 0x7b838c));
            g.draw(bar);
            g.setColor(getForeground());
            write(
                    g,
                    row.kind() == Kind.REQUESTS ? "requested by " + span.label() : span.label(),
                    Math.max(left, axis.left()) + 5,
                    right - 3,
                    top);
        }
    }

    private void paintMarks(Graphics2D g, Row row, int top) {
        float size = rowHeight() * 0.3f;
        float middle = top + rowHeight() / 2f;
        int writtenTo = axis.left();
        for (int i = 0; i < row.spans().size(); i++) {
            int x = axis.xOf(row.spans().get(i).from());
            int next =
                    i + 1 < row.spans().size() ? axis.xOf(row.spans().get(i + 1).from()) : getWidth();
            if (next == x) {
                continue;
            }
            Path2D mark = new Path2D.Float();
            mark.moveTo(x, middle + size);
            mark.lineTo(x - size, row.kind() == Kind.EFFECTS ? middle : middle - size);
            mark.lineTo(x, middle - size);
            mark.lineTo(x + size, row.kind() == Kind.EFFECTS ? middle : middle - size);
            g.setColor(row.kind() == Kind.EFFECTS ? Ui.color(0xd55e00, 0xffa04d) : Ui.color(0x0067a5, 0x56b4e9));
            g.fill(mark);
            g.setColor(getForeground());
            String label = row.spans().get(i).label();
            int width = g.getFontMetrics().stringWidth(label);
            int after = (int) (x + size + 3);
            int before = (int) (x - size - 3) - width;
            // The newest mark is at the right edge, with room for its name only before it.
            int left = after + width > getWidth() - size - 2 && before > writtenTo ? before : after;
            write(g, label, left, (int) (next - size - 2), top);
            writtenTo = after + width;
        }
    }

    private Optional<Lanes.Span> spanAt(MouseEvent event) {
        int index = event.getY() / rowHeight();
        if (index < 0 || index >= rows.size()) {
            return Optional.empty();
        }
        return rows.get(index).spans().stream()
                .filter(span -> {
                    int reach = span.from() == span.to() ? UIScale.scale(6) : 0;
                    return event.getX() >= axis.xOf(span.from()) - reach && event.getX() <= axis.xOf(span.to()) + reach;
                })
                .findFirst();
    }

    private static List<Row> rowsOf(Lanes lanes, List<Recording.Bookmark> bookmarks) {
        List<Row> all = new ArrayList<>();
        all.add(new Row(
                Kind.BOOKMARKS,
                "Bookmarks",
                bookmarks.stream()
                        .map(mark -> new Lanes.Span(mark.name(), mark.tick(), mark.tick()))
                        .toList()));
        all.add(new Row(Kind.LEVELS, "Level", lanes.levels()));
        lanes.machines().forEach((name, spans) -> all.add(new Row(Kind.STATES, name, spans)));
        all.add(
                Math.min(all.size(), 4),
                new Row(
                        Kind.EFFECTS,
                        "Effects",
                        lanes.effects().stream()
                                .map(mark -> new Lanes.Span(mark.name(), mark.tick(), mark.tick()))
                                .toList()));
        lanes.requests()
                .keySet()
                .forEach(pickup -> all.add(new Row(Kind.REQUESTS, "Pending: " + pickup, lanes.waitsFor(pickup))));
        all.addAll(countdownRows(lanes));
        return all.stream()
                .filter(row -> !row.spans().isEmpty())
                .limit(MOST_ROWS)
                .toList();
    }

    /** Gives the entities of a prefab one lane for each of their countdowns, as a game may spawn hundreds. */
    private static List<Row> countdownRows(Lanes lanes) {
        Map<String, List<Lanes.Span>> byName = new LinkedHashMap<>();
        lanes.countdowns().forEach((name, spans) -> {
            int slash = name.lastIndexOf('/');
            List<Lanes.Span> row = byName.computeIfAbsent(name.substring(slash + 1), unused -> new ArrayList<>());
            spans.forEach(span -> row.add(new Lanes.Span(
                    slash < 0 ? "ends at frame " + span.label() : name.substring(0, slash), span.from(), span.to())));
        });
        byName.values().forEach(spans -> spans.sort(Comparator.comparingLong(Lanes.Span::from)));
        return byName.entrySet().stream()
                .map(lane -> new Row(Kind.COUNTDOWNS, lane.getKey(), lane.getValue()))
                .toList();
    }
}
