package timebox.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** When the user is asked about an edit, and what each answer does. */
class UnsavedWorkTest {
    @TempDir
    Path home;

    private SessionDriver user;

    @BeforeEach
    void open() {
        user = new SessionDriver(home, "gardener");
    }

    @AfterEach
    void close() {
        user.close();
    }

    @Test
    void editIsDroppedOnlyIfTheUserAgrees() {
        List<String> dropped = new ArrayList<>();
        user.saves.protectEdit(() -> true, () -> dropped.add("the edit"));
        user.open("galton");
        assertThat(user.now().scene().id()).isEqualTo("gardener");
        assertThat(dropped).isEmpty();
        user.discardsEdits = true;
        user.open("galton");
        assertThat(user.now().scene().id()).isEqualTo("galton");
        assertThat(dropped).hasSize(1);
    }
}
