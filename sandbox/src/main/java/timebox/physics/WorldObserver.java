package timebox.physics;

import org.jbox2d.dynamics.Body;

/** Is told what happens in a world, whether Timebox or the scene caused it. */
public interface WorldObserver {
    void bodyCreated(Body body);

    void bodyDestroyed(Body body);

    /** A contact began or ended. The world may be in the middle of its step. */
    void contactChanged(Body a, Body b, boolean touching);

    /** Something happened that the user should know of, though the world can go on. */
    void notice(String text);
}
