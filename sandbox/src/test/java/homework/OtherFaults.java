package homework;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jbox2d.dynamics.Body;
import timebox.api.Json;
import timebox.api.Pickup;
import timebox.api.SaveParticipant;
import timebox.api.State;
import timebox.api.StateMachine;

/** Scenes whose fault is not a forgotten field. */
public final class OtherFaults {
    private OtherFaults() {}

    @Homework.Finds(value = "effect", saying = "B.onEnable")
    public static class EffectInOnEnable extends Homework {
        @Override
        void make() {
            StateMachine machine = machine(new State() {}, new State() {
                @Override
                public void onEnable() {
                    stage.effect("fanfare");
                }
            });
            stage.button("Next", machine::next);
        }
    }

    @Homework.Finds(value = "effect", saying = "build runs in every load")
    public static class EffectInBuild extends Homework {
        @Override
        void make() {
            stage.effect("welcome");
        }
    }

    @Homework.Finds(value = "effect", saying = "A.onRestoreState")
    public static class RestoreEntersAndSoResetsAField extends Homework {
        int paid;
        int ticks;

        @Override
        void make() {
            stage.watch("paid", () -> paid);
            machine(new State() {
                @Override
                public void onEnterState() {
                    ticks = -1;
                    paid++;
                    stage.effect("paid");
                }

                @Override
                public void onUpdate(float seconds) {
                    show(++ticks);
                }

                @Override
                public void onRestoreState(String data) {
                    onEnterState();
                }
            });
            saved("purse", () -> Json.write(paid), data -> paid = Json.read(data, int.class));
        }
    }

    @Homework.Finds(value = "effect", saying = "is missing after the load")
    public static class SubscribesOnEntry extends Homework {
        @Override
        void make() {
            machine(new State() {
                @Override
                public void onEnterState() {
                    every(200, () -> stage.effect("chime"));
                }
            });
        }
    }

    @Homework.Finds(value = "effect", saying = "is missing after the load")
    public static class AddsAButtonOnEntry extends Homework {
        @Override
        void make() {
            machine(new State() {
                @Override
                public void onEnterState() {
                    stage.button("Ring", () -> stage.effect("ring"));
                }
            });
        }
    }

    @Homework.Finds(value = "effect", saying = "that the original does not have")
    public static class CancelledSubscriptionComesBack extends Homework {
        @Override
        void make() {
            stage.button("Stop", stage.onTick(() -> show(marker.x() + 1))::cancel);
        }
    }

    @Homework.Finds(value = "effect", saying = "change the world")
    public static class StartStepSpawnsAgain extends Homework {
        @Override
        void make() {
            stage.circle("coin", 0.2f).fixed().prefab();
            stage.onStart("scatter", () -> stage.spawn("coin", 1, 1));
        }
    }

    @Homework.Finds(value = "effect", saying = "Do not call changeState in a load")
    public static class ChangesStateWhenAllAreRestored extends Homework {
        @Override
        void make() {
            StateMachine machine = machine(new State() {}, new State() {});
            stage.button("Next", machine::next);
            stage.saves().onAllRestored(() -> machine.changeState("A"));
        }
    }

    @Homework.Finds(value = "no-save-id", saying = "setSaveId")
    public static class MachineWithNoSaveId extends Homework {
        @Override
        void make() {
            StateMachine machine = machine(new State() {}, new State() {});
            machine.setSaveId("");
            stage.button("Next", machine::next);
        }
    }

    @Homework.Finds("no-save-id OtherFaults.OnlyStateOfAnUnsavedMachine.Walk.x")
    public static class OnlyStateOfAnUnsavedMachine extends Homework {
        class Walk extends State {
            int x;

            @Override
            public void onUpdate(float seconds) {
                show(++x);
            }
        }

        @Override
        void make() {
            machine(new Walk()).setSaveId("");
        }
    }

    @Homework.Finds(value = "load-order", saying = "the start step \"begin\" runs after the machine M is restored")
    public static class StartStepEntersAStateThatMovesABody extends Homework {
        @Override
        void make() {
            StateMachine machine = machine(at(1), at(2));
            stage.onStart("begin", () -> machine.changeState("A"));
            stage.button("Next", machine::next);
        }

        private State at(float x) {
            return new State() {
                @Override
                public void onEnterState() {
                    show(x);
                }
            };
        }
    }

    @Homework.Finds(
            value = "load-order OtherFaults.OneParticipantReadsAnotherAmongMany.speed",
            saying = "level is restored after speed is restored")
    public static class OneParticipantReadsAnotherAmongMany extends Homework {
        int level;
        int speed;

        @Override
        void make() {
            for (int i = 0; i < 5; i++) {
                pickup("stone-" + i);
            }
            saved("level", () -> Json.write(level), data -> level = Json.read(data, int.class));
            saved("speed", () -> "", data -> speed = 2 * level);
            stage.button("Level up", () -> speed = 2 * ++level);
            every(150, () -> show(speed));
        }
    }

    @Homework.Finds(value = "lost-item", saying = "findPickupBySaveId(\"key\")")
    public static class LookupThrows extends Homework {
        boolean holds;

        @Override
        void make() {
            Pickup key = pickup("key");
            stage.button("Take", () -> {
                holds = true;
                key.pickUp(marker, 0, 0);
            });
            saved("hand", () -> Json.write(holds), data -> {
                holds = Json.read(data, boolean.class);
                if (holds) {
                    stage.items().findPickupBySaveId("key").orElseThrow().pickUp(marker, 0, 0);
                }
            });
        }
    }

    @Homework.Finds(value = "lost-item", saying = "held by nobody")
    public static class HolderSavesNothing extends Homework {
        Pickup held;

        @Override
        void make() {
            Pickup key = pickup("key");
            stage.button("Take", () -> {
                held = key;
                held.pickUp(marker, 0, 0);
            });
        }
    }

    @Homework.Finds(value = "lost-item", saying = "waits for key in the original")
    public static class WaitingRequestIsNotSaved extends Homework {
        @Override
        void make() {
            SaveParticipant hand = saved("hand", () -> "", data -> {});
            stage.button("Ask", () -> stage.items().requestPickup(hand, "key", key -> show(1)));
        }
    }

    @Homework.Finds("not-deterministic")
    public static class MathRandom extends Homework {
        @Override
        void make() {
            every(100, () -> show(Math.random()));
        }
    }

    @Homework.Finds(value = "not-deterministic", saying = "OtherFaults.WallClock.began")
    public static class WallClock extends Homework {
        final long began = System.nanoTime();

        @Override
        void make() {
            showEachTick(() -> (double) (System.nanoTime() - began) / 1e6);
        }
    }

    @Homework.Finds("not-deterministic")
    public static class ConstantDrawnByChance extends Homework {
        static final double LUCK = Math.random();

        @Override
        void make() {
            showEachTick(() -> LUCK);
        }
    }

    @Homework.Finds("not-deterministic")
    public static class OrderOfAHashSetDecides extends Homework {
        @Override
        void make() {
            // A body has the hash code of its identity. An entity's follows from its id.
            Set<Body> posts = new HashSet<>();
            for (int i = 0; i < 12; i++) {
                posts.add(stage.circle("post-" + i, 0.1f).at(i, 0).fixed().add().body());
            }
            showEachTick(() -> List.copyOf(posts).get((int) stage.tick() % 12).getPosition().x);
        }
    }

    @Homework.Finds(value = "unexplained", saying = "cannot be saved at tick 203")
    public static class SaveCodeThrowsForOneTick extends Homework {
        @Override
        void make() {
            saved("odd", () -> Json.write(1 / (stage.tick() - 203) * 0 + stage.tick()), data -> {});
        }
    }

    @Homework.Finds(value = "unexplained", saying = "NumberFormatException")
    public static class RestoreCodeThrows extends Homework {
        @Override
        void make() {
            saved("odd", () -> "1.5", data -> show(Integer.parseInt(data)));
        }
    }

    @Homework.Finds(value = "unexplained", saying = "does not make the machine M")
    public static class MachineIsMadeInPlay extends Homework {
        @Override
        void make() {
            stage.onTick(() -> {
                if (stage.tick() == 50) {
                    machine(new State() {});
                }
            });
        }
    }

    /** The advice must follow from what the steps are, and not from what they are called. */
    @Homework.Finds(
            value = "load-order OtherFaults.SaveIdThatReadsLikeAStartStep.total",
            saying = "Participants may be restored in any order.")
    public static class SaveIdThatReadsLikeAStartStep extends Homework {
        int steps;
        int total;

        @Override
        void make() {
            saved("the start step count", () -> "" + steps, data -> steps = Integer.parseInt(data));
            saved("total", () -> "", data -> total = 2 * steps);
            every(10, () -> {
                steps++;
                total += 2;
            });
            showEachTick(() -> total);
        }
    }
}
