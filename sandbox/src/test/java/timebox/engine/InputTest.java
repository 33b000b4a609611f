package timebox.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import timebox.api.Key;
import timebox.physics.state.Point;
import timebox.testing.TestScene;

class InputTest {
    private static final List<Input> ONE_OF_EACH_KIND = List.of(
            new Input.Press("Go"),
            new Input.MoveKey(Key.LEFT, true),
            new Input.MovePointer(new Point(1, 2)),
            new Input.PressPointer(true),
            new Input.Click(new Point(3, 4)),
            new Input.Grab("ball", Point.ZERO),
            new Input.DragTo(new Point(1, 1)),
            new Input.Release(),
            new Input.ForceState("Guard", "Walk"),
            new Input.LetIn());

    /** Java 17 cannot check that {@code Run.apply} names every kind. It throws for one that it does not know. */
    @Test
    void runHandlesEveryKindOfInput() {
        assertThat(ONE_OF_EACH_KIND)
                .as("a new kind of Input needs a sample here, and a case in Run.apply")
                .<Class<?>>extracting(Object::getClass)
                .containsExactlyInAnyOrder(Input.class.getPermittedSubclasses());

        Run run = new TestScene(stage -> stage.circle("ball", 1).add()).start();
        ONE_OF_EACH_KIND.forEach(input -> run.step(List.of(input)));

        assertThat(run.tick()).isEqualTo(ONE_OF_EACH_KIND.size());
    }
}
