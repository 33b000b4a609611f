package timebox.scenes;

import java.util.List;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.joints.Joint;
import timebox.api.Demo;
import timebox.api.Json;
import timebox.api.Palette;
import timebox.api.SaveParticipant;
import timebox.api.ScenePlugin;
import timebox.api.Stage;

/** A chain reaction. Its {@link ContraptionParts parts} are Timebox's to save; its logic saves one word. */
public final class Contraption implements ScenePlugin, SaveParticipant {
    private static final float WELD_STRENGTH = 1500; // newtons
    private static final float BULLET_SPEED = 90; // metres a second

    private enum Phase {
        DRIVING("A motor drives the cart"),
        TOPPLING("Dominoes push the ball into the bucket"),
        ROLLING("The pulley frees the boulder"),
        SHOOTING("The sensor fires the cannon"),
        SWINGING("The weld breaks"),
        HOISTING("The lever starts the gears"),
        DONE("The flag is up");

        private final String caption;

        Phase(String caption) {
            this.caption = caption;
        }
    }

    private record Saved(Phase phase) {}

    private Phase phase = Phase.DRIVING;

    @Override
    public String id() {
        return "contraption";
    }

    @Override
    public String title() {
        return "Chain reaction";
    }

    @Override
    public String group() {
        return "Record and rewind";
    }

    @Override
    public String description() {
        return "A machine of motors, limits, ropes, a pulley, gears, a bullet and a weld that breaks. All of it rewinds.";
    }

    @Override
    public List<String> notes() {
        return List.of(
                "Record the whole run, then play it backwards. The weld mends itself.",
                "Step through the shot frame by frame. How many frames does the bullet fly for?",
                "Rewind, resume, and drag a domino away. The ghost shows what would have happened.",
                "Save before and after the weld breaks. How do the two saves differ?");
    }

    @Override
    public List<Demo> demos() {
        return List.of(
                Demo.named("whole-run", "From cart to flag").play(1000).say("One push, and everything else followed."),
                Demo.named("unbreak", "Load a broken weld")
                        .play(420)
                        .save()
                        .say("Saved, with the weld whole.")
                        .play(300)
                        .pause("The weld is broken and the bullet is spent. Now we load.")
                        .load()
                        .pause("The weld is back, and the bullet does not exist yet.")
                        .play(580));
    }

    @Override
    public boolean savesAreComplete() {
        return true;
    }

    @Override
    public void build(Stage stage) {
        stage.camera(0, 9.4f, 28.5f, 21);
        ContraptionParts parts = new ContraptionParts(stage);
        stage.circle("bullet", 0.16f)
                .bullet()
                .density(15)
                .velocity(-BULLET_SPEED, 0)
                .color(Palette.RED)
                .prefab();

        stage.saves().register(this);
        parts.firstDomino.onContact(other -> {
            if (other.equals(parts.cart) && reach(Phase.TOPPLING)) {
                parts.drive.setMotorSpeed(0);
            }
        });
        parts.sensor.onContact(other -> {
            if (reach(Phase.SHOOTING)) {
                stage.spawn("bullet", parts.cannon.x() - 1.3f, parts.cannon.y() + 0.2f);
                stage.effect("bang", parts.cannon);
            }
        });
        stage.onTick(() -> stage.findJoint("weld").ifPresent(weld -> breakUnderStrain(stage, weld)));
        stage.onTick(() -> followLimits(stage, parts));
        stage.banner(() -> phase.caption);
        stage.watch("flag height", parts.hoist::getJointTranslation);
    }

    /** Moves on to a phase, unless the run has been there. A user who drags things about may skip some. */
    private boolean reach(Phase next) {
        boolean isNew = phase.compareTo(next) < 0;
        if (isNew) {
            phase = next;
        }
        return isNew;
    }

    private void breakUnderStrain(Stage stage, Joint weld) {
        Vec2 force = new Vec2();
        weld.getReactionForce(1 / Stage.TICK_SECONDS, force);
        if (force.length() > WELD_STRENGTH) {
            stage.effect("snap", stage.entityOf(weld.getBodyB()));
            stage.world().destroyJoint(weld);
            reach(Phase.SWINGING);
        }
    }

    private void followLimits(Stage stage, ContraptionParts parts) {
        if (parts.sluice.getJointTranslation() > 1) {
            reach(Phase.ROLLING);
        }
        if (parts.lever.getJointAngle() < parts.lever.getLowerLimit() + 0.1f && reach(Phase.HOISTING)) {
            parts.winch.setMotorSpeed(-2);
        }
        if (parts.hoist.getJointTranslation() > parts.hoist.getUpperLimit() - 0.02f && reach(Phase.DONE)) {
            parts.winch.setMotorSpeed(0);
            stage.effect("hooray", stage.entityOf(parts.hoist.getBodyB()));
        }
    }

    @Override
    public String getSaveId() {
        return "chain";
    }

    @Override
    public String serializeState() {
        return Json.write(new Saved(phase));
    }

    @Override
    public void restoreState(String data) {
        phase = Json.read(data, Saved.class).phase();
    }
}
