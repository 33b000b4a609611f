package timebox.scenes;

import org.jbox2d.common.Vec2;
import timebox.api.Entity;
import timebox.api.Json;
import timebox.api.State;
import timebox.api.StateMachine;

/** The gardener of the {@link Orchard}: he patrols, chases a fox that he sees on the grass, and gloats. */
final class OrchardGardener {
    private static final float SIGHT = 3; // metres
    private static final float GRASP = 1.1f; // metres
    private static final float PATROL_SPEED = 2; // metres a second
    private static final float CHASE_SPEED = 5; // a little faster than the fox
    private static final int STARTLED_TICKS = 30; // the fox's head start
    private static final float BEAT_LEFT = -7.5f; // x of the ends of his beat
    private static final float BEAT_RIGHT = 5.5f;
    private static final float BEAT_Y = 0.5f;

    private final Entity gardener;
    private final Entity sight;
    private final Entity fox;

    private OrchardGardener(Art art, Entity fox) {
        this.fox = fox;
        sight = art.character("sight", "sight").at(-1, BEAT_Y).layer(0).add();
        gardener = art.character("gardener", "gardener").at(-1, BEAT_Y).add();
        art.declare("gardener-run-1", "gardener-run-2");
    }

    static void add(Art art, Entity fox, Runnable onCatch) {
        OrchardGardener self = new OrchardGardener(art, fox);
        StateMachine machine = fox.stage().machine("Gardener");
        machine.setSaveId("GardenerStateMachine");
        machine.addState("Patrol", self.new Patrol());
        machine.addState("Chase", self.new Chase(onCatch));
        machine.addState("Gloat", new State() {});
    }

    private boolean walkTo(Vec2 goal, float speed) {
        boolean arrived = Walk.towards(gardener, goal, speed);
        sight.moveTo(gardener.x(), gardener.y());
        return arrived;
    }

    private boolean isFoxOnTheGrass() {
        return fox.y() > Orchard.PATH_EDGE;
    }

    private final class Patrol extends State {
        private record SavedPatrol(boolean headingRight) {}

        private boolean headingRight;

        @Override
        public void onEnterState() {
            headingRight = gardener.x() <= (BEAT_LEFT + BEAT_RIGHT) / 2;
            gardener.setSprite("gardener");
        }

        @Override
        public void onUpdate(float seconds) {
            if (walkTo(new Vec2(headingRight ? BEAT_RIGHT : BEAT_LEFT, BEAT_Y), PATROL_SPEED)) {
                headingRight = !headingRight;
            }
            if (isFoxOnTheGrass() && Walk.distance(gardener, fox) < SIGHT) {
                machine().changeState("Chase");
            }
        }

        @Override
        public String serializeState() {
            return Json.write(new SavedPatrol(headingRight));
        }

        @Override
        public void onRestoreState(String data) {
            headingRight = !data.isEmpty() && Json.read(data, SavedPatrol.class).headingRight();
        }
    }

    private final class Chase extends State {
        private record SavedChase(int ticks) {}

        private final Runnable onCatch;
        private int ticks; // since he saw the fox

        Chase(Runnable onCatch) {
            this.onCatch = onCatch;
        }

        @Override
        public void onEnterState() {
            ticks = 0;
            gardener.setSprite("gardener-run-1");
            stage().effect("shout", gardener);
        }

        @Override
        public void onUpdate(float seconds) {
            ticks++;
            if (!isFoxOnTheGrass()) {
                machine().changeState("Patrol");
            } else if (Walk.distance(gardener, fox) < GRASP) {
                machine().changeState("Gloat");
                onCatch.run();
            } else if (ticks > STARTLED_TICKS) {
                walkTo(fox.body().getPosition(), CHASE_SPEED);
                gardener.setSprite(ticks / 8 % 2 == 0 ? "gardener-run-1" : "gardener-run-2");
            }
        }

        @Override
        public String serializeState() {
            return Json.write(new SavedChase(ticks));
        }

        @Override
        public void onRestoreState(String data) {
            ticks = data.isEmpty() ? 0 : Json.read(data, SavedChase.class).ticks();
        }
    }
}
