package timebox.catalog;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import timebox.io.BadInputException;
import timebox.io.TextFiles;

/** What one jar or {@code .java} file gave: the scenes that can be made, and why the others cannot. */
record SceneFile(List<SceneEntry> scenes, List<BadInputException> failures) {
    /** Reads a file, waiting so long for each of its scenes to be made. A helper gives neither scenes nor failures. */
    static SceneFile read(Path file, Duration patience) {
        try {
            if (!Files.isRegularFile(file)) {
                throw new BadInputException("Cannot read " + file + ": there is no such file.");
            }
            if (Sources.hasExtension(".jar", file)) {
                JarCode jar = new JarCode(file);
                return makeAll(jar, jar.sceneClasses(), file, patience);
            }
            if (Sources.hasExtension(".java", file)) {
                CompiledCode compiled = SceneCompiler.compile(new Sources(file));
                return makeAll(compiled, compiled.sceneClasses(), file, patience);
            }
            throw new BadInputException(TextFiles.nameOf(file) + " is not a scene. A scene is a .java file or a .jar.");
        } catch (BadInputException e) {
            return new SceneFile(List.of(), List.of(e));
        }
    }

    /** Reads a file, and refuses it unless it gives a scene. */
    static SceneFile require(Path file, Duration patience) {
        SceneFile read = read(file, patience);
        if (!read.scenes.isEmpty()) {
            return read;
        }
        throw read.failures.isEmpty()
                ? new BadInputException(TextFiles.nameOf(file)
                        + " has no scene. It needs a class that implements timebox.api.ScenePlugin.")
                : read.failures.get(0);
    }

    /** Returns this, with the scenes of the earlier version if this one gave nothing but failures. */
    SceneFile orLastGood(SceneFile earlier) {
        return scenes.isEmpty() && !failures.isEmpty() ? new SceneFile(earlier.scenes, failures) : this;
    }

    private static SceneFile makeAll(Code code, List<String> classNames, Path file, Duration patience) {
        ClassLoader loader = new SceneLoader(code);
        List<SceneEntry> scenes = new ArrayList<>();
        List<BadInputException> failures = new ArrayList<>();
        for (String name : classNames) {
            try {
                scenes.add(make(code, loader, name, file, patience));
            } catch (BadInputException e) {
                failures.add(e);
            }
        }
        return new SceneFile(scenes, failures);
    }

    /** Makes the scene on a thread of its own, which is abandoned if the scene's constructor never returns. */
    private static SceneEntry make(Code code, ClassLoader loader, String className, Path file, Duration patience) {
        FutureTask<SceneEntry> task = new FutureTask<>(() -> new SceneEntry(code, loader, className, file));
        Thread thread = new Thread(task, "timebox-catalog");
        thread.setDaemon(true);
        thread.start();
        String origin = SceneEntry.originOf(className, file);
        try {
            return task.get(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof BadInputException refusal ? refusal : LoadFailures.explain(origin, e);
        } catch (TimeoutException e) {
            throw new BadInputException(
                    origin + " is stuck" + LoadFailures.where(thread.getStackTrace())
                            + ". Its constructor, id() and title() must return at once.",
                    e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BadInputException("The loading of " + origin + " was cancelled.", e);
        } finally {
            task.cancel(true);
        }
    }
}
