package timebox.lesson;

import java.util.List;
import timebox.inspect.FieldChoice;
import timebox.inspect.FieldRow;
import timebox.inspect.FieldTable;
import timebox.io.BadInputException;
import timebox.io.Names;

/** Finds the field that a {@code why} step names. */
public final class FieldFinder {
    private FieldFinder() {}

    /** Takes a path, the name that the audit gives a field, or the end of that name. Of several, finds the first. */
    public static FieldChoice.One find(String name, FieldTable table) {
        List<FieldRow> fields = table.rows().stream()
                .filter(row -> row.kind() == FieldRow.Kind.FIELD)
                .toList();
        return table.choose(name)
                .or(() -> fields.stream()
                        .filter(row -> ("." + row.field().text()).endsWith("." + name))
                        .findFirst()
                        .flatMap(row -> table.choose(row.path())))
                .orElseThrow(() -> new BadInputException("The scene has no field " + Names.quote(name)
                        + " here. Its fields are "
                        + Names.listWithHint(
                                name,
                                fields.stream()
                                        .map(row -> row.field().text())
                                        .distinct()
                                        .toList())));
    }
}
