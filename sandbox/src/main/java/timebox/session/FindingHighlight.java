package timebox.session;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import timebox.audit.report.CauseName;
import timebox.audit.report.Finding;
import timebox.json.JsonText;
import timebox.save.Save;

/**
 * What to highlight in the save for a finding: its field if the save has that, and else the field's participant.
 *
 * @param note says which of the two it is, or is "" if there is nothing to add
 */
record FindingHighlight(List<String> path, String note) {

    static FindingHighlight of(Finding finding, @Nullable Save save) {
        List<String> owner = finding.savePath();
        String field = finding.field();
        if (field == null || save == null) {
            return new FindingHighlight(owner, "");
        }
        String key = field.substring(field.lastIndexOf('.') + 1);
        boolean isMissing = finding.cause() == CauseName.NOT_SAVED; // Otherwise it may be there under another name.
        boolean isParticipant = owner.size() == 2 && owner.get(0).equals("participants");
        String text = isParticipant ? save.participants().get(owner.get(1)) : null;
        if (text == null) {
            return new FindingHighlight(owner, isMissing ? "Nothing in the save holds " + field + "." : "");
        }
        return JsonText.findKey(text, key)
                .map(inner -> Stream.concat(owner.stream(), inner.stream()).toList())
                .map(path -> new FindingHighlight(path, "\"" + key + "\" is highlighted in the save."))
                .orElseGet(() -> new FindingHighlight(
                        owner,
                        (isMissing ? "The save has no \"" + key + "\", so its" : "Its") + " owner, " + owner.get(1)
                                + ", is highlighted."));
    }
}
