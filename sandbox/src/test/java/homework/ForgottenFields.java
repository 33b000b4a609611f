package homework;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import org.jbox2d.callbacks.ContactImpulse;
import org.jbox2d.callbacks.ContactListener;
import org.jbox2d.collision.Manifold;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.contacts.Contact;
import timebox.api.Entity;
import timebox.api.ItemManager;
import timebox.api.Json;
import timebox.api.SaveParticipant;
import timebox.api.Stage;
import timebox.api.State;
import timebox.api.Tween;

/** Scenes that forget a field, in every place that one can be. */
public final class ForgottenFields {
    private ForgottenFields() {}

    @Homework.Finds(value = "unsaved-field ForgottenFields.InPlugin.count", saying = "in a SaveParticipant")
    public static class InPlugin extends Homework {
        int count;

        @Override
        void make() {
            showEachTick(() -> ++count);
        }
    }

    abstract static class Counting extends State {
        int ticks;
    }

    @Homework.Finds("unsaved-field ForgottenFields.Counting.ticks")
    public static class InSuperclass extends Homework {
        @Override
        void make() {
            machine(new Counting() {
                @Override
                public void onUpdate(float seconds) {
                    show(++ticks);
                }
            });
        }
    }

    @Homework.Finds(value = "unsaved-field ForgottenFields.InHelper.Clock.left", saying = "reached through")
    public static class InHelper extends Homework {
        static class Clock {
            float left = 9;
            Clock self = this;
        }

        final Clock clock = new Clock();
        final Map<Integer, Double> cache = new HashMap<>();

        @Override
        void make() {
            showEachTick(() -> (clock.left -= 0.01f) + cache.computeIfAbsent((int) stage.tick() % 50, Math::sqrt));
        }
    }

    @Homework.Finds(value = "unsaved-field int[] captured at ForgottenFields.java")
    public static class InCapturedArray extends Homework {
        @Override
        void make() {
            int[] score = {0};
            int[] harmless = {0};
            stage.button("Score", () -> score[0]++);
            stage.onTick(() -> harmless[0]++);
            stage.watch("score", () -> score[0]);
        }
    }

    @Homework.Finds("unsaved-field AtomicInteger captured at ForgottenFields.java")
    public static class InCapturedAtomic extends Homework {
        @Override
        void make() {
            AtomicInteger presses = new AtomicInteger();
            stage.button("Press", () -> show(presses.incrementAndGet()));
        }
    }

    @Homework.Finds("unsaved-field List captured at Homework.java")
    public static class InCapturedListOfEntities extends Homework {
        @Override
        void make() {
            stage.circle("ball", 0.2f).prefab();
            List<Entity> balls = new ArrayList<>();
            every(40, () -> {
                balls.add(stage.spawn("ball", 0, 0));
                if (balls.size() > 2) {
                    balls.remove(0).remove();
                }
            });
        }
    }

    @Homework.Finds("unsaved-field long captured at ForgottenFields.java")
    public static class InCapturedPrimitive extends Homework {
        @Override
        void make() {
            machine(new State() {
                @Override
                public void onEnable() {
                    long since = stage.tick();
                    stage.onTick(() -> show((double) (stage.tick() - since)));
                }
            });
        }
    }

    @Homework.Finds("unsaved-field SplittableRandom captured at Homework.java")
    public static class InCapturedClosedGenerator extends Homework {
        @Override
        void make() {
            SplittableRandom dice = new SplittableRandom(3);
            every(20, () -> show(dice.nextInt(100)));
        }
    }

    @Homework.Finds(value = "unsaved-field ForgottenFields.InRandom.dice", saying = "stage.random()")
    public static class InRandom extends Homework {
        final Random dice = new Random(5);

        @Override
        void make() {
            every(7, () -> show(dice.nextGaussian() + dice.nextInt(9)));
        }
    }

    @Homework.Finds(value = "unsaved-field ForgottenFields.InGrid.grid", saying = "grid[")
    public static class InGrid extends Homework {
        final boolean[][] grid = new boolean[4][4];

        @Override
        void make() {
            every(25, () -> {
                int cell = stage.random().nextInt(16);
                grid[cell / 4][cell % 4] ^= true;
                show(grid[cell / 4][cell % 4] ? 1 : 0);
            });
        }
    }

    @Homework.Finds("unsaved-field ForgottenFields.InMapOfEnums.stock")
    public static class InMapOfEnums extends Homework {
        enum Fruit {
            APPLE,
            PEAR
        }

        record Crate(Fruit fruit, int count) {}

        static int unrelated; // so that each run has classes of its own
        final Map<Fruit, Crate> stock = new EnumMap<>(Fruit.class);

        @Override
        void make() {
            every(30, () -> {
                unrelated++;
                Fruit fruit = Fruit.values()[stage.random().nextInt(2)];
                show(stock.merge(fruit, new Crate(fruit, 1), (a, b) -> new Crate(fruit, a.count() + 1))
                        .count());
            });
        }
    }

    @Homework.Finds(value = "unsaved-field ForgottenFields.InEnum.way", saying = "RIGHT after the load, LEFT")
    public static class InEnum extends Homework {
        enum Way {
            RIGHT {
                @Override
                int step() {
                    return 1;
                }
            },
            LEFT;

            int step() {
                return -1;
            }
        }

        static int unrelated;
        Way way = Way.RIGHT;

        @Override
        void make() {
            every(100, () -> way = way == Way.LEFT ? Way.RIGHT : Way.LEFT);
            showEachTick(() -> marker.x() + way.step() + 0 * unrelated++);
        }
    }

    @Homework.Finds(value = "unsaved-field ForgottenFields.InTween.tween", saying = "tween.progress is 0.0")
    public static class InTween extends Homework {
        final Tween tween = new Tween(8);

        @Override
        void make() {
            stage.onTick(() -> tween.advance(Stage.TICK_SECONDS));
            showEachTick(() -> tween.between(0, 9));
        }
    }

    @Homework.Finds(value = "unsaved-field ForgottenFields.InReferenceToABody.target", saying = "Save its id")
    public static class InReferenceToABody extends Homework {
        Body target;

        @Override
        void make() {
            Body near = stage.world().createBody(new BodyDef());
            Body far = stage.circle("far", 1).at(9, 0).fixed().add().body();
            target = near;
            stage.button("Go far", () -> target = far);
            showEachTick(() -> target.getPosition().x);
        }
    }

    @Homework.Finds("unsaved-field ForgottenFields.InReferenceToAnObject.goal")
    public static class InReferenceToAnObject extends Homework {
        static class Post {
            float x;

            Post(float x) {
                this.x = x;
            }
        }

        Post goal;
        List<Post> posts = List.of(new Post(1), new Post(2), new Post(3));

        @Override
        void make() {
            goal = posts.get(0);
            every(70, () -> goal = posts.get((posts.indexOf(goal) + 1) % 3));
            showEachTick(() -> goal.x);
        }
    }

    @Homework.Finds("unsaved-field ForgottenFields.InListOfObjects.shots")
    public static class InListOfObjects extends Homework {
        static class Shot {
            final Vec2 at = new Vec2();
            int age;
        }

        final List<Shot> shots = new ArrayList<>();

        @Override
        void make() {
            every(45, () -> shots.add(new Shot()));
            stage.onTick(() -> shots.forEach(shot -> shot.at.x += ++shot.age));
            showEachTick(() -> shots.stream().mapToDouble(shot -> shot.at.x).sum() / 1000);
        }
    }

    @Homework.Finds("unsaved-field ForgottenFields.InObjectsOfPrefabs.Bomb.fuse")
    public static class InObjectsOfPrefabs extends Homework {
        static class Bomb {
            final Entity entity;
            int fuse = 100;

            Bomb(Entity entity) {
                this.entity = entity;
            }

            void burn() {
                if (--fuse == 0) {
                    entity.remove();
                }
            }
        }

        @Override
        void make() {
            stage.circle("bomb", 0.2f).fixed().prefab(bomb -> stage.onTick(new Bomb(bomb)::burn));
            every(35, () -> stage.spawn("bomb", 0, 0));
        }
    }

    @Homework.Finds("unsaved-field Body.userData")
    public static class InUserData extends Homework {
        @Override
        void make() {
            every(50, () -> marker.body().setUserData(stage.tick()));
            showEachTick(() -> marker.body().getUserData() instanceof Long since ? (double) since : 0);
        }
    }

    @Homework.Finds("unsaved-field ForgottenFields.InContactListener.Hits.count")
    public static class InContactListener extends Homework {
        class Hits implements ContactListener {
            int count;

            @Override
            public void beginContact(Contact contact) {
                if (++count == 3) {
                    stage.effect("third");
                }
            }

            @Override
            public void endContact(Contact contact) {}

            @Override
            public void preSolve(Contact contact, Manifold manifold) {}

            @Override
            public void postSolve(Contact contact, ContactImpulse impulse) {}
        }

        @Override
        void make() {
            stage.box("ground", 9, 1).fixed().add();
            stage.circle("ball", 0.3f).at(0, 4).restitution(0.9f).add();
            stage.world().setContactListener(new Hits());
        }
    }

    @Homework.Finds(value = "unsaved-field ForgottenFields.InALambdaField.phase", saying = "Code cannot be saved")
    public static class InALambdaField extends Homework {
        Runnable phase;

        @Override
        void make() {
            phase = () -> show(marker.x() + 1);
            stage.button("Turn", () -> phase = () -> show(marker.x() - 1));
            stage.onTick(() -> phase.run());
        }
    }

    @Homework.Finds("unsaved-field ForgottenFields.InAnIterator.route")
    public static class InAnIterator extends Homework {
        final Iterator<Integer> route = List.of(3, 1, 4, 1, 5, 9, 2, 6).iterator();

        @Override
        void make() {
            every(80, () -> show(route.hasNext() ? route.next() : 0));
        }
    }

    @Homework.Finds({"unsaved-field ForgottenFields.TwoAtOnce.x", "unsaved-field ForgottenFields.TwoAtOnce.speed"})
    public static class TwoAtOnce extends Homework {
        float x;
        float speed;
        int harmless;

        @Override
        void make() {
            showEachTick(() -> (x += speed += 0.001f) + 0 * harmless++);
        }
    }

    @Homework.Finds({
        "unsaved-field ForgottenFields.OneHidesAnother.x",
        "unsaved-field ForgottenFields.OneHidesAnother.age"
    })
    public static class OneHidesAnother extends Homework {
        int x;
        int age;

        @Override
        void make() {
            showEachTick(() -> ++x);
            stage.onTick(() -> {
                if (++age == 550) {
                    stage.effect("ring");
                }
            });
        }
    }

    @Homework.Finds(value = "unsaved-field ForgottenFields.Rounded.x", saying = "no rounding")
    public static class Rounded extends Homework {
        float x;

        @Override
        void make() {
            showEachTick(() -> x += 0.0137f);
            saved("x", () -> String.format(Locale.ROOT, "%.2f", x), data -> {
                x = Float.parseFloat(data);
                show(x);
            });
        }
    }

    @Homework.Finds(value = "unsaved-field ForgottenFields.NeverReadBack.x", saying = "read it back")
    public static class NeverReadBack extends Homework implements SaveParticipant {
        int x;

        @Override
        void make() {
            stage.onTick(() -> x++);
            stage.saves().register(this);
        }

        @Override
        public String getSaveId() {
            return "x";
        }

        @Override
        public String serializeState() {
            return Json.write(x);
        }

        @Override
        public void restoreState(String data) {}
    }

    @Homework.Finds("unsaved-field ForgottenFields.UsedByRestoreCode.level")
    public static class UsedByRestoreCode extends Homework {
        int level = 1;
        int speed = 2;

        @Override
        void make() {
            stage.button("Level up", () -> speed = 2 * ++level);
            showEachTick(() -> marker.x() + speed);
            stage.saves().onAllRestored(() -> speed = 2 * level);
        }
    }

    @Homework.Finds("unsaved-field ForgottenFields.ShowsOnlyAfterAnotherPress.hasKey")
    public static class ShowsOnlyAfterAnotherPress extends Homework {
        boolean hasKey;
        long frames;

        @Override
        void make() {
            stage.onTick(() -> frames++);
            stage.button("Open", () -> stage.effect(hasKey ? "opens" : "locked"));
            stage.button("Take the key", () -> hasKey = true);
        }
    }

    @Homework.Finds("unsaved-field ForgottenFields.GoesOffAfterTheUsualEnd.left")
    public static class GoesOffAfterTheUsualEnd extends Homework {
        int left = 1200;

        @Override
        void make() {
            stage.onTick(() -> show(--left < 0 ? 1 : 0));
        }
    }

    @Homework.Finds("unsaved-field ForgottenFields.InAQueueOfDelayedActions.later")
    public static class InAQueueOfDelayedActions extends Homework {
        record Job(long due, Runnable action) {}

        final Queue<Job> later = new PriorityQueue<>(Comparator.comparingLong(Job::due));

        @Override
        void make() {
            stage.button("Ring soon", () -> later.add(new Job(stage.tick() + 90, () -> stage.effect("ring"))));
            stage.onTick(() -> {
                while (!later.isEmpty() && later.peek().due() <= stage.tick()) {
                    later.remove().action().run();
                }
            });
        }
    }

    @Homework.Finds("unsaved-field ForgottenFields.UpForOneTick.due")
    public static class UpForOneTick extends Homework {
        boolean due;

        @Override
        void make() {
            stage.onTick(() -> {
                show(due ? 5 : marker.x());
                due = stage.tick() == 417;
            });
        }
    }

    @Homework.Finds(
            value = "unsaved-field ForgottenFields.InAStateThatIsNotCurrent.Visit.visits",
            saying = "was not current")
    public static class InAStateThatIsNotCurrent extends Homework {
        class Visit extends State {
            int visits;

            @Override
            public void onEnterState() {
                show(++visits);
            }

            @Override
            public String serializeState() {
                return Json.write(visits);
            }

            @Override
            public void onRestoreState(String data) {
                visits = Json.read(data, int.class);
            }
        }

        @Override
        void make() {
            stage.button("Next", machine(new State() {}, new Visit())::next);
        }
    }

    @Homework.Finds(value = "unsaved-field ForgottenFields.NullAfterTheLoad.goal", saying = "NullPointerException")
    public static class NullAfterTheLoad extends Homework {
        Vec2 goal;

        @Override
        void make() {
            machine(new State() {
                @Override
                public void onEnterState() {
                    goal = new Vec2(3, 0);
                }

                @Override
                public void onUpdate(float seconds) {
                    show(goal.x);
                }
            });
        }
    }

    @Homework.Finds("unsaved-field ForgottenFields.BesideAHugeGraph.laps")
    public static class BesideAHugeGraph extends Homework {
        static class Link {
            Link next;
        }

        final double[] table = new double[300_000];
        final Link chain = new Link();
        List<Integer> laps = new ArrayList<>();

        @Override
        void make() {
            Link last = chain;
            for (int i = 0; i < 60_000; i++) {
                last = last.next = new Link();
            }
            every(60, () -> laps.add(1));
            showEachTick(laps::size);
        }
    }

    @Homework.Finds(value = "static-field ForgottenFields.InAStatic.score", saying = "not a restart")
    public static class InAStatic extends Homework {
        static int score;

        @Override
        void make() {
            stage.button("Score", () -> show(++score));
        }
    }

    static final class Ledger {
        static final List<String> ENTRIES = new ArrayList<>();

        private Ledger() {}
    }

    @Homework.Finds("static-field ForgottenFields.Ledger.ENTRIES")
    public static class InAStaticOfAClassThatIsLoadedLate extends Homework {
        @Override
        void make() {
            stage.button("Note", () -> {
                Ledger.ENTRIES.add("x");
                show(Ledger.ENTRIES.size());
            });
        }
    }

    @Homework.Finds(value = "static-field ForgottenFields.InASingleton.Game.lives", saying = "Game.INSTANCE is static")
    public static class InASingleton extends Homework {
        static class Game {
            static final Game INSTANCE = new Game();
            int lives = 99;
        }

        final Game game = Game.INSTANCE;

        @Override
        void make() {
            every(30, () -> show(--game.lives));
        }
    }

    @Homework.Finds("static-field ForgottenFields.InAStaticRandom.DICE")
    public static class InAStaticRandom extends Homework {
        static final Random DICE = new Random(1);

        @Override
        void make() {
            every(30, () -> show(DICE.nextFloat()));
        }
    }

    @Homework.Finds(
            value = "unsaved-field ForgottenFields.HoldsAPartOfTheEngine.items",
            saying = "null after the load, the ItemManager in the original")
    public static class HoldsAPartOfTheEngine extends Homework {
        ItemManager items;

        @Override
        void make() {
            stage.button("Open", () -> items = stage.items());
            showEachTick(() -> items == null ? 0 : 1);
        }
    }
}
