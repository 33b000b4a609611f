package timebox.physics.jbox2d;

import static org.assertj.core.api.Assertions.assertThat;

import org.jbox2d.collision.AABB;
import org.jbox2d.common.Vec2;
import org.junit.jupiter.api.Test;

class GridBroadPhaseTest {
    /** JBox2D has this test the wrong way round, so its tree moves every moving body on every step. */
    @Test
    void boxThatStaysInsideItsFatBoxIsNotMoved() {
        GridBroadPhase grid = new GridBroadPhase();
        int id = grid.createProxy(new AABB(new Vec2(0, 0), new Vec2(1, 1)), "crate");
        assertThat(grid.moveProxy(id, new AABB(new Vec2(0.05f, 0), new Vec2(1.05f, 1)), new Vec2()))
                .isFalse();
        assertThat(grid.moveProxy(id, new AABB(new Vec2(0.5f, 0), new Vec2(1.5f, 1)), new Vec2()))
                .isTrue();
    }
}
