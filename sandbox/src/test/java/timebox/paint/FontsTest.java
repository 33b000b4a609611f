package timebox.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FontsTest {
    private static double widthOf(String text, Font font) {
        return font.getStringBounds(text, new FontRenderContext(null, true, true))
                .getWidth();
    }

    @Test
    void exportsUseTheBundledFontInBothWeights() {
        Font font = Style.standard(false).forPresentation().font();
        assertThat(font.getFamily()).isEqualTo("Inter");
        assertThat(font.deriveFont(Font.BOLD).getFontName())
                .containsIgnoringCase("Inter")
                .contains("Bold");
    }

    @Test
    void codeHasTheFixedWidthOfTheBundledFont() {
        assertThat(Fonts.code(20).getFamily()).isEqualTo("JetBrains Mono");
        assertThat(widthOf("iiWW", Fonts.code(20))).isCloseTo(48, within(0.01));
    }

    @Test
    void characterThatOnlyTheSystemsFontsHaveIsStillDrawn() {
        Font system = new Font(Font.SANS_SERIF, Font.PLAIN, 15);
        int[] known = "中文مرحباשלום☃♞⚙∰".codePoints().filter(system::canDisplay).toArray();
        assertThat(known).as("characters that this system has a font for").isNotEmpty();
        Font canvas = Style.standard(true).scaled(2).font();
        for (Font font : List.of(canvas, canvas.deriveFont(Font.BOLD, 20f), Fonts.code(12))) {
            assertThat(IntStream.of(known)).allMatch(font::canDisplay);
        }
    }
}
