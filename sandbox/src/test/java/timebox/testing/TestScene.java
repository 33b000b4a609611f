package timebox.testing;

import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import timebox.api.Entity;
import timebox.api.LoadOrder;
import timebox.api.OldSave;
import timebox.api.ScenePlugin;
import timebox.api.Stage;
import timebox.engine.Origin;
import timebox.engine.Run;

/** A scene given as a lambda, which keeps its state in that lambda's locals so that each build starts afresh. */
public final class TestScene implements ScenePlugin, Supplier<ScenePlugin> {
    public static final Origin FRESH = Origin.fresh("test", Map.of(), 1);

    private final Consumer<Stage> build;
    private int version = 1;
    private Consumer<OldSave> migration = save -> {};
    private boolean complete;
    private Stage stage;

    public TestScene(Consumer<Stage> build) {
        this.build = build;
    }

    public TestScene atVersion(int number, Consumer<OldSave> migrate) {
        version = number;
        migration = migrate;
        return this;
    }

    public TestScene declaringSavesComplete() {
        complete = true;
        return this;
    }

    /** Returns the stage of the newest run. */
    public Stage stage() {
        return stage;
    }

    public Entity entity(String id) {
        return stage.findEntity(id).orElseThrow();
    }

    public Run start() {
        return Run.start(this, FRESH);
    }

    public Run reload(Run run) {
        return reload(run, LoadOrder.HOLDERS_FIRST);
    }

    public Run reload(Run run, LoadOrder order) {
        return Runs.load(this, Runs.text(run), order);
    }

    public Run load(String text) {
        return Runs.load(this, text, LoadOrder.HOLDERS_FIRST);
    }

    @Override
    public String id() {
        return "test";
    }

    @Override
    public String title() {
        return "A test";
    }

    @Override
    public void build(Stage newStage) {
        stage = newStage;
        build.accept(newStage);
    }

    @Override
    public int version() {
        return version;
    }

    @Override
    public void migrate(OldSave save) {
        migration.accept(save);
    }

    @Override
    public boolean savesAreComplete() {
        return complete;
    }

    @Override
    public ScenePlugin get() {
        return this;
    }
}
