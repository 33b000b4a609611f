package timebox.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import timebox.api.Entity;
import timebox.engine.Input;
import timebox.testing.Holder;
import timebox.testing.TestScene;

class LanesTest {
    @Test
    void secondHolderThatWaitsForAPickupDoesNotHideTheFirst() {
        TestScene scene = new TestScene(stage -> {
            Entity hand = stage.box("hand", 1, 1).fixed().add();
            stage.circle("pie", 1).prefab();
            for (String name : List.of("dog", "cat")) {
                Holder holder = new Holder(stage, name, hand);
                stage.button(name, () -> holder.request("cake"));
            }
            stage.button("bake", () -> stage.items().spawnPickup("cake", "pie"));
        });
        TakePlayer player = TakePlayer.start(scene, TestScene.FRESH);
        player.record();
        for (String button : List.of("dog", "cat", "bake")) {
            player.send(new Input.Press(button));
            Players.play(player, 10);
        }

        assertThat(player.stop().lanes().waitsFor("cake"))
                .containsExactly(new Lanes.Span("dog", 1, 10), new Lanes.Span("dog and cat", 11, 20));
    }
}
