package timebox.scenes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import timebox.api.LoadOrder;
import timebox.engine.Input;
import timebox.frame.Overlay;
import timebox.physics.state.Point;

class ContraptionTest {
    @Test
    void chainReactionRunsThroughEveryPhaseToTheFlag() {
        Session session = Session.of(Contraption::new);
        Set<String> phases = new LinkedHashSet<>();
        for (int tick = 0; tick < 1000; tick++) {
            phases.add(session.play(1).run().frame().picture().overlay().banner());
        }

        assertThat(phases).hasSize(7).endsWith("The flag is up");
        assertThat(session.effects()).containsExactly("bang", "snap", "hooray");
        assertThat(session.play(300).watched("flag height")).isCloseTo(4.6, within(0.05));
    }

    @Test
    void withoutTheFirstPushNothingElseMoves() {
        Session session = Session.of(Contraption::new);
        Point cart = session.position("cart");
        session.send(new Input.Grab("cart", cart))
                .send(new Input.DragTo(new Point(cart.x(), cart.y() + 3)))
                .play(1000);

        assertThat(session.effects()).isEmpty();
        assertThat(session.watched("flag height")).isCloseTo(0, within(0.05));
    }

    @Test
    void nineJointTypesAreOnShow() {
        assertThat(joints(Session.of(Contraption::new)).stream()
                        .map(Overlay.Link::type)
                        .distinct())
                .hasSize(9);
    }

    @Test
    void brokenWeldStaysBrokenAfterALoad() {
        Session session = Session.of(Contraption::new).play(420);
        assertThat(joints(session.reloaded(LoadOrder.HOLDERS_FIRST)))
                .map(Overlay.Link::id)
                .contains("weld");

        session.play(300);
        assertThat(joints(session.reloaded(LoadOrder.HOLDERS_FIRST)))
                .map(Overlay.Link::id)
                .contains("rope")
                .doesNotContain("weld");
    }

    @Test
    void demoBreaksTheWeldBeforeItsLoadAndAgainAfter() {
        assertThat(Session.afterDemo(Contraption::new, "unbreak").effects())
                .containsExactly("bang", "snap", "bang", "snap", "hooray");
    }

    private static List<Overlay.Link> joints(Session session) {
        return session.run().frame().picture().overlay().joints();
    }
}
