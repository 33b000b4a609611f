package timebox.physics;

import java.util.List;

/** The visible state of a world, with its bodies and joints oldest first. */
public record WorldState(WorldSettings settings, List<BodyState> bodies, List<JointState> joints) {
    /** Takes the state of a world that is between steps. */
    public static WorldState of(PhysicsWorld world) {
        world.check();
        Ids ids = world.ids();
        return new WorldState(
                WorldSettings.of(world),
                ids.bodies().stream().map(body -> Bodies.read(body, ids)).toList(),
                ids.joints().stream().map(joint -> Joints.read(joint, ids)).toList());
    }

    /** Returns a hash of every bit that the solver can feel, which leaves out user data. */
    public long fingerprint() {
        Digest digest = new Digest();
        digest.add(settings.gravity());
        for (boolean flag : new boolean[] {
            settings.allowSleep(), settings.warmStarting(), settings.continuousPhysics(), settings.autoClearForces()
        }) {
            digest.add(flag);
        }
        bodies.forEach(body -> add(digest, body));
        joints.forEach(joint -> add(digest, joint));
        return digest.value();
    }

    private static void add(Digest digest, BodyState body) {
        digest.add(body.motion().position());
        digest.add(body.motion().velocity());
        digest.addBits(body.motion().angle(), body.motion().spin());
        BodySettings settings = body.settings();
        digest.add(settings.type().name());
        for (boolean flag :
                new boolean[] {settings.active(), settings.bullet(), settings.fixedRotation(), settings.allowSleep()}) {
            digest.add(flag);
        }
        digest.addBits(settings.linearDamping(), settings.angularDamping());
        digest.addBits(settings.gravityScale());
        BodySettings.Mass mass = settings.mass();
        if (mass != null) {
            digest.addBits(mass.kilograms(), mass.inertia());
            digest.add(mass.centre());
        }
        for (FixtureState fixture : body.fixtures()) {
            Shapes.addTo(digest, fixture.shape());
            digest.addBits(fixture.density(), fixture.friction());
            digest.addBits(fixture.restitution());
            digest.add(fixture.sensor());
            digest.add(fixture.categoryBits());
            digest.add(fixture.maskBits());
            digest.add(fixture.groupIndex());
        }
    }

    private static void add(Digest digest, JointState joint) {
        digest.add(joint.type().name());
        joint.bodies().forEach(digest::add);
        joint.joints().forEach(digest::add);
        for (Object setting : joint.settings().values()) {
            if (setting instanceof Float number) {
                digest.addBits(number);
            } else if (setting instanceof Boolean flag) {
                digest.add(flag);
            } else if (setting instanceof Point point) {
                digest.add(point);
            }
        }
    }
}
