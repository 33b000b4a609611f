package timebox.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.nio.file.Path;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.text.JTextComponent;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import timebox.screen.VirtualScreen;

@Tag("gui")
@ExtendWith(VirtualScreen.class)
class FontsGuiTest {
    @Test
    void windowUsesOnlyTheBundledFontsAtTheSameSizeOnEveryMachine(@TempDir Path home) {
        try (WindowDriver user = new WindowDriver(home, "gardener")) {
            user.find("save-json", JComponent.class);
            List<String> families = execute(() -> WindowDriver.descendants(
                            user.window().target())
                    .filter(part ->
                            part instanceof JLabel || part instanceof AbstractButton || part instanceof JTextComponent)
                    .map(part -> part.getFont().getFamily())
                    .distinct()
                    .toList());
            assertThat(families).containsExactlyInAnyOrder("Inter", "JetBrains Mono");
            assertThat(user.textSize()).isEqualTo(13);
        }
    }
}
