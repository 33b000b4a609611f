package timebox.session;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import timebox.io.BadInputException;
import timebox.lesson.Action;
import timebox.lesson.FieldFinder;
import timebox.lesson.Plan;

/** Makes the side panels show what a lesson's steps have asked for so far. Use it on the UI thread. */
final class LessonPanels {
    /** What the steps ask for. A field and an audit belong to a run, and go when another starts. */
    private record Wanted(Panel panel, List<String> keys, Optional<Action.Why> why, boolean audit) {}

    private final Playhead playhead;
    private final Panels panels;
    private final Selection selection;
    private final Fields fields;
    private final Why why;
    private final Audits audits;
    private final Messages messages;
    private @Nullable Wanted shown;
    private @Nullable Setup audited;

    /** Asks about a field once the fields have been read, or is null if none waits for that. */
    private @Nullable Runnable askWhy;

    /** Stops the audit that an {@code audit} step began, and leaves one that the user began. */
    private Runnable cancelAudit = () -> {};

    LessonPanels(
            Playhead playhead,
            Panels panels,
            Selection selection,
            Fields fields,
            Why why,
            Audits audits,
            Messages messages) {
        this.playhead = playhead;
        this.panels = panels;
        this.selection = selection;
        this.fields = fields;
        this.why = why;
        this.audits = audits;
        this.messages = messages;
        fields.onChange(this::askWhyIfWaiting);
        audits.onAudited(result -> audited = result.setup());
    }

    /** Forgets what it has shown, so that the next {@link #show} undoes what the user has chosen since. */
    void reset() {
        shown = null;
        askWhy = null;
    }

    /** Stops a running audit unless a slide only goes on showing it, since the slide's scene would wait for its end. */
    void makeWayFor(Plan plan, int from, int to) {
        if (from < to || wantedAfter(plan.actions().subList(0, to)).panel() != Panel.AUDIT) {
            cancelAudit.run();
        }
    }

    void show(Plan plan, int place) {
        Wanted wanted = wantedAfter(plan.actions().subList(0, place));
        if (!wanted.keys().isEmpty() || !wanted.equals(shown)) {
            selection.select(null, wanted.keys()); // Each new take clears it.
        }
        if (wanted.equals(shown)) {
            return;
        }
        shown = wanted;
        if (!wanted.panel().isTab()) {
            panels.show(Panel.SAVE); // Otherwise the tab beneath the inspector would depend on the way here.
        }
        panels.show(wanted.panel());
        if (why.field().isPresent()) {
            why.close();
        }
        askWhy = wanted.why().<Runnable>map(step -> () -> ask(plan, step)).orElse(null);
        askWhyIfWaiting();
        boolean isAudited = Setup.of(playhead.snapshot()).equals(Optional.ofNullable(audited));
        if (wanted.audit() && wanted.panel() == Panel.AUDIT && !isAudited && audits.canAudit()) {
            cancelAudit = audits::cancel;
            audits.audit().onCancel(this::dismissCancelled).onEnd(() -> cancelAudit = () -> {});
        }
    }

    private void dismissCancelled() {
        if (messages.showing().equals(Optional.of(Message.CANCELLED))) {
            messages.dismiss();
        }
    }

    private void askWhyIfWaiting() {
        if (askWhy != null) {
            askWhy.run();
        }
    }

    private void ask(Plan plan, Action.Why step) {
        fields.now().ifPresent(view -> {
            askWhy = null;
            try {
                why.ask(FieldFinder.find(step.field(), view.table()));
            } catch (BadInputException e) {
                messages.post(Message.error(plan.refusal(step, e)));
            }
        });
    }

    private static Wanted wantedAfter(List<Action> actions) {
        Panel panel = Panel.NONE;
        List<String> keys = List.of();
        Action.Why field = null;
        boolean audit = false;
        for (Action action : actions) {
            if (action instanceof Action.Show show) {
                panel = Panel.valueOf(show.panel().toUpperCase(Locale.ROOT));
                keys = show.keys();
                field = null;
            } else if (action instanceof Action.Why asked) {
                panel = Panel.FIELDS;
                field = asked;
            } else if (action instanceof Action.Audit) {
                panel = Panel.AUDIT;
                audit = true;
            } else if (action instanceof Action.Start || action instanceof Action.Leave) {
                field = null;
                audit = false;
            }
        }
        return new Wanted(panel, keys, Optional.ofNullable(field), audit);
    }
}
