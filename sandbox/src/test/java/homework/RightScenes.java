package homework;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import timebox.api.Entity;
import timebox.api.Json;
import timebox.api.Key;
import timebox.api.KeyControl;
import timebox.api.SaveParticipant;
import timebox.api.State;
import timebox.api.StateMachine;
import timebox.json.JsonText;

/** Scenes whose saves are complete, however suspicious their fields look. */
public final class RightScenes {
    private RightScenes() {}

    public static class NoLogic extends Homework {
        @Override
        void make() {}
    }

    public static class BodiesMadeThroughTheWorld extends Homework {
        @Override
        void make() {
            stage.box("ground", 30, 1).fixed().add();
            every(60, () -> {
                BodyDef definition = new BodyDef();
                definition.type = BodyType.DYNAMIC;
                definition.position.set(stage.random().nextFloat(), 4);
                PolygonShape box = new PolygonShape();
                box.setAsBox(0.4f, 0.4f);
                stage.world().createBody(definition).createFixture(box, 1).setUserData(new Object());
            });
        }
    }

    public static class Caches extends Homework {
        static final Map<Long, Double> ROOTS = new HashMap<>();
        static int builds;
        final Vec2 scratch = new Vec2();
        final StringBuilder log = new StringBuilder();
        final SplittableRandom neverMatters = new SplittableRandom();
        final long began = System.nanoTime();
        double[] lazy;
        long frames;

        @Override
        void make() {
            builds++;
            showEachTick(() -> {
                lazy = lazy == null ? new double[] {1, 2, 3} : lazy;
                log.append(neverMatters.nextInt(9)).append(frames++ - began);
                scratch.set((float) lazy[(int) stage.tick() % 3], 0);
                return scratch.x + ROOTS.computeIfAbsent(stage.tick() % 90, Math::sqrt);
            });
        }
    }

    public static class Cycles extends Homework {
        static class Room {
            final List<Object> doors = new ArrayList<>();
            Room back;
        }

        final Room hall = new Room();
        Room here = hall;

        @Override
        void make() {
            Room cellar = new Room();
            cellar.back = hall;
            hall.back = cellar;
            Collections.addAll(hall.doors, hall, cellar, hall.doors, this);
            stage.button("Walk", () -> here = here.back);
            showEachTick(() -> here == hall ? 0 : 1);
            saved("room", () -> here == hall ? "hall" : "cellar", data -> here = data.equals("hall") ? hall : cellar);
        }
    }

    public static class SavesInTheOrderOfIdentityHashes extends Homework {
        final Set<Entity> lit = new HashSet<>();
        final IdentityHashMap<Entity, Integer> hits = new IdentityHashMap<>();

        @Override
        void make() {
            List<Entity> lamps = IntStream.range(0, 9)
                    .mapToObj(i -> stage.circle("lamp-" + i, 0.1f).fixed().add())
                    .toList();
            every(20, () -> {
                Entity lamp = lamps.get(stage.random().nextInt(9));
                lit.add(lamp);
                hits.merge(lamp, 1, Integer::sum);
            });
            stage.watch("lit", lit::size);
            saved(
                    "as a list",
                    () -> Json.write(lit.stream().map(Entity::id).toList()),
                    data -> Arrays.stream(Json.read(data, String[].class))
                            .forEach(id -> lit.add(stage.findEntity(id).orElseThrow())));
            saved(
                    "as keys",
                    () -> hits.entrySet().stream()
                            .map(hit -> "\"" + hit.getKey().id() + "\":" + hit.getValue())
                            .collect(Collectors.joining(",", "{", "}")),
                    data -> JsonText.parse(data)
                            .getAsJsonObject()
                            .asMap()
                            .forEach(
                                    (id, count) -> hits.put(stage.findEntity(id).orElseThrow(), count.getAsInt())));
        }
    }

    public static class StaleFieldsInOtherStates extends Homework {
        class Timed extends State {
            int ticks;

            @Override
            public void onEnterState() {
                ticks = 0;
                stage.effect("entered");
            }

            @Override
            public void onUpdate(float seconds) {
                show(++ticks);
                if (ticks == 70) {
                    machine().next();
                }
            }

            @Override
            public String serializeState() {
                return Json.write(ticks);
            }

            @Override
            public void onRestoreState(String data) {
                ticks = Json.read(data, int.class);
            }
        }

        @Override
        void make() {
            stage.button("Skip", machine(new Timed(), new Timed(), new Timed())::next);
        }
    }

    public static class SubscribesOnBothWaysIn extends Homework {
        @Override
        void make() {
            machine(new State() {
                @Override
                public void onEnterState() {
                    stage.onTick(() -> show(marker.x() + 1));
                }

                @Override
                public void onRestoreState(String data) {
                    stage.onTick(() -> show(1 + marker.x()));
                }
            });
        }
    }

    public static class WatchesWhatEachTickWorksOut extends Homework {
        float height;

        @Override
        void make() {
            Entity ball = stage.circle("ball", 0.2f).add();
            stage.onTick(() -> height = ball.y());
            stage.watch("height", () -> height);
        }
    }

    public static class UnsavedMachineThatFollowsTheWorld extends Homework {
        @Override
        void make() {
            StateMachine machine = machine(new State() {}, new State() {});
            machine.setSaveId("");
            stage.onTick(() -> machine.changeState(stage.tick() % 200 < 100 ? "A" : "B"));
        }
    }

    public static class SavesItsStaticAndItsGenerator extends Homework {
        static long seed = 7;

        @Override
        void make() {
            every(10, () -> {
                seed = new Random(seed).nextInt(1000);
                show((double) seed);
            });
            saved("seed", () -> Json.write(seed), data -> seed = Json.read(data, long.class));
        }
    }

    public static class RequestsItsItem extends Homework {
        SaveParticipant hand;
        String wanted = "";

        @Override
        void make() {
            pickup("key");
            stage.circle("pie", 0.2f).kinematic().prefab();
            hand = saved("hand", () -> wanted, this::want);
            stage.button("Want the pie", () -> want(wanted.isEmpty() ? "pie" : ""));
            stage.button("Bake", () -> stage.items().spawnPickup("pie", "pie"));
        }

        private void want(String id) {
            if (!id.isEmpty()) {
                wanted = id;
                stage.items().requestPickup(hand, id, pie -> pie.pickUp(marker, 0, 1));
            }
        }
    }

    public static class HoldsKeys extends Homework {
        @Override
        void make() {
            KeyControl right = stage.key(Key.RIGHT, "Walk");
            right.onPress(() -> stage.effect("step"));
            showEachTick(() -> marker.x() + (right.isDown() ? 0.1 : 0));
        }
    }
}
