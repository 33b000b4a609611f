package timebox.ui.hall;

import java.awt.Rectangle;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import timebox.session.LessonView;
import timebox.session.Lessons;
import timebox.session.Session;
import timebox.ui.kit.Ui;
import timebox.ui.lesson.PageView;
import timebox.ui.lesson.SlidePages;
import timebox.ui.timeline.ThinTimeline;

/**
 * Lays out presentation mode: the scene and at most one panel, and under them a thin timeline, a title and a large
 * text. That text has the same room on every slide, so the scene keeps its size; only a long one takes more.
 */
@SuppressWarnings("serial")
public final class HallPanel extends JPanel {
    private static final double MOST_TEXT_SHARE = 0.55; // of the height

    // These are in sizes of the window's font.
    private static final float LESSON_ROOM = 7.1f;
    private static final float SCENE_ROOM = 5.2f;
    private static final float TEXT = 1.25f;
    private static final float TEXT_ALONE = 1.8f;
    private static final float LEAST_TEXT = 0.95f;

    private final Lessons lessons;
    private final JComponent canvas;
    private final ThinTimeline timeline;
    private final HallBar bar;
    private final PageView text;
    private final ScenePage scenePage;

    /** The canvas stays where it is until {@link #takeOver}. */
    public HallPanel(Session session, JComponent canvas, HallBar bar, ScenePage scenePage) {
        super(null);
        this.canvas = canvas;
        this.bar = bar;
        lessons = session.lessons();
        Ui.named(this, "hall", "Presentation mode");
        timeline = new ThinTimeline(session.playhead(), session.recordings());
        this.scenePage = scenePage;
        scenePage.onChange(this::refresh);
        text = new PageView("hall-text", choice -> {
            if (lessons.followed().isPresent()) {
                lessons.answer(choice);
            } else {
                scenePage.guess(choice);
            }
        });
        Stream.of(timeline, bar, text).forEach(this::add);
        session.playhead().onChange(this::refresh);
        lessons.onChange(this::refresh);
    }

    public void takeOver() {
        add(canvas);
        refresh();
    }

    /** Returns where messages go: at the right of the text, clear of the scene. */
    public Rectangle roomForMessages() {
        int top = hasScene() ? bar.getY() + bar.getHeight() : getHeight() / 2;
        int width = (int) (getWidth() * 0.45);
        return new Rectangle(getWidth() - width, top, width, (hasScene() ? getHeight() : bar.getY()) - top);
    }

    @Override
    public void doLayout() {
        int width = getWidth();
        int height = getHeight();
        float em = getFont().getSize2D();
        int barHeight = bar.getPreferredSize().height;
        if (!hasScene()) {
            int margin = width / 14;
            int room = height - barHeight - 2 * Math.round(em);
            int used = Math.min(room, text.fit(width - 2 * margin, room, TEXT_ALONE * em, LEAST_TEXT * em));
            text.setBounds(margin, Math.round(em) + (room - used) * 2 / 5, width - 2 * margin, used);
            bar.setBounds(0, height - barHeight, width, barHeight);
            Stream.of(canvas, timeline).forEach(part -> part.setBounds(0, 0, 0, 0));
            return;
        }
        int margin = Math.round(0.8f * em);
        int room = Math.round((lessons.view().isPresent() || scenePage.asks() ? LESSON_ROOM : SCENE_ROOM) * em);
        int used = text.fit(width - margin, room, TEXT * em, LEAST_TEXT * em);
        room = Math.max(room, Math.min(used, (int) (MOST_TEXT_SHARE * height)));
        int textTop = height - room - Math.round(0.2f * em);
        int lineHeight = timeline.getPreferredSize().height;
        int stage = textTop - barHeight - lineHeight;
        canvas.setBounds(0, 0, width, stage);
        timeline.setBounds(0, stage, width, lineHeight);
        bar.setBounds(0, stage + lineHeight, width, barHeight);
        text.setBounds(margin, textTop, width - margin, room);
    }

    private void refresh() {
        if (isAncestorOf(canvas)) {
            text.show(lessons.followed().map(SlidePages::forHall).orElseGet(scenePage::page));
            bar.show(lessons.followed()
                    .map(view -> view.hasScene() ? view.slide().title() + scenePage.stepOfTheWalk() : "")
                    .orElseGet(scenePage::title));
            timeline.repaint();
        }
    }

    private boolean hasScene() {
        return lessons.followed().map(LessonView::hasScene).orElse(true);
    }
}
