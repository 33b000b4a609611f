package timebox.export.web;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import timebox.frame.Figure;
import timebox.frame.Look;
import timebox.frame.Picture;
import timebox.frame.Sprite;
import timebox.paint.Painter;
import timebox.physics.state.Geometry;

/** The looks and the sprites that one replay uses, each kept once. */
final class Looks {
    private final Table<ReplayData.Look> looks = new Table<>();
    private final Table<String> sprites = new Table<>();
    private final Painter painter;

    Looks(Consumer<String> notices) {
        painter = new Painter(notices);
    }

    int indexOf(Figure figure, Picture picture) {
        Look look = figure.look();
        return looks.indexOf(new ReplayData.Look(
                figure.type().name().toLowerCase(Locale.ROOT),
                figure.parts().stream().map(Looks::shape).toList(),
                look.color(),
                look.label(),
                sprite(look.sprite(), picture),
                look.mirrored(),
                look.visible(),
                look.layer()));
    }

    List<ReplayData.Look> looks() {
        return looks.values();
    }

    List<String> sprites() {
        return sprites.values();
    }

    /** Leaves out a sprite that the window cannot draw, so that the page too draws the object's shapes. */
    private ReplayData.@Nullable SpriteUse sprite(String name, Picture picture) {
        Sprite sprite = name.isEmpty() ? null : picture.sprites().get(name);
        return sprite == null
                ? null
                : painter.standaloneSvg(picture, sprite)
                        .map(svg -> new ReplayData.SpriteUse(sprites.indexOf(svg), sprite.width(), sprite.height()))
                        .orElse(null);
    }

    private static ReplayData.Shape shape(Figure.Part part) {
        Geometry geometry = part.geometry();
        if (geometry instanceof Geometry.Circle circle) {
            return new ReplayData.Shape("circle", List.of(circle.centre()), circle.radius(), part.sensor());
        } else if (geometry instanceof Geometry.Polygon polygon) {
            return new ReplayData.Shape("polygon", polygon.points(), 0, part.sensor());
        } else if (geometry instanceof Geometry.Edge edge) {
            return new ReplayData.Shape("line", List.of(edge.from(), edge.to()), 0, part.sensor());
        } else if (geometry instanceof Geometry.Chain chain) {
            return new ReplayData.Shape("line", chain.points(), 0, part.sensor());
        }
        throw new IllegalStateException("no case for " + geometry);
    }
}
