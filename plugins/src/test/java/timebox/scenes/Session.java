package timebox.scenes;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import timebox.api.Demo;
import timebox.api.LoadOrder;
import timebox.api.ScenePlugin;
import timebox.api.internal.DemoScript;
import timebox.engine.Input;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.engine.SceneInfo;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.frame.Figure;
import timebox.frame.Inspection;
import timebox.frame.Picture;
import timebox.physics.state.Point;
import timebox.save.Save;
import timebox.save.SaveDocument;
import timebox.save.SaveReader;
import timebox.save.SaveWriter;
import timebox.script.InputTrack;
import timebox.script.Script;
import timebox.script.ScriptHost;
import timebox.script.ScriptRunner;
import timebox.script.Step;
import timebox.timeline.TakePlayer;

/** Plays a scene as the window would, and keeps all that happened. Every load goes through the save's text. */
final class Session implements ScriptHost {
    private final Supplier<ScenePlugin> scene;
    private final Origin first;
    private final List<Entry> journal = new ArrayList<>();
    private TakePlayer player;

    Session(Supplier<ScenePlugin> scene, Origin origin) {
        this.scene = scene;
        first = Origin.fresh(origin.scene(), origin.options(), origin.seed());
        begin(origin);
    }

    static Session of(Supplier<ScenePlugin> scene) {
        return of(scene, Map.of());
    }

    static Session of(Supplier<ScenePlugin> scene, Map<String, String> options) {
        return new Session(scene, Origin.fresh(scene.get().id(), options, 1));
    }

    static Session afterDemo(Supplier<ScenePlugin> scene, String name) {
        DemoScript demo = SceneInfo.of(scene.get()).demo(name);
        return of(scene, demo.options()).follow(demo);
    }

    Session follow(Demo demo) {
        return follow(DemoScript.of(demo));
    }

    private Session follow(DemoScript demo) {
        Script script = Script.of(demo);
        ScriptRunner runner = ScriptRunner.of(this, script, InputTrack.EMPTY);
        runner.play(script.ticks());
        runner.inputsOnLeaving().forEach(player::send);
        return this;
    }

    Session play(int ticks) {
        for (int i = 0; i < ticks; i++) {
            player.step();
            journal.addAll(run().journal());
        }
        return this;
    }

    Session send(Input input) {
        player.send(input);
        return this;
    }

    Session press(String label) {
        return send(new Input.Press(label));
    }

    /** Returns a new session, loaded from a save of this one. */
    Session reloaded(LoadOrder order) {
        Save save = SaveReader.read(SaveWriter.pretty(run().save()));
        return new Session(scene, Origin.load(save, Ordering.of(order, save)));
    }

    @Override
    public Run run() {
        return player.run();
    }

    TakePlayer player() {
        return player;
    }

    List<Entry> journal() {
        return journal;
    }

    List<Event> events() {
        return journal.stream().map(Entry::event).toList();
    }

    <T extends Event> List<T> events(Class<T> type) {
        return events().stream().filter(type::isInstance).map(type::cast).toList();
    }

    List<String> effects() {
        return events(Event.EffectFired.class).stream()
                .map(Event.EffectFired::name)
                .toList();
    }

    Inspection.Machine machine(String name) {
        return run().inspection().machines().stream()
                .filter(machine -> machine.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** Returns the id of each held pickup by the id of its holder. */
    Map<String, String> holdings() {
        return run().inspection().pickups().stream()
                .filter(item -> !item.holder().isEmpty())
                .collect(Collectors.toMap(Inspection.Item::holder, Inspection.Item::saveId));
    }

    List<String> pending() {
        return run().inspection().requests().stream()
                .map(request -> request.holder() + " wants " + request.pickup())
                .toList();
    }

    double watched(String name) {
        return run().inspection().watches().stream()
                .filter(watch -> watch.name().equals(name))
                .findFirst()
                .orElseThrow()
                .value();
    }

    Point position(String id) {
        Picture picture = run().frame().picture();
        int index = picture.indexOf(id);
        return new Point(picture.x(index), picture.y(index));
    }

    List<String> ids() {
        return run().frame().picture().figures().stream().map(Figure::id).toList();
    }

    @Override
    public void step(List<Input> inputs) {
        inputs.forEach(player::send);
        play(1);
    }

    @Override
    public void load(SaveDocument document, Step.Load step) {
        Save save = SaveReader.read(document.text());
        begin(Origin.load(save, Ordering.of(step.order(), save)));
        player.keepHeldInputs();
    }

    @Override
    public void changeScene() {
        journal.addAll(run().leave());
        begin(first);
    }

    private void begin(Origin origin) {
        player = TakePlayer.start(scene, origin);
        journal.addAll(run().journal());
    }
}
