package timebox.physics.state;

/** A hash of all of a world's visible state that affects the solver. User data does not, so it is left out. */
public final class Fingerprint {
    private final Digest digest = new Digest();

    /** Begins a hash. Add the bodies and then the joints, oldest first. */
    public Fingerprint(WorldSettings settings) {
        digest.add(settings.gravity());
        for (boolean flag : new boolean[] {
            settings.allowSleep(), settings.warmStarting(), settings.continuousPhysics(), settings.autoClearForces()
        }) {
            digest.add(flag);
        }
    }

    public static long of(WorldState state) {
        Fingerprint print = new Fingerprint(state.settings());
        state.bodies().forEach(print::add);
        state.joints().forEach(print::add);
        return print.value();
    }

    public long value() {
        return digest.value();
    }

    public void add(BodyState body) {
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
            fixture.shape().addTo(digest);
            digest.addBits(fixture.density(), fixture.friction());
            digest.addBits(fixture.restitution());
            digest.add(fixture.sensor());
            digest.add(fixture.categoryBits());
            digest.add(fixture.maskBits());
            digest.add(fixture.groupIndex());
        }
    }

    public void add(JointState joint) {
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
