package homework;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import timebox.api.Entity;
import timebox.api.Json;
import timebox.api.State;
import timebox.api.StateMachine;

/** A scene for each cause that the audit tells apart. A comment marks the line to blame, if there is one. */
public final class Causes {
    /** The cause of the scene's one finding, its field's simple name, and words of its message. */
    @Retention(RetentionPolicy.RUNTIME)
    public @interface Is {
        String cause();

        String field();

        String saying();
    }

    private Causes() {}

    @Is(cause = "not-saved", field = "keys", saying = "with the data of \"purse\"")
    public static class LeftOutOfAParticipant extends Homework {
        int coins;
        int keys;

        @Override
        void make() {
            every(20, () -> show(++coins + ++keys));
            stage.saves().register("purse", Integer.class, () -> coins, saved -> coins = saved);
        }
    }

    @Is(cause = "not-saved", field = "score", saying = "the banner is")
    public static class ShownOnlyInTheBanner extends Homework {
        int score;

        @Override
        void make() {
            every(20, () -> score++);
            stage.banner(() -> "Score " + score);
        }
    }

    @Is(cause = "not-saved", field = "walked", saying = "push")
    public static class InterruptedState extends Homework {
        class Walk extends State {
            int walked;

            @Override
            public void onUpdate(float seconds) {
                show(++walked);
            }

            @Override
            public String serializeState() {
                return Json.write(walked);
            }

            @Override
            public void onRestoreState(String data) {
                walked = Json.read(data, int.class);
            }
        }

        @Override
        void make() {
            StateMachine machine = machine(new Walk(), new State() {});
            every(20, machine::next);
        }
    }

    @Is(cause = "not-saved", field = "orders", saying = "Make Order a sealed interface")
    public static class SubclassWithNoFieldOfItsOwn extends Homework {
        static class Order {
            int speed() {
                return 1;
            }
        }

        static class Rush extends Order {
            @Override
            int speed() {
                return 2;
            }
        }

        record Backlog(List<Order> orders) {}

        List<Order> orders = new ArrayList<>();

        @Override
        void make() {
            every(20, () -> orders.add(new Rush()));
            showEachTick(() -> orders.stream().mapToInt(Order::speed).sum());
            saved("o", () -> Json.write(new Backlog(orders)), this::restore);
        }

        void restore(String data) {
            orders = Json.read(data, Backlog.class).orders(); // here
        }
    }

    @Is(cause = "not-restored", field = "fuel", saying = "never sets it")
    public static class NeverReadBack extends Homework {
        int fuel = 999;

        @Override
        void make() {
            showEachTick(() -> --fuel);
            saved("tank", () -> Json.write(fuel), data -> {});
        }
    }

    @Is(cause = "restored-wrong", field = "heat", saying = "gives it another value")
    public static class Clamped extends Homework {
        int heat;

        @Override
        void make() {
            showEachTick(() -> ++heat);
            saved("oven", () -> Json.write(heat), data -> {
                heat = Math.min(25, Json.read(data, int.class)); // here
            });
        }
    }

    @Is(cause = "restored-wrong", field = "line", saying = "another order")
    public static class Reversed extends Homework {
        final Deque<Long> line = new ArrayDeque<>();

        @Override
        void make() {
            every(20, () -> line.add(stage.tick()));
            saved("line", () -> Json.write(List.copyOf(line)), data -> {
                for (long guest : Json.read(data, long[].class)) {
                    line.push(guest); // here
                }
            });
        }
    }

    @Is(cause = "restored-wrong", field = "trail", saying = "another order")
    public static class ReversedBesideAHashSet extends Homework {
        final Set<String> colours = new HashSet<>(List.of("red", "blue"));
        final Deque<Long> trail = new ArrayDeque<>(List.of(0L));

        @Override
        void make() {
            every(20, () -> trail.add(stage.tick()));
            showEachTick(() -> trail.getFirst() + colours.size());
            saved("trail", () -> Json.write(List.copyOf(trail)), data -> {
                trail.clear();
                for (long step : Json.read(data, long[].class)) {
                    trail.push(step); // here
                }
            });
        }
    }

    @Is(cause = "restored-wrong", field = "shelf", saying = "\"tea\"=2 is left from build")
    public static class MergedIntoDefaults extends Homework {
        record Stock(Map<String, Integer> stock) {}

        final Map<String, Integer> shelf = new TreeMap<>(Map.of("tea", 2, "jam", 1));

        @Override
        void make() {
            every(20, () -> shelf.remove("tea"));
            saved("shop", () -> Json.write(new Stock(shelf)), data -> {
                shelf.putAll(Json.read(data, Stock.class).stock()); // here
            });
        }
    }

    @Is(cause = "restored-wrong", field = "speed", saying = "changes the restored value")
    public static class DoubledByAStateThatIsRestoredLater extends Homework {
        int speed = 3;

        @Override
        void make() {
            stage.saves().register("car", Integer.class, () -> speed, saved -> speed = saved);
            StateMachine machine = machine(new State() {}, new State() {
                @Override
                public void onEnable() {
                    speed *= 2; // here
                }
            });
            every(40, machine::next);
        }
    }

    @Is(cause = "rounded", field = "angle", saying = "loses digits")
    public static class Rounded extends Homework {
        double angle;

        @Override
        void make() {
            showEachTick(() -> angle += 0.01237);
            saved("dial", this::write, data -> angle = Json.read(data, double.class));
        }

        String write() {
            return Json.write(Math.round(100 * angle) / 100.0); // here
        }
    }

    @Is(cause = "rounded", field = "depth", saying = "loses digits")
    public static class CastInTheRestoreCode extends Homework {
        float depth = 3;

        @Override
        void make() {
            showEachTick(() -> depth += 0.013f);
            saved("dive", () -> Json.write(depth), data -> depth = (int) Float.parseFloat(data)); // here
        }
    }

    @Is(cause = "not-saved", field = "lives", saying = "the load gives it another value")
    public static class ResetByTheLoadAndShownOnlyInTheHud extends Homework {
        int lives = 5;

        @Override
        void make() {
            every(20, () -> lives--);
            stage.hud(() -> "Lives " + lives);
            saved("game", () -> "", data -> lives = 3); // here
        }
    }

    @Is(cause = "save-changes-game", field = "unread", saying = "the HUD says")
    public static class SavingChangesOnlyTheHud extends Homework {
        int unread;

        @Override
        void make() {
            every(20, () -> unread++);
            stage.hud(() -> "Unread " + unread);
            saved("news", this::write, data -> {});
        }

        String write() {
            unread = 0; // here
            return "";
        }
    }

    @Is(cause = "stale-cache", field = "price", saying = "play does not")
    public static class StaleInPlay extends Homework {
        int demand;
        int price;

        @Override
        void make() {
            every(20, () -> demand++);
            showEachTick(() -> price);
            saved("market", () -> Json.write(demand), data -> {
                demand = Json.read(data, int.class);
                price = 3 * demand; // here
            });
        }
    }

    @Is(cause = "identity", field = "leader", saying = "team hold one object")
    public static class OneObjectLoadsAsTwo extends Homework {
        static class Runner {
            int laps;
        }

        record Saved(List<Runner> team, Runner leader) {}

        List<Runner> team = new ArrayList<>(List.of(new Runner()));
        Runner leader = team.get(0);

        @Override
        void make() {
            every(20, () -> leader.laps++);
            showEachTick(() -> team.get(0).laps);
            stage.saves().register("race", Saved.class, () -> new Saved(team, leader), saved -> {
                team = saved.team();
                leader = saved.leader(); // here
            });
        }
    }

    @Is(cause = "identity", field = "wind", saying = "equals")
    public static class StringComparedByIdentity extends Homework {
        String wind = "east";

        @Override
        @SuppressWarnings("ReferenceEquality")
        void make() {
            showEachTick(() -> wind == "east" ? 1 : -1); // here
            saved("sky", () -> Json.write(wind), data -> wind = Json.read(data, String.class));
        }
    }

    @Is(cause = "dead-reference", field = "prey", saying = "has been removed")
    public static class NamesARemovedEntity extends Homework {
        Entity prey;

        @Override
        void make() {
            prey = stage.circle("hare", 0.2f).kinematic().add();
            every(20, () -> prey.remove());
            saved("fox", () -> Json.write(prey.id()), data -> {
                prey = stage.findEntity(Json.read(data, String.class)).orElseThrow(); // here
            });
        }
    }

    @Is(cause = "leftover", field = "SEEN", saying = "Clear it in build")
    public static class AddsToAStaticList extends Homework {
        static final List<Long> SEEN = new ArrayList<>();

        @Override
        void make() {
            every(20, () -> SEEN.add(stage.tick()));
            showEachTick(SEEN::size);
            saved("seen", () -> Json.write(SEEN), data -> {
                for (long tick : Json.read(data, long[].class)) {
                    SEEN.add(tick); // here
                }
            });
        }
    }

    @Is(cause = "save-changes-game", field = "mail", saying = "must only read")
    public static class SavingEmptiesAList extends Homework {
        final List<Long> mail = new ArrayList<>();

        @Override
        void make() {
            every(20, () -> mail.add(stage.tick()));
            showEachTick(mail::size);
            saved("post", this::write, data -> {});
        }

        String write() {
            String data = Json.write(mail);
            mail.clear(); // here
            return data;
        }
    }

    @Is(cause = "clock", field = "rung", saying = "System.currentTimeMillis at Causes.java")
    public static class CooldownOnTheClock extends Homework {
        long rung;

        @Override
        void make() {
            every(20, () -> {
                long now = System.currentTimeMillis(); // here
                if (now - rung > 3_600_000) {
                    rung = now;
                    stage.effect("ring");
                }
            });
        }
    }
}
