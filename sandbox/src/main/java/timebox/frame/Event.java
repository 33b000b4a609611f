package timebox.frame;

import java.util.List;

/** Something that happened to a scene's logic. Recordings store these by their names and components. */
public sealed interface Event {
    /** Returns a short, plain description to show on screen. */
    String caption();

    /** Returns whether this is routine, and so left out of a walk through a load and of jumps between events. */
    default boolean isBookkeeping() {
        return false;
    }

    /** Returns the keys that lead to the part of the save that this event is about, or none. */
    default List<String> savePath() {
        return List.of();
    }

    /** A load has run {@code build}, and restored nothing yet. */
    record SceneBuilt() implements Event {
        @Override
        public String caption() {
            return "The load builds the scene afresh, as after a restart. Nothing is in its place yet.";
        }
    }

    /** A load has restored the bodies and joints, and no logic yet. */
    record WorldRestored(long tick) implements Event {
        @Override
        public String caption() {
            return "The bodies go back to where they were at tick " + tick + ". No logic is restored yet.";
        }
    }

    record StartStepRan(String name) implements Event {
        @Override
        public String caption() {
            return "The start step \"" + name + "\" runs.";
        }
    }

    /** A participant other than a machine gets its data. It is routine if the participant had that data already. */
    record ParticipantRestored(String saveId, String data, boolean routine) implements Event {
        @Override
        public String caption() {
            return saveId + ".restoreState gets " + shown(data) + ".";
        }

        @Override
        public boolean isBookkeeping() {
            return routine;
        }

        @Override
        public List<String> savePath() {
            return List.of("participants", saveId);
        }
    }

    record RestoringChanged(String machine, boolean on) implements Event {
        @Override
        public String caption() {
            return machine + (on ? ": isRestoring is true." : ": isRestoring is false again.");
        }
    }

    /** A restore changes the state without calling {@code onEnterState}. The state is "" for none. */
    record StateSwitched(String machine, String saveId, String state) implements Event {
        @Override
        public String caption() {
            return state.isEmpty()
                    ? machine + " was saved in no state."
                    : machine + " changes to " + state + ", and onEnterState is skipped.";
        }

        @Override
        public List<String> savePath() {
            return List.of("participants", saveId, "state");
        }
    }

    /** A state's {@code onRestoreState} runs, in a load. */
    record StateRestored(String machine, String saveId, String state, String data) implements Event {
        @Override
        public String caption() {
            return state + ".onRestoreState gets " + shown(data) + ".";
        }

        @Override
        public List<String> savePath() {
            return List.of("participants", saveId, "data");
        }
    }

    /** A state's {@code onEnterState} runs. */
    record StateEntered(String machine, String state) implements Event {
        @Override
        public String caption() {
            return machine + " enters " + state + ", and onEnterState runs.";
        }
    }

    /** A machine leaves its state for none. */
    record StateExited(String machine, String state) implements Event {
        @Override
        public String caption() {
            return machine + " leaves " + state + " and is in no state.";
        }
    }

    /** A pickup registers. In a start or a load, that is routine if nobody holds it or waits for it. */
    record PickupRegistered(String pickup, boolean routine) implements Event {
        @Override
        public String caption() {
            return "The pickup " + pickup + " registers.";
        }

        @Override
        public boolean isBookkeeping() {
            return routine;
        }
    }

    record PickupWithheld(String pickup, boolean routine) implements Event {
        @Override
        public String caption() {
            return "The pickup " + pickup + " is withheld, so it does not register.";
        }

        @Override
        public boolean isBookkeeping() {
            return routine;
        }
    }

    record RequestQueued(String holder, String pickup) implements Event {
        @Override
        public String caption() {
            return holder + " asks for " + pickup + ", which has not registered. The request is queued.";
        }

        @Override
        public List<String> savePath() {
            return List.of("participants", holder);
        }
    }

    record RequestFulfilled(String holder, String pickup, boolean waited) implements Event {
        @Override
        public String caption() {
            return waited
                    ? "The request is fulfilled: " + holder + " gets " + pickup + "."
                    : holder + " asks for " + pickup + ", and the request is fulfilled at once.";
        }
    }

    /** A request ends unfulfilled. The reason is the text that follows "because" in the caption. */
    record RequestDropped(String holder, String pickup, String reason) implements Event {
        @Override
        public String caption() {
            return "The request of " + holder + " for " + pickup + " is dropped, because " + reason + ".";
        }
    }

    record Spawned(String id, String prefab) implements Event {
        @Override
        public String caption() {
            return id + " is spawned.";
        }

        @Override
        public boolean isBookkeeping() {
            return true;
        }
    }

    record EffectFired(String name) implements Event {
        @Override
        public String caption() {
            return "The effect \"" + name + "\" fires.";
        }
    }

    record ButtonPressed(String label) implements Event {
        @Override
        public String caption() {
            return "\"" + label + "\" is pressed.";
        }
    }

    /** Something that the user should know, though the run goes on. */
    record Notice(String text) implements Event {
        @Override
        public String caption() {
            return text;
        }
    }

    record LoadFinished() implements Event {
        @Override
        public String caption() {
            return "The load is done, and play can go on.";
        }
    }

    private static String shown(String data) {
        int longest = 90;
        return data.isEmpty() ? "no data" : data.length() <= longest ? data : data.substring(0, longest) + "...";
    }
}
