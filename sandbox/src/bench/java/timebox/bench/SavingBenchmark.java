package timebox.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.save.SaveDocument;
import timebox.save.SaveWriter;

/** From a run to its file, with the backup; and from that file to a new run. */
@State(Scope.Thread)
public class SavingBenchmark {
    @Param({"500", "5000"})
    public int bodies;

    private Pile pile;
    private Run run;
    private Path folder;
    private Path file;

    @Setup
    public void land() throws IOException {
        pile = new Pile(bodies);
        run = pile.landed();
        folder = Files.createTempDirectory("timebox-bench");
        file = folder.resolve("pile.json");
        save();
        save();
    }

    @TearDown
    public void tidyUp() throws IOException {
        for (Path made : List.of(file, folder.resolve("pile.json.bak"), folder)) {
            Files.delete(made);
        }
    }

    @Benchmark
    public void save() {
        SaveWriter.write(run.save(), file);
    }

    @Benchmark
    public Run load() {
        return Run.start(() -> pile, Origin.load(SaveDocument.read(file).save(), Ordering.USUAL));
    }
}
