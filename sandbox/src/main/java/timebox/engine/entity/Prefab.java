package timebox.engine.entity;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import timebox.api.Entity;

/** A template to spawn entities from, and the scene's code that runs for each new one. */
public record Prefab(Baseline baseline, @Nullable Consumer<Entity> setUp) {}
