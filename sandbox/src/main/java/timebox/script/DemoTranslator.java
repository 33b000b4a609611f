package timebox.script;

import java.util.ArrayList;
import java.util.List;
import timebox.api.Key;
import timebox.api.LoadOrder;
import timebox.api.internal.DemoScript;
import timebox.engine.Input;
import timebox.physics.state.Point;

/** Turns the calls that an author made on a {@code Demo} into steps. The API may not use this package itself. */
final class DemoTranslator implements DemoScript.Steps {
    private final List<Step> steps = new ArrayList<>();

    private DemoTranslator() {}

    static List<Step> stepsOf(DemoScript demo) {
        DemoTranslator translator = new DemoTranslator();
        demo.options().forEach((name, value) -> translator.steps.add(new Step.SetOption(name, value)));
        demo.calls().forEach(call -> call.accept(translator));
        return translator.steps;
    }

    @Override
    public void play(int ticks) {
        steps.add(new Step.Play(ticks));
    }

    @Override
    public void press(String label) {
        steps.add(new Step.Send(new Input.Press(label)));
    }

    @Override
    public void moveKey(Key key, boolean down) {
        steps.add(new Step.Send(new Input.MoveKey(key, down)));
    }

    @Override
    public void point(float x, float y) {
        steps.add(new Step.Send(new Input.MovePointer(new Point(x, y))));
    }

    @Override
    public void click(float x, float y) {
        steps.add(new Step.Send(new Input.Click(new Point(x, y))));
    }

    @Override
    public void pressPointer(boolean down) {
        steps.add(new Step.Send(new Input.PressPointer(down)));
    }

    @Override
    public void letIn() {
        steps.add(new Step.Send(new Input.LetIn()));
    }

    @Override
    public void save() {
        steps.add(new Step.Save());
    }

    @Override
    public void load(LoadOrder order) {
        steps.add(new Step.Load(order, false));
    }

    @Override
    public void changeScene() {
        steps.add(new Step.ChangeScene());
    }

    @Override
    public void say(String caption, boolean pause) {
        steps.add(new Step.Say(caption, pause));
    }
}
