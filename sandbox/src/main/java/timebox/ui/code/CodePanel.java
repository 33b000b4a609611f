package timebox.ui.code;

import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JLabel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import timebox.audit.report.Finding;
import timebox.catalog.CompileErrors;
import timebox.catalog.SceneEntry;
import timebox.catalog.SourceText;
import timebox.frame.Entry;
import timebox.inspect.FieldRow;
import timebox.inspect.FieldTable;
import timebox.inspect.history.EventSource;
import timebox.inspect.trace.MethodLines;
import timebox.inspect.trace.SourceLine;
import timebox.session.Audits;
import timebox.session.Fields;
import timebox.session.FieldsView;
import timebox.session.Playhead;
import timebox.session.SceneSources;
import timebox.ui.drawer.Tab;
import timebox.ui.kit.Ui;

/** The scene's source, with the lines of the event under the playhead marked, or else its compile errors. */
@SuppressWarnings("serial")
public final class CodePanel extends Tab {
    private static final Pattern BUILD = Pattern.compile("\\bvoid\\s+build\\s*\\(");
    private static final int MOST_NOTES = 3;

    private final Playhead playhead;
    private final Fields fields;
    private final Audits audits;
    private final SceneSources sources;
    private final EditButtons buttons;
    private final Sources files = new Sources();
    private final JLabel title = Ui.named(Ui.label("", "font: bold"), "code-place", "File and line");
    private final Listing listing = new Listing("code");
    private final JTextArea notes = Ui.named(Ui.paragraph(""), "code-notes", "What happens here");

    private @Nullable Finding revealed;

    public CodePanel(Playhead playhead, Fields fields, Audits audits, SceneSources sources, EditButtons buttons) {
        super(playhead);
        this.playhead = playhead;
        this.fields = fields;
        this.audits = audits;
        this.sources = sources;
        this.buttons = buttons;
        setLayout(new MigLayout("wrap 1, insets 0, gap 0, hidemode 3, novisualpadding", "[0:0,grow,fill]"));
        add(title, "split 2, wmin 0, growx, gap 10 4 3 3");
        add(buttons, "growx 0, gap 0 6 3 3");
        add(listing, "wmin 0, h 0:0, growy, pushy");
        add(notes, "wmin 0, gap 10 10 4 4");
        fields.onChange(this::refreshIfShowing);
        audits.onFindings(this::refreshIfShowing);
        addComponentListener(new ComponentAdapter() {
            @Override
            public void componentHidden(ComponentEvent event) {
                revealed = null;
            }
        });
    }

    /** Shows the line of one of the audit's findings, until the tab is left or an event is chosen. */
    public void reveal(Finding finding) {
        revealed = finding;
        refreshIfShowing();
    }

    @Override
    protected void refresh() {
        SceneEntry code = sources.code().orElse(null);
        if (!sources.errors().isEmpty()) {
            showErrors(sources.errors());
        } else if (code == null) {
            show(null, "// " + playhead.snapshot().scene().absence(), "");
            setNotes(List.of(), "");
        } else {
            findingToShow().ifPresentOrElse(finding -> showFinding(code, finding), () -> showEvent(code, eventIndex()));
        }
    }

    private List<Finding> findings() {
        return audits.found().stream()
                .flatMap(found -> found.findings().stream())
                .filter(finding -> finding.line() != null)
                .toList();
    }

    private Optional<Finding> findingToShow() {
        revealed = playhead.entryIndex() < 0 ? revealed : null;
        return Optional.ofNullable(revealed)
                .or(() -> audits.watched().map(Audits.Watched::finding))
                .filter(finding -> playhead.entryIndex() < 0 && findings().contains(finding));
    }

    private void showFinding(SceneEntry code, Finding finding) {
        SourceLine line = finding.place();
        SourceText file = files.of(code, line).orElse(null);
        show(file, Sources.absence(line), line.text());
        listing.mark(file == null ? List.of() : List.of(Listing.Mark.of(Listing.Kind.ERROR, line.line())), line.line());
        underlineFindings(code, file);
        setNotes(List.of(finding.advice()), "");
    }

    private void underlineFindings(SceneEntry code, @Nullable SourceText file) {
        listing.underline(findings().stream()
                .filter(finding ->
                        file != null && files.of(code, finding.place()).equals(Optional.of(file)))
                .map(finding -> new Listing.Underline(
                        finding.place().line(),
                        Objects.toString(finding.field(), "").replaceFirst(".*\\.", "")))
                .toList());
    }

    /** Returns the event under the playhead or, once that rests on a whole frame, the last one in it. */
    private int eventIndex() {
        int index = playhead.entryIndex();
        if (index >= 0 || playhead.isMoving()) {
            return index;
        }
        List<Entry> journal = playhead.frame().journal();
        return IntStream.range(0, journal.size())
                .filter(i -> !journal.get(i).event().isBookkeeping())
                .max()
                .orElse(journal.size() - 1);
    }

    private void showEvent(SceneEntry code, int index) {
        FieldsView view = index < 0
                ? null
                : fields.now()
                        .filter(now -> now.frame().tick() == playhead.tick())
                        .orElse(null);
        EventSource source = view == null || index >= view.frame().events().size()
                ? null
                : view.frame().events().get(index);
        SourceLine line = source == null ? SourceLine.UNKNOWN : source.line();
        SourceText file = files.of(code, line).orElse(null);
        show(file, Sources.absence(line), line.isKnown() ? line.text() : "");
        List<Listing.Mark> marks = source == null || file == null ? List.of() : marksOf(source, code, file);
        listing.mark(marks, marks.isEmpty() ? firstLineToShow() : line.line());

        underlineFindings(code, file);
        List<String> said = new ArrayList<>();
        if (index >= 0 && playhead.snapshot().walk().isEmpty()) { // A walk has its caption under the canvas.
            said.add(playhead.frame().journal().get(index).event().caption());
        }
        if (view != null && view.load() != null) {
            said.addAll(fillingIn(view));
        } else if (index >= 0 && view == null) {
            said.add(fields.problem().isEmpty() ? "Replaying to find its line…" : fields.problem());
        }
        setNotes(said, "");
    }

    /** A file opens at its {@code build}, and after that stays where the last mark or the user left it. */
    private int firstLineToShow() {
        return listing.hasBeenScrolled() ? 0 : listing.find(BUILD);
    }

    private List<Listing.Mark> marksOf(EventSource source, SceneEntry code, SourceText file) {
        List<Listing.Mark> marks = new ArrayList<>();
        Predicate<MethodLines> isHere =
                method -> method.last() > 0 && files.of(code, method.first()).equals(Optional.of(file));
        Optional.ofNullable(source.runs())
                .filter(isHere)
                .ifPresent(runs -> marks.add(listing.markOf(Listing.Kind.RUNS, runs)));
        Optional.ofNullable(source.skipped())
                .filter(isHere)
                .ifPresent(skipped -> marks.add(listing.markOf(Listing.Kind.SKIPPED, skipped)));
        int line = source.line().line();
        if (line > 0 && marks.stream().noneMatch(mark -> mark.first() <= line && line <= mark.last())) {
            marks.add(Listing.Mark.of(Listing.Kind.LINE, line));
        }
        return marks;
    }

    /** Returns a line for each field that this step of a load has set, and for each that is not yet as it was saved. */
    private static List<String> fillingIn(FieldsView view) {
        FieldTable atSave = view.load() == null ? null : view.load().before();
        Map<String, FieldRow> saved = atSave == null ? Map.of() : atSave.byPath();
        Map<String, FieldRow> earlier = view.earlier().byPath();
        List<String> set = new ArrayList<>();
        List<String> unset = new ArrayList<>();
        for (FieldRow row : view.table().rows()) {
            FieldRow was = earlier.get(row.path());
            FieldRow wanted = saved.get(row.path());
            if (row.kind() != FieldRow.Kind.FIELD) {
                continue;
            }
            String name = row.field().shortText() + " ";
            String rest = wanted == null || wanted.value().equals(row.value())
                    ? ""
                    : ", but was " + brief(wanted) + " at the save";
            if (was != null && !was.value().equals(row.value())) {
                set.add(name + "is set: " + brief(was) + " → " + brief(row) + rest);
            } else if (!rest.isEmpty()) {
                unset.add(name + "is " + brief(row) + rest);
            }
        }
        set.addAll(unset);
        return set.isEmpty() && atSave != null ? List.of("Every field is as it was at the save.") : set;
    }

    private static String brief(FieldRow row) {
        return StringUtils.abbreviate(row.value(), 24);
    }

    private void showErrors(List<CompileErrors.Problem> errors) {
        SourceText file = errors.get(0).source();
        List<CompileErrors.Problem> here =
                errors.stream().filter(error -> error.source().equals(file)).toList();
        show(file, "", file.name() + " does not compile");
        listing.mark(
                here.stream()
                        .map(error -> Listing.Mark.of(Listing.Kind.ERROR, error.line()))
                        .distinct()
                        .toList(),
                errors.get(0).line());
        setNotes(
                here.stream()
                        .map(error -> "Line " + error.line() + ": " + error.message())
                        .toList(),
                Ui.ALERT);
    }

    private void show(@Nullable SourceText file, String instead, String place) {
        listing.setText(file == null ? instead : file.text());
        title.setText(place.isEmpty() && file != null ? file.name() : place);
        buttons.setSource(file);
    }

    private void setNotes(List<String> lines, String style) {
        String more = lines.size() > MOST_NOTES ? " (and " + (lines.size() - MOST_NOTES) + " more)" : "";
        Ui.setText(notes, lines.stream().limit(MOST_NOTES).collect(Collectors.joining("\n")) + more);
        Ui.styled(notes, style);
        notes.setVisible(!lines.isEmpty());
    }
}
