package timebox.session;

/** Which side panel is shown. The user, the session and a lesson all choose it here. Use it on the UI thread. */
public final class Panels {
    private final Listeners listeners = new Listeners();
    private Panel chosen = Panel.SAVE;
    private Panel tab = Panel.SAVE;

    Panels() {}

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    public void show(Panel panel) {
        if (panel != chosen) {
            chosen = panel;
            tab = panel.isTab() ? panel : tab;
            listeners.fire();
        }
    }

    /** Returns the panel that was asked for last. A layout with room for only one shows that. */
    public Panel chosen() {
        return chosen;
    }

    /** Returns the tab that is open beneath the inspector, in a layout with room for both. */
    public Panel tab() {
        return tab;
    }
}
