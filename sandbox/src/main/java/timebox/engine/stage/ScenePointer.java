package timebox.engine.stage;

import org.jspecify.annotations.Nullable;
import timebox.api.Pointer;
import timebox.api.Subscription;
import timebox.engine.schedule.CallContext;
import timebox.engine.schedule.Callbacks;
import timebox.engine.schedule.Owner;
import timebox.frame.Overlay;
import timebox.physics.state.Point;
import timebox.save.EngineState;

/** The {@link Pointer} that a scene sees. */
public final class ScenePointer implements Pointer {
    private final Callbacks<Runnable> presses;
    private final Callbacks<Runnable> releases;
    private Point at = Point.ZERO;
    private boolean down;
    /** Whether a click put the button down, so that it goes up at the start of the next tick. */
    private boolean clicked;

    private final CallContext context;
    /** The scene's owner if it has taken the pointer, or else that of a level which has. */
    private @Nullable Owner taker;

    ScenePointer(CallContext context) {
        this.context = context;
        presses = new Callbacks<>(context);
        releases = new Callbacks<>(context);
    }

    /** Notes that the scene uses the pointer, so that the window gives it the clicks. */
    Pointer take() {
        if (taker == null || taker.isInLevel()) {
            taker = context.outerOwner(context.owner().isInLevel());
        }
        return this;
    }

    @Override
    public float x() {
        return at.x();
    }

    @Override
    public float y() {
        return at.y();
    }

    @Override
    public boolean isDown() {
        return down;
    }

    @Override
    public Subscription onPress(Runnable action) {
        return presses.add(action);
    }

    @Override
    public Subscription onRelease(Runnable action) {
        return releases.add(action);
    }

    public void moveTo(Point target) {
        at = target;
    }

    public void press(boolean pressed) {
        clicked = false;
        if (pressed != down) {
            down = pressed;
            (down ? presses : releases).callAll(Runnable::run);
        }
    }

    /** Moves and presses. If the button is down it goes up first, so that each click is a press. */
    public void click(Point target) {
        press(false);
        moveTo(target);
        press(true);
        clicked = true;
    }

    /** Ends the click of the tick before, if there was one. */
    public void beginTick() {
        if (clicked) {
            press(false);
        }
    }

    /** Returns whether the button stays down until an input lets it go. */
    public boolean isHeld() {
        return down && !clicked;
    }

    /** Returns null if the pointer is as it began. */
    public EngineState.@Nullable SavedPointer save() {
        return !down && at.equals(Point.ZERO) ? null : new EngineState.SavedPointer(at, down, clicked);
    }

    public void restore(EngineState.@Nullable SavedPointer saved) {
        if (saved != null) {
            at = saved.at();
            down = saved.down();
            clicked = saved.clicked();
        }
    }

    public boolean isTaken() {
        return taker != null && !taker.hasEnded();
    }

    Overlay.@Nullable Cursor view() {
        return isTaken() ? new Overlay.Cursor(at, down) : null;
    }
}
