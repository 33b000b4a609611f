package timebox.grading.report;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import timebox.audit.report.CauseName;
import timebox.audit.report.Finding;
import timebox.export.web.Block;
import timebox.export.web.Html;
import timebox.export.web.WebPage;
import timebox.grading.Assignment;
import timebox.grading.Grade;

/** The lecturer's page: the spread of marks, and what most students failed on. Each student counts once. */
final class ClassPage {
    private static final int BANDS = 10;
    private static final int MOST_CAUSES = 12;

    private final Assignment assignment;
    private final List<Grade> students;
    private final List<Grade> marked;
    private final Function<Grade, String> pageOf;

    /** @param pageOf gives the path of a student's page, from this page's folder */
    ClassPage(Assignment assignment, List<Grade> grades, Function<Grade, String> pageOf) {
        this.assignment = assignment;
        this.pageOf = pageOf;
        students = Newest.of(assignment, grades).stream().map(Newest::grade).toList();
        marked = students.stream().filter(Grade::marked).toList();
    }

    WebPage page(List<String> strays) {
        List<WebPage.Slide> slides = new ArrayList<>();
        Html attention = Html.join(Stream.concat(
                students.stream()
                        .filter(grade -> !grade.marked())
                        .map(grade -> Html.format(
                                "<li><span>%s</span><span>no mark</span><span class=\"hint text\">%s</span></li>",
                                link(grade), grade.problem())),
                strays.stream()
                        .map(name -> Html.format("<li><span>%s</span><span>belongs to no student</span></li>", name))));
        if (!marked.isEmpty()) {
            slides.add(slide("Marks", "the newest version of each", Html.format("%s%s", figures(), spread())));
        }
        addRows(slides, "Not marked", "", attention);
        addRows(
                slides,
                "Checks that were failed",
                "most often first",
                ranked(
                        grade -> grade.marks().stream()
                                .filter(mark -> !mark.passed())
                                .map(Grade.Mark::check),
                        Integer.MAX_VALUE));
        addRows(slides, "Causes", "most often first", ranked(ClassPage::causes, MOST_CAUSES));
        addRows(
                slides,
                "Students",
                "",
                Html.join(students.stream()
                        .map(grade ->
                                Html.format("<li><span>%s</span><span>%s</span></li>", link(grade), grade.result()))));
        return new WebPage(
                Objects.requireNonNullElse(assignment.title(), "Marks") + ": the class", slides, WebPage.Theme.AUTO);
    }

    private Html figures() {
        double[] scores = marked.stream()
                .mapToDouble(grade -> grade.score().doubleValue())
                .sorted()
                .toArray();
        String figure = "<div><dt>%s</dt><dd>%s</dd></div>";
        return Html.format(
                "<dl class=\"figures\">" + figure.repeat(4) + "</dl>",
                "Students marked",
                scores.length,
                "Mean",
                Grade.rounded(DoubleStream.of(scores).average().orElseThrow()),
                "Median",
                Grade.rounded((scores[(scores.length - 1) / 2] + scores[scores.length / 2]) / 2),
                "Passed every check",
                marked.stream().filter(Grade::passed).count());
    }

    private Html spread() {
        int[] counts = new int[BANDS + 1]; // The last is for full marks.
        marked.forEach(grade -> counts[grade.score().intValue() / BANDS]++);
        int most = IntStream.of(counts).max().orElseThrow();
        return Html.format(
                "<ol class=\"spread\" aria-label=\"Students by mark\">%s</ol>",
                Html.join(IntStream.rangeClosed(0, BANDS).mapToObj(band -> {
                    int height = (85 * counts[band] + most - 1) / most;
                    return Html.format(
                            "<li><svg><rect y=\"%s%%\" width=\"100%%\" height=\"%s%%\"/><text x=\"50%%\" y=\"%s%%\">%s</text></svg>%s</li>",
                            100 - height,
                            height,
                            96 - height,
                            counts[band],
                            band == BANDS ? "100" : band * BANDS + "–" + (band * BANDS + BANDS - 1));
                })));
    }

    /** Returns why a student's scene stopped, and the causes that the audit found. */
    private static Stream<String> causes(Grade grade) {
        Stream<String> stopped = grade.problem().isEmpty()
                ? Stream.empty()
                : Stream.of(
                        grade.scene().isEmpty()
                                ? "No scene could be compiled or opened"
                                : "The scene ran out of time or memory, or ended the program");
        return Stream.concat(
                stopped,
                grade.marks().stream().flatMap(mark -> mark.findings().stream()).flatMap(ClassPage::cause));
    }

    /** Returns the cause alone and with its field, as students may each have their own name for a field. */
    private static Stream<String> cause(Finding.Brief finding) {
        String title = CauseName.named(finding.cause()).map(CauseName::title).orElse(finding.cause());
        return finding.field() == null ? Stream.of(title) : Stream.of(title, title + ": " + finding.field());
    }

    /** Returns a bar for each failure, with the students who had it. */
    private Html ranked(Function<Grade, Stream<String>> failures, int limit) {
        Map<String, List<Grade>> failed = new LinkedHashMap<>();
        marked.forEach(grade -> failures.apply(grade)
                .distinct()
                .forEach(failure -> failed.computeIfAbsent(failure, key -> new ArrayList<>())
                        .add(grade)));
        return Html.join(failed.entrySet().stream()
                .sorted(Comparator.comparingInt(entry -> -entry.getValue().size()))
                .limit(limit)
                .map(entry -> Html.format(
                        "<li><span>%s</span><b>%s of %s</b><svg><rect width=\"%s%%\" height=\"100%%\"/></svg><details><summary>Who</summary>%s</details></li>",
                        entry.getKey(),
                        entry.getValue().size(),
                        marked.size(),
                        Math.max(1, 100 * entry.getValue().size() / marked.size()),
                        Html.join(entry.getValue().stream().map(grade -> Html.format("<div>%s</div>", link(grade)))))));
    }

    private Html link(Grade grade) {
        String address = URLEncoder.encode(pageOf.apply(grade), StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
        return Html.format("<a href=\"%s\">%s</a>", address, grade.submission());
    }

    private static void addRows(List<WebPage.Slide> slides, String title, String aside, Html rows) {
        if (!rows.equals(Html.EMPTY)) {
            slides.add(slide(title, aside, Html.format("<ul class=\"rows\">%s</ul>", rows)));
        }
    }

    private static WebPage.Slide slide(String title, String aside, Html content) {
        return new WebPage.Slide(title, aside, List.of(new Block.Prose(content)));
    }
}
