package timebox.scenes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import timebox.api.LoadOrder;
import timebox.engine.Input;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.engine.SceneInfo;
import timebox.frame.Event;
import timebox.physics.state.Point;
import timebox.save.Save;
import timebox.save.SaveReader;
import timebox.save.SaveWriter;
import timebox.script.Script;
import timebox.script.Step;

class PickupsTest {
    private static final Map<String, String> AFTER_TOUR =
            Map.of("robot", "lantern", "dog", "egg#2", "slot-1", "key", "slot-2", "pie#1");
    private static final Event QUEUED = new Event.RequestQueued("robot", "apple");
    private static final Event REGISTERED = new Event.PickupRegistered("apple", false);
    private static final Event FULFILLED = new Event.RequestFulfilled("robot", "apple", true);
    private static final Event LOADED = new Event.LoadFinished();

    private static Session demo(String name) {
        return Session.afterDemo(Pickups::new, name);
    }

    private static Session withApple(Map<String, String> options) {
        return Session.of(Pickups::new, options).press("Robot: fetch").play(120);
    }

    @Test
    void holderThatRestoresFirstWaitsForItsPickup() {
        Session session = demo("holder-first");

        assertThat(session.events()).containsSubsequence(QUEUED, REGISTERED, FULFILLED, LOADED);
        assertThat(session.holdings()).isEqualTo(Map.of("robot", "apple"));
    }

    @Test
    void pickupThatRegistersFirstIsHandedOverAtOnce() {
        Session session = demo("pickup-first");

        assertThat(session.events())
                .containsSubsequence(REGISTERED, new Event.RequestFulfilled("robot", "apple", false), LOADED)
                .doesNotContain(QUEUED);
        assertThat(session.holdings()).isEqualTo(Map.of("robot", "apple"));
    }

    @Test
    void pickupThatComesLongAfterTheLoadStillReachesItsHolder() {
        Session session = demo("late");

        assertThat(session.events()).containsSubsequence(QUEUED, LOADED, REGISTERED, FULFILLED);
        assertThat(tickOf(session, FULFILLED) - tickOf(session, LOADED)).isBetween(179L, 180L);
        assertThat(session.holdings()).isEqualTo(Map.of("robot", "apple"));
    }

    @Test
    void requestForAPickupThatNeverComesWaitsUntilTheSceneChanges() {
        Session session = demo("never");

        Event dropped = new Event.RequestDropped("robot", "apple", "the scene changed");
        assertThat(tickOf(session, dropped) - tickOf(session, QUEUED)).isEqualTo(300);
        assertThat(session.events(Event.RequestFulfilled.class)).isEmpty();
        assertThat(session.pending()).isEmpty();
    }

    @Test
    void twoRequestersOfOnePickupAreBothCalledOnce() {
        Session session = demo("two-requesters");

        assertThat(session.events(Event.RequestFulfilled.class))
                .containsExactly(
                        new Event.RequestFulfilled("robot", "apple", true),
                        new Event.RequestFulfilled("wasp", "apple", true));
        assertThat(session.holdings()).isEqualTo(Map.of("robot", "apple"));
        assertThat(session.position("wasp").x())
                .isCloseTo(session.position("robot").x(), within(1.1f));
    }

    @Test
    void tourEndsWithinNineHundredTicksAndItsItemsStayPut() {
        Session session = demo("tour");

        assertThat(session.run().tick()).isLessThanOrEqualTo(900);
        assertThat(Script.of(SceneInfo.of(new Pickups()).demo("tour")).lines())
                .extracting(Script.Line::step)
                .noneMatch(step -> step instanceof Step.Save || step instanceof Step.Load);
        assertThat(session.holdings()).isEqualTo(AFTER_TOUR);
        assertThat(session.ids()).doesNotContain("apple", "flour");
        assertThat(session.play(1200).holdings()).isEqualTo(AFTER_TOUR);
    }

    @Test
    void placedAndSpawnedItemsComeBackToHandsAndSlotsInEveryOrder() {
        Session original = demo("tour");
        Save save = SaveReader.read(SaveWriter.pretty(original.run().save()));
        List<String> ids = original.ids();
        String hash = original.press("Dog: put in slot")
                .press("Robot: drop")
                .play(100)
                .run()
                .hash();

        Stream<Ordering> named =
                Stream.of(LoadOrder.HOLDERS_FIRST, LoadOrder.PICKUPS_FIRST).map(order -> Ordering.of(order, save));
        Stream<Ordering> shuffles =
                new Random(1).longs(60).mapToObj(shuffle -> new Ordering(LoadOrder.SHUFFLED, shuffle));
        Stream.concat(named, shuffles).forEach(ordering -> {
            Session loaded = new Session(Pickups::new, Origin.load(save, ordering));
            assertThat(loaded.holdings()).as("%s", ordering).isEqualTo(AFTER_TOUR);
            assertThat(loaded.pending()).isEmpty();
            assertThat(loaded.ids()).isEqualTo(ids);
            assertThat(loaded.press("Dog: put in slot")
                            .press("Robot: drop")
                            .play(100)
                            .run()
                            .hash())
                    .as("%s", ordering)
                    .isEqualTo(hash);
        });
    }

    @Test
    void changeOfSceneDropsEveryWaitingRequestAndSaysWhich() {
        Session session = demo("tour").reloaded(LoadOrder.NEVER);
        assertThat(session.pending()).hasSize(4);

        session.changeScene();

        assertThat(session.events(Event.RequestDropped.class).stream()
                        .collect(Collectors.toMap(Event.RequestDropped::holder, Event.RequestDropped::pickup)))
                .isEqualTo(AFTER_TOUR);
        assertThat(session.pending()).isEmpty();
    }

    @Test
    void saveWhileRequestsWaitLosesNoItem() {
        Session waiting = demo("tour").reloaded(LoadOrder.NEVER).play(30);

        assertThat(waiting.holdings()).isEmpty();
        assertThat(waiting.run().save().participants().get("dog")).contains("\"held\":\"egg#2\"");
        assertThat(waiting.reloaded(LoadOrder.HOLDERS_FIRST).holdings()).isEqualTo(AFTER_TOUR);
    }

    @Test
    void followerWhoseRequestWaitsTakesNothingElse() {
        Session session = withApple(Map.of()).reloaded(LoadOrder.NEVER);
        Point before = session.position("robot");

        session.press("Lay an egg")
                .play(1)
                .press("Robot: fetch")
                .press("Robot: drop")
                .play(300);

        assertThat(session.position("robot")).isEqualTo(before);
        assertThat(session.holdings()).isEmpty();
        assertThat(session.pending()).containsExactly("robot wants apple");
    }

    @Test
    void slotWhoseRequestWaitsIsNotFilledWithSomethingElse() {
        Session session =
                withApple(Map.of()).press("Robot: put in slot").play(150).reloaded(LoadOrder.NEVER);

        session.press("Lay an egg")
                .play(1)
                .press("Dog: fetch")
                .play(150)
                .press("Dog: put in slot")
                .play(150);

        assertThat(session.send(new Input.LetIn()).play(1).holdings())
                .isEqualTo(Map.of("slot-1", "apple", "slot-2", "egg#1"));
    }

    @Test
    void followersSentToOneSlotOrOneItemLoseNothing() {
        Session session = Session.of(Pickups::new)
                .press("Robot: fetch")
                .press("Dog: fetch")
                .play(120);
        assertThat(session.press("Robot: put in slot")
                        .press("Dog: put in slot")
                        .play(240)
                        .holdings())
                .isEqualTo(Map.of("slot-1", "apple", "slot-2", "key"));

        assertThat(session.press("Robot: fetch").press("Dog: fetch").play(180).holdings())
                .isEqualTo(Map.of("slot-1", "apple", "slot-2", "key", "robot", "lantern"));
        assertThat(session.press("Empty the slots").play(1).holdings()).isEqualTo(Map.of("robot", "lantern"));
    }

    @Test
    void waspForgetsAnAppleInTheTickThatItIsBaked() {
        Session session = withApple(Map.of()).press("Wake the wasp").press("Robot: fetch");
        while (session.effects().isEmpty()) {
            assertThat(session.play(1).run().tick()).isLessThan(300);
        }

        assertThat(session.reloaded(LoadOrder.HOLDERS_FIRST).pending()).isEmpty();
    }

    @Test
    void respawnOptionLetsAWithheldPickupInWithoutDoublingIt() {
        Session session = withApple(Map.of("respawn", "true")).reloaded(LoadOrder.NEVER);

        assertThat(session.holdings()).isEqualTo(Map.of("robot", "apple"));
        assertThat(session.send(new Input.LetIn()).play(1).ids().stream().filter(id -> id.startsWith("apple")))
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"true, pie#9, true", "true, apple, true", "true, banana, false", "false, pie#9, false"})
    void pickupThatIsGoneIsSpawnedOnlyIfTheOptionIsOnAndItHasAPrefab(String respawn, String id, boolean spawned) {
        Save baked = withApple(Map.of("respawn", respawn))
                .press("Robot: fetch")
                .play(200)
                .run()
                .save();
        Map<String, String> edited = new HashMap<>(baked.participants());
        edited.put("slot-3", "{\"held\":\"" + id + "\"}");

        Session session =
                new Session(Pickups::new, Origin.load(baked.withParticipants(edited), Ordering.USUAL)).play(1);

        for (Session each : List.of(session, session.reloaded(LoadOrder.PICKUPS_FIRST))) {
            assertThat(each.holdings().get("slot-3")).isEqualTo(spawned ? id : null);
            assertThat(each.pending()).hasSize(spawned ? 0 : 1);
        }
    }

    private static long tickOf(Session session, Event event) {
        return session.journal().stream()
                .filter(entry -> entry.event().equals(event))
                .findFirst()
                .orElseThrow()
                .tick();
    }
}
