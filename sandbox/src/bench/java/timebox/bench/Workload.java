package timebox.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.dyn4j.dynamics.ContinuousDetectionMode;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.World;
import timebox.api.EntityBuilder;
import timebox.api.Palette;
import timebox.api.ScenePlugin;
import timebox.api.Stage;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.testing.Parts;
import timebox.timeline.TakePlayer;

/** Balls and boxes that are kept moving, so that none sleeps. They are laid out once, and built alike in each engine. */
final class Workload implements ScenePlugin {
    private static final float CELL = 0.85f; // metres
    private static final float FRICTION = 0.4f;
    private static final float PADDLE_GAP = 12;
    private static final float PADDLE_Y = 3.2f;
    private static final float PADDLE_SPIN = 1.5f; // radians a second
    private static final float DRUM_SPIN = 0.16f; // radians a second
    private static final int VELOCITY_ITERATIONS = 8;
    private static final int POSITION_ITERATIONS = 3;

    /** A box, or a ball if its height is 0. */
    private record Piece(BodyType type, float x, float y, float width, float height) {
        float spin() {
            return type == BodyType.KINEMATIC ? PADDLE_SPIN : 0;
        }
    }

    /** The pile of 1,000 as a scene that a class loader can make. Its field leads to more rows than Fields lists. */
    static final class Thousand implements ScenePlugin {
        private final Workload pile = pile(1000);
        private int ticks;

        @Override
        public String id() {
            return pile.id();
        }

        @Override
        public String title() {
            return pile.title();
        }

        @Override
        public void build(Stage stage) {
            pile.build(stage);
            stage.onTick(() -> ticks++);
            stage.banner(() -> ticks + " ticks");
        }
    }

    private final String id;
    private final List<Piece> pieces;
    private final float drumSide; // metres, or 0 if there is no drum

    private Workload(String id, List<Piece> pieces, float drumSide) {
        this.id = id;
        this.pieces = pieces;
        this.drumSide = drumSide;
    }

    /** A tank, with paddles that stir it. */
    static Workload pile(int bodies) {
        List<Piece> pieces = new ArrayList<>();
        int columns = (int) Math.round(2 * Math.sqrt(bodies));
        float width = columns * CELL;
        pieces.add(new Piece(BodyType.STATIC, width / 2, -1, width + 4, 2));
        pieces.add(new Piece(BodyType.STATIC, -1, 50, 2, 100));
        pieces.add(new Piece(BodyType.STATIC, width + 1, 50, 2, 100));
        for (float x = PADDLE_GAP / 2; x < width - 4; x += PADDLE_GAP) {
            pieces.add(new Piece(BodyType.KINEMATIC, x, PADDLE_Y, 4, 0.3f));
        }
        int total = pieces.size() + bodies;
        RandomGenerator random = new SplittableRandom(1);
        for (int cell = 0; pieces.size() < total; cell++) {
            int row = cell / columns;
            float x = CELL * (cell % columns + 0.48f + 0.04f * random.nextFloat());
            float y = CELL * (row + 0.5f);
            float size = 0.6f + 0.2f * random.nextFloat();
            if (Math.abs(y - PADDLE_Y) > 0.6f || Math.abs(x % PADDLE_GAP - PADDLE_GAP / 2) > 2.5f) {
                pieces.add(new Piece(BodyType.DYNAMIC, x, y, size, random.nextBoolean() ? 0 : size));
            }
        }
        return new Workload("pile", pieces, 0);
    }

    /** A square drum that turns, about a third full. */
    static Workload drum(int bodies) {
        List<Piece> pieces = new ArrayList<>();
        int columns = (int) Math.ceil(Math.sqrt(bodies));
        RandomGenerator random = new SplittableRandom(1);
        for (int cell = 0; cell < bodies; cell++) {
            int row = cell / columns;
            float x = CELL * (cell % columns - columns / 2f + 0.48f + 0.04f * random.nextFloat());
            float y = CELL * (row - columns / 2f + 0.5f);
            float size = 0.6f + 0.2f * random.nextFloat();
            pieces.add(new Piece(BodyType.DYNAMIC, x, y, size, random.nextBoolean() ? 0 : size));
        }
        return new Workload("drum", pieces, 1.3f * columns * CELL);
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String title() {
        return "The " + id;
    }

    @Override
    public boolean savesAreComplete() {
        return true;
    }

    @Override
    public void build(Stage stage) {
        addDrum(stage.world());
        int count = 0;
        for (Piece piece : pieces) {
            String name = "piece" + count++;
            EntityBuilder builder = piece.height() == 0
                    ? stage.circle(name, piece.width() / 2)
                    : stage.box(name, piece.width(), piece.height());
            builder.at(piece.x(), piece.y())
                    .spin(piece.spin())
                    .friction(FRICTION)
                    .color(piece.height() == 0 ? Palette.SKY : Palette.ORANGE);
            switch (piece.type()) {
                case STATIC -> builder.fixed().add();
                case KINEMATIC -> builder.kinematic().add();
                case DYNAMIC -> builder.add();
            }
        }
    }

    private void addDrum(World world) {
        if (drumSide == 0) {
            return;
        }
        BodyDef definition = new BodyDef();
        definition.type = BodyType.KINEMATIC;
        definition.angularVelocity = DRUM_SPIN;
        Body drum = world.createBody(definition);
        float half = drumSide / 2 + 0.5f;
        for (int side : new int[] {-1, 1}) {
            PolygonShape wall = new PolygonShape();
            wall.setAsBox(0.5f, half, new Vec2(side * half, 0), 0);
            drum.createFixture(wall, 1).setFriction(FRICTION);
            wall.setAsBox(half, 0.5f, new Vec2(0, side * half), 0);
            drum.createFixture(wall, 1).setFriction(FRICTION);
        }
    }

    TakePlayer inTimebox() {
        return TakePlayer.start(() -> this, Origin.fresh(id(), Map.of(), 1));
    }

    /** Returns a run in which the bodies have come down. */
    Run landed() {
        Run run = inTimebox().run();
        while (run.tick() < Report.LANDING_TICKS) {
            run.step(List.of());
        }
        return run;
    }

    World inJBox2d() {
        World world = new World(new Vec2(0, -10));
        addDrum(world);
        for (Piece piece : pieces) {
            Body body = Parts.body(
                    world,
                    piece.type(),
                    piece.x(),
                    piece.y(),
                    piece.height() == 0
                            ? Parts.ball(piece.width() / 2)
                            : Parts.box(piece.width() / 2, piece.height() / 2));
            body.getFixtureList().setFriction(FRICTION);
            body.setAngularVelocity(piece.spin());
        }
        return world;
    }

    static void step(World world) {
        world.step(Stage.TICK_SECONDS, VELOCITY_ITERATIONS, POSITION_ITERATIONS);
    }

    org.dyn4j.world.World<org.dyn4j.dynamics.Body> inDyn4j() {
        var world = new org.dyn4j.world.World<org.dyn4j.dynamics.Body>();
        world.setGravity(0, -10);
        world.getSettings().setVelocityConstraintSolverIterations(VELOCITY_ITERATIONS);
        world.getSettings().setPositionConstraintSolverIterations(POSITION_ITERATIONS);
        world.getSettings().setContinuousDetectionMode(ContinuousDetectionMode.ALL);
        for (Piece piece : pieces) {
            Convex shape = piece.height() == 0
                    ? Geometry.createCircle(piece.width() / 2)
                    : Geometry.createRectangle(piece.width(), piece.height());
            var body = new org.dyn4j.dynamics.Body();
            body.addFixture(shape, 1, FRICTION, 0);
            body.setMass(piece.type() == BodyType.DYNAMIC ? MassType.NORMAL : MassType.INFINITE);
            body.translate(piece.x(), piece.y());
            body.setAngularDamping(0);
            body.setAngularVelocity(piece.spin());
            world.addBody(body);
        }
        if (drumSide > 0) {
            var drum = new org.dyn4j.dynamics.Body();
            float half = drumSide / 2 + 0.5f;
            for (int side = 0; side < 4; side++) {
                Convex wall = Geometry.createRectangle(1, 2 * half);
                wall.translate(half, 0);
                wall.rotate(side * Math.PI / 2);
                drum.addFixture(wall, 1, FRICTION, 0);
            }
            drum.setMass(MassType.INFINITE);
            drum.setAngularDamping(0);
            drum.setAngularVelocity(DRUM_SPIN);
            world.addBody(drum);
        }
        return world;
    }
}
