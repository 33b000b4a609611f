package timebox.export;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import timebox.frame.Figure;
import timebox.frame.Frame;
import timebox.frame.Inspection;
import timebox.frame.Picture;
import timebox.io.CsvEscaping;
import timebox.json.JsonNumber;

/**
 * Writes frames as CSV, with a row for each object and each watched value at each tick. They are rows and not columns
 * because objects appear and disappear during a run.
 */
final class CsvTable {
    private final CSVPrinter printer;
    private final CsvRows rows;

    CsvTable(OutputStream out, CsvRows rows) throws IOException {
        this.rows = rows;
        printer = new CSVPrinter(
                new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8)), CSVFormat.RFC4180);
        printer.printRecord("tick", "seconds", "kind", "name", "label", "x", "y", "angle", "scale", "value");
    }

    void add(Frame frame) throws IOException {
        String seconds = String.format(Locale.ROOT, "%.4f", frame.seconds());
        Picture picture = frame.picture();
        if (rows != CsvRows.WATCHES) {
            for (int i = 0; i < picture.figures().size(); i++) {
                Figure figure = picture.figures().get(i);
                printer.printRecord(
                        frame.tick(),
                        seconds,
                        "body",
                        CsvEscaping.asCell(figure.id()),
                        CsvEscaping.asCell(figure.look().label()),
                        number(picture.x(i)),
                        number(picture.y(i)),
                        number(picture.angle(i)),
                        number(picture.scale(i)),
                        "");
            }
        }
        if (rows != CsvRows.TRACKS) {
            for (Inspection.Watched watched : frame.inspection().watches()) {
                printer.printRecord(
                        frame.tick(),
                        seconds,
                        "watch",
                        CsvEscaping.asCell(watched.name()),
                        "",
                        "",
                        "",
                        "",
                        "",
                        JsonNumber.text(watched.value()));
            }
        }
    }

    void finish() throws IOException {
        printer.flush();
    }

    /** Formats a number. Unlike {@code Float.toString}, this gives the same digits on every JDK. */
    private static String number(float value) {
        return JsonNumber.text(value);
    }
}
