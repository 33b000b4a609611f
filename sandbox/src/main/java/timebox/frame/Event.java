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

    /** A push disables a state, and keeps it in the stack. */
    record StatePaused(String machine, String state) implements Event {
        @Override
        public String caption() {
            return machine + " pushes a state over " + state + ", which is disabled and keeps its data.";
        }
    }

    /** A pop leaves a state, and enables the one beneath it. */
    record StateResumed(String machine, String left, String state) implements Event {
        @Override
        public String caption() {
            return machine + " pops " + left + ". " + state + " goes on, and onEnterState is skipped.";
        }
    }

    /** A load gives its data to a state beneath the current one. The bottom of the stack has the index 0. */
    record StackedStateRestored(String machine, String saveId, int index, String state, String data) implements Event {
        @Override
        public String caption() {
            return state + " goes back into the stack of " + machine + ", disabled. Its onRestoreState gets "
                    + shown(data) + ".";
        }

        @Override
        public List<String> savePath() {
            return List.of("participants", saveId, "beneath", "[" + index + "]");
        }
    }

    record CountdownEnded(String name) implements Event {
        @Override
        public String caption() {
            return "The countdown " + name + " ends, and its action runs.";
        }
    }

    /** A load resumes a countdown that was running. */
    record CountdownRestored(String name, int ticksLeft) implements Event {
        @Override
        public String caption() {
            return "The countdown " + name + " goes on, with " + ticksLeft + (ticksLeft == 1 ? " tick" : " ticks")
                    + " left.";
        }

        @Override
        public List<String> savePath() {
            return List.of("countdowns", name);
        }
    }

    /** A change of level has saved the old level, and is about to remove it. */
    record LevelLeft(String level) implements Event {
        @Override
        public String caption() {
            return "The level " + level + " is left. Its bodies and its data are saved.";
        }

        @Override
        public List<String> savePath() {
            return List.of("levels", level);
        }
    }

    /** A held pickup leaves a level with its holder. */
    record PickupCarried(String pickup, String level) implements Event {
        @Override
        public String caption() {
            return "The pickup " + pickup + " is held, so it leaves " + level + " with its holder.";
        }

        @Override
        public List<String> savePath() {
            return List.of("participants", pickup);
        }
    }

    /** A level's set-up has run. If the level has been visited before, the events of a load follow. */
    record LevelEntered(String level, boolean visitedBefore) implements Event {
        @Override
        public String caption() {
            return visitedBefore
                    ? "The set-up of " + level + " runs again, as in a load. Nothing is in its place yet."
                    : "The level " + level + " is entered for the first time, and its set-up runs.";
        }

        @Override
        public List<String> savePath() {
            return List.of("level");
        }
    }

    /** Coming back to a level has restored all of it. */
    record LevelRestored(String level) implements Event {
        @Override
        public String caption() {
            return "The level " + level + " is as it was left, and play can go on.";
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
