package timebox.ui.json;

import java.util.List;
import timebox.ui.json.Differences.Difference;
import timebox.ui.json.Differences.Kind;

/** Compares the shown save with another, and describes each difference in words. */
record Comparison(String name, Outline here, Outline there, Differences differences) {
    Comparison(String name, Outline here, Outline there) {
        this(name, here, there, new Differences(here, there));
    }

    String summary() {
        int count = differences.all().size();
        return count == 0
                ? "Same as " + name
                : count + (count == 1 ? " difference from " : " differences from ") + name;
    }

    List<Difference> oneSided() {
        return differences.all().stream()
                .filter(difference -> difference.kind() != Kind.CHANGED)
                .toList();
    }

    /** Returns the few words that follow a line with these differences on it. */
    String beside(List<Difference> found) {
        Difference first = found.get(0);
        return switch (first.kind()) {
            case CHANGED -> "≠ " + there.excerpt(first.there());
            case ONLY_HERE -> "+ only here";
            case ONLY_THERE ->
                "− lacks " + first.there().key + (found.size() > 1 ? " and " + (found.size() - 1) + " more" : "");
        };
    }

    String title(Difference difference) {
        return String.join(".", difference.path()).replace(".[", "[")
                + switch (difference.kind()) {
                    case CHANGED -> "";
                    case ONLY_HERE -> " is only here";
                    case ONLY_THERE -> " is only in " + name;
                };
    }

    String sentence(Difference difference) {
        return title(difference)
                + switch (difference.kind()) {
                    case CHANGED ->
                        " is " + here.excerpt(difference.here()) + " here, and " + there.excerpt(difference.there())
                                + " in " + name + ".";
                    case ONLY_HERE -> ", and not in " + name + ".";
                    case ONLY_THERE -> ": " + there.excerpt(difference.there());
                };
    }
}
