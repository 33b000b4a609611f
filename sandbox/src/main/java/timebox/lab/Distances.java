package timebox.lab;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jbox2d.dynamics.BodyType;
import timebox.frame.Figure;
import timebox.frame.Picture;

/** Measures, frame by frame, how far a resumed run's bodies are from where they were in the original. */
final class Distances {
    private final List<Picture> original;
    private final double[] worst;
    private final double[] mean;
    private int frames;

    Distances(List<Picture> original) {
        this.original = original;
        worst = new double[original.size()];
        mean = new double[original.size()];
    }

    /** Takes the next picture of a live run. A recording's will not do, as its poses are rounded. */
    void add(Picture resumed) {
        Picture ghost = original.get(frames);
        Map<String, Integer> places = new HashMap<>();
        for (int i = 0; i < ghost.figures().size(); i++) {
            places.put(ghost.figures().get(i).id(), i);
        }
        int count = 0;
        for (int i = 0; i < resumed.figures().size(); i++) {
            Figure figure = resumed.figures().get(i);
            Integer place = places.get(figure.id());
            if (place != null && figure.type() != BodyType.STATIC) {
                double distance =
                        Math.hypot((double) resumed.x(i) - ghost.x(place), (double) resumed.y(i) - ghost.y(place));
                worst[frames] = Math.max(worst[frames], distance);
                mean[frames] += distance;
                count++;
            }
        }
        mean[frames++] /= Math.max(1, count);
    }

    double[] worst() {
        return Arrays.copyOf(worst, frames);
    }

    double[] mean() {
        return Arrays.copyOf(mean, frames);
    }
}
