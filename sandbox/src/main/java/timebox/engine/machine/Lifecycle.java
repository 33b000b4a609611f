package timebox.engine.machine;

/** Where a machine is in its life, and whether a load has restored it. */
final class Lifecycle {
    private enum Status {
        /** Nothing has chosen a state yet, so the machine will start in its default state. */
        NEW,
        RUNNING,
        RESTORING,
        /** A hook destroyed the machine during its restore, which has not returned yet. */
        DESTROYED_WHILE_RESTORING,
        DESTROYED
    }

    private Status status = Status.NEW;
    private boolean hasBeenRestored;

    boolean isNew() {
        return status == Status.NEW;
    }

    boolean isRestoring() {
        return status == Status.RESTORING || status == Status.DESTROYED_WHILE_RESTORING;
    }

    boolean isDestroyed() {
        return status == Status.DESTROYED || status == Status.DESTROYED_WHILE_RESTORING;
    }

    boolean hasBeenRestored() {
        return hasBeenRestored;
    }

    void setHasBeenRestored(boolean value) {
        hasBeenRestored = value;
    }

    void start() {
        status = isNew() ? Status.RUNNING : status;
    }

    void beginRestore() {
        status = isDestroyed() ? Status.DESTROYED_WHILE_RESTORING : Status.RESTORING;
    }

    void endRestore() {
        status = isDestroyed() ? Status.DESTROYED : Status.RUNNING;
    }

    void destroy() {
        status = isRestoring() ? Status.DESTROYED_WHILE_RESTORING : Status.DESTROYED;
    }
}
