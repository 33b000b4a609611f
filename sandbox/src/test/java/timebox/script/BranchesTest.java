package timebox.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import timebox.engine.Input;

class BranchesTest {
    /** Returns each branch's inputs as text, such as "0 A, 5 SPACE down". */
    private static List<String> branches(String script) {
        return ScriptReader.parse("s", script.replace(" / ", "\n")).branches().stream()
                .map(branch -> String.join(
                        ", ",
                        branch.inputsFrom(0).stream().map(BranchesTest::text).toList()))
                .toList();
    }

    private static String text(Input.Timed timed) {
        return timed.tick() + " "
                + (timed.input() instanceof Input.MoveKey key
                        ? key.key() + (key.down() ? " down" : " up")
                        : ((Input.Press) timed.input()).label());
    }

    @Test
    void whatFollowsALoadSharesTheInputsUpToTheSave() {
        assertThat(branches("press A / play 5 / save / press B / play 5 / load / play 1 / press C / play 1"))
                .containsExactly("0 A, 5 B", "0 A, 6 C");
    }

    @Test
    void loadWithNoNewInputIsNoBranch() {
        assertThat(branches("press A / play 5 / save / play 5 / load / play 9")).containsExactly("0 A");
        assertThat(branches("play 5 / save / load")).isEmpty();
    }

    @Test
    void pressThatWaitsAtALoadBelongsToTheBranchAfterIt() {
        assertThat(branches("press A / play 5 / save / play 5 / press B / load / play 1"))
                .containsExactly("0 A", "0 A, 5 B");
    }

    @Test
    void keyThatWasDownInTheSaveGoesUpInEachBranch() {
        assertThat(branches("hold up 5 / save / play 5 / load / press A / play 1"))
                .containsExactly("0 UP down, 5 UP up", "0 UP down, 5 UP up, 5 A");
    }

    @Test
    void reopeningStartsABranchFromNothing() {
        assertThat(branches("press A / play 5 / reopen / play 2 / press B / play 1"))
                .containsExactly("0 A", "2 B");
    }
}
