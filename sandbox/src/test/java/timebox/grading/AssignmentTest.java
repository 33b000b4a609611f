package timebox.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import timebox.api.Exempt;
import timebox.api.Key;
import timebox.api.KeyControl;
import timebox.api.Option;
import timebox.api.ScenePlugin;
import timebox.api.Stage;
import timebox.api.State;
import timebox.api.StateMachine;
import timebox.catalog.SceneEntry;
import timebox.io.BadInputException;

class AssignmentTest {
    private static final String RUN =
            "'ticks': 50, 'options': {'step': 2}, 'inputs': [{'tick': 5, 'press': 'Open'}, {'tick': 10, 'hold': 'UP', 'ticks': 4}]";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'kind': 'states', 'machine': 'Door', 'states': ['Shut', 'Open'] |
            'kind': 'states', 'states': ['Open', 'Locked']                  | never reached Locked. It reached Shut and Open.
            'kind': 'states', 'machine': 'Dor', 'states': ['Open']          | Did you mean "Door"?
            'kind': 'states', 'states': ['Open'], 'loads': [{'tick': 20}]   | never reached Open after a load at tick 20
            'kind': 'effect', 'effect': 'hello', 'times': 1                 |
            'kind': 'effect', 'effect': 'helo', 'times': 1                  | never fired. Did you mean "hello"?
            'kind': 'effect', 'effect': 'hello', 'times': 1, 'loads': [{'tick': 20}] | fired at ticks 0 and 20
            'kind': 'watch', 'watch': 'height', 'tick': 50, 'value': 8      |
            'kind': 'watch', 'watch': 'height', 'tick': 12, 'value': 4      |
            'kind': 'watch', 'watch': 'height', 'tick': 12, 'value': 5, 'tolerance': 1 |
            'kind': 'watch', 'watch': 'height', 'tick': 12, 'value': 5, 'hint': 'Count.' | Hint: Count.
            'kind': 'watch', 'watch': 'height', 'tick': 20, 'value': 8, 'loads': [{'tick': 20}] | but it is 0.
            'kind': 'watch', 'watch': 'broken', 'tick': 1, 'value': 0       | but it is NaN.
            'kind': 'watch', 'watch': 'width', 'tick': 1, 'value': 0        | Nothing is watched as "width"
            'kind': 'audit'                                                 | Door
            """)
    void eachKindOfCheckCanPassAndFail(String check, String fault) {
        Grade.Mark mark = grade(RUN, "{'name': 'It', " + check + "}").marks().get(0);
        assertThat(mark.passed()).as(mark.message()).isEqualTo(fault == null);
        assertThat(mark.message()).contains(fault == null ? "" : fault);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'ticks': 9                           | false | this assignment allows no exemptions
            'ticks': 9, 'allowExemptions': true  | true  | is exempt, and so not audited: Only for show.
            """)
    void exemptionCountsOnlyIfTheAssignmentAllowsIt(String run, boolean passes, String note) {
        Grade grade = new Grader(parse(run, "{'name': 'It', 'kind': 'audit'}")).gradeHere(SceneEntry.of(Excused.class));
        assertThat(grade.passed()).isEqualTo(passes);
        assertThat(grade.feedback()).contains(note);
    }

    @Test
    void sceneThatThrowsKeepsOnlyTheMarksDecidedBefore() {
        Grade grade = grade("'inputs': [{'tick': 5, 'press': 'Kick'}]", """
                {'name': 'Early', 'kind': 'watch', 'watch': 'height', 'tick': 5, 'value': 0},
                {'name': 'Late', 'weight': 2, 'kind': 'effect', 'effect': 'hello', 'times': 1}""");
        assertThat(grade.score()).isEqualByComparingTo("33.33");
        assertThat(grade.feedback()).contains("PASS Early", "FAIL Late (0 of 66.67)", "the hinge broke");
    }

    @Test
    void missingButtonFailsEvenACheckThatNothingHappens() {
        Grade grade = grade(
                "'inputs': [{'tick': 5, 'press': 'Opem'}]",
                "{'name': 'Quiet', 'kind': 'effect', 'effect': 'alarm', 'times': 0}");
        assertThat(grade.feedback()).contains("FAIL Quiet", "Did you mean \"Open\"?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'ticks': 0   | {'name': 'A', 'kind': 'audit'}                              | line 1: ticks is 0
            'tiks': 9    | {'name': 'A', 'kind': 'audit'}                              | Did you mean "ticks"?
            'ticks': 9   | {'name': 'A', 'kind': 'audti'}                              | Did you mean "audit"?
            'ticks': 9   | {'name': 'A', 'kind': 'audit', 'weight': 0}                 | a weight above 0
            'ticks': 9   | {'name': 'A', 'kind': 'audit', 'weight': -1}                | line 2: checks[0].weight is -1
            'ticks': 9   | {'name': 'Score', 'kind': 'audit'}                          | a name of its own
            'ticks': 9   | {'name': 'A', 'kind': 'audit'}, {'name': 'A', 'kind': 'audit'} | checks[1].name
            'ticks': 9   | {'name': 'A', 'kind': 'states', 'states': []}               | states is empty
            'ticks': 9   | {'name': 'A', 'kind': 'watch', 'watch': 'w', 'tick': 10, 'value': 1} | from 0 to 9
            'ticks': 9   | {'name': 'A', 'kind': 'effect', 'effect': 'e', 'times': 1, 'loads': [{'tick': 5}, {'tick': 4}]} | loads[1].tick is 4
            'ticks': 9   | {'name': 'A', 'kind': 'effect', 'effect': 'e', 'times': 1, 'loads': [{'tick': 5, 'order': 'lat'}]} | Did you mean "late"?
            'inputs': [{'tick': 1}]                | {'name': 'A', 'kind': 'audit'}    | inputs[0] needs either
            'inputs': [{'tick': 600, 'press': 'A'}] | {'name': 'A', 'kind': 'audit'}   | from 0 to 599
            'options': {'a': [1]}                  | {'name': 'A', 'kind': 'audit'}    | options.a
            'limits': {'megabytes': 1}             | {'name': 'A', 'kind': 'audit'}    | limits.megabytes is 1
            """)
    void mistakeInAnAssignmentIsRefusedWithItsPlace(String run, String checks, String message) {
        assertThatThrownBy(() -> parse(run, checks))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("door.json")
                .hasMessageContaining(message);
    }

    private static Grade grade(String run, String checks) {
        return new Grader(parse(run, checks)).gradeHere(SceneEntry.of(Door.class));
    }

    private static Assignment parse(String run, String checks) {
        return Assignment.parse("door.json", ("{" + run + ",\n'checks': [" + checks + "]}").replace('\'', '"'));
    }

    static final class Excused implements ScenePlugin {
        @Exempt("Only for show.")
        private int ticks;

        @Override
        public String id() {
            return "excused";
        }

        @Override
        public String title() {
            return "Excused";
        }

        @Override
        public void build(Stage stage) {
            stage.onTick(() -> ticks++);
            stage.watch("ticks", () -> ticks);
        }
    }

    /** Saves nothing. */
    static final class Door implements ScenePlugin {
        private int height;

        @Override
        public String id() {
            return "door";
        }

        @Override
        public String title() {
            return "Door";
        }

        @Override
        public List<Option> options() {
            return List.of(Option.number("step", "Step", 1, 1, 9));
        }

        @Override
        public void build(Stage stage) {
            StateMachine machine = stage.machine("Door");
            List.of("Shut", "Open", "Locked").forEach(name -> machine.addState(name, new State() {}));
            stage.button("Open", () -> machine.changeState("Open"));
            stage.button("Kick", () -> {
                throw new IllegalStateException("the hinge broke");
            });
            stage.onStart("greet", () -> stage.effect("hello"));
            KeyControl up = stage.key(Key.UP, "Lift");
            stage.onTick(() -> height += up.isDown() ? stage.number("step") : 0);
            stage.watch("height", () -> height);
            stage.watch("broken", () -> Double.NaN);
        }
    }
}
