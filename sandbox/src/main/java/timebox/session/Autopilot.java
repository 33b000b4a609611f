package timebox.session;

/** Plays the simulation in the user's place, as a lesson does. Only the scene thread may use it. */
interface Autopilot {
    Autopilot NONE = new Autopilot() {
        @Override
        public boolean tick() {
            return false;
        }

        @Override
        public void handOver() {}

        @Override
        public LessonProgress progress() {
            return LessonProgress.NONE;
        }
    };

    /** Plays the tick that is due. Returns false if the run is the user's, and should be played as usual. */
    boolean tick();

    /** Leaves the run to the user for good, with no key left down. */
    void handOver();

    LessonProgress progress();
}
