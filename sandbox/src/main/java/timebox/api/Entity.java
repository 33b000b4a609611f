package timebox.api;

import java.util.function.Consumer;
import org.jbox2d.dynamics.Body;

/**
 * One object of a scene: a physics body with an id and an appearance. Timebox saves all three. An entity stays valid
 * until it is removed.
 */
public interface Entity {
    /** Returns the id, which is the same after a load. */
    String id();

    /** Returns the JBox2D body. */
    Body body();

    /** Returns the stage that it is on. */
    Stage stage();

    /** Returns the name of the prefab that it was spawned from, or "" if there is none. */
    String prefab();

    /** Returns the x of its position. */
    float x();

    /** Returns the y of its position. */
    float y();

    /** Moves it to this position at once, keeping its angle and velocity. */
    void moveTo(float x, float y);

    /** Returns its size, where 1 is the size at which it was made. */
    float scale();

    /** Resizes its shapes in place, from 0.01 to 100 times their first size. Its mass changes with its size. */
    void setScale(float scale);

    /** Sets the colour, as {@code "#rrggbb"} or from the {@link Palette}; "" lets the theme choose. */
    void setColor(String color);

    /** Sets the text drawn with it; "" for none. */
    void setLabel(String label);

    /** Draws a {@linkplain Stage#sprite sprite} in place of its shapes; "" shows the shapes again. */
    void setSprite(String name);

    /** Flips its sprite, and what it holds, left to right. */
    void setMirrored(boolean mirrored);

    /** Shows or hides it. A hidden entity still collides. */
    void setVisible(boolean visible);

    /** Calls back, after the physics step, with each entity that began to touch this one. */
    Subscription onContact(Consumer<Entity> action);

    /** Calls back, after the physics step, with each entity that stopped touching this one. */
    Subscription onSeparation(Consumer<Entity> action);

    /** Takes it out of the world with its joints. Removing it again does nothing. */
    void remove();

    /** Returns whether it has been removed. An entity that was removed before a save is removed after the load too. */
    boolean isRemoved();
}
