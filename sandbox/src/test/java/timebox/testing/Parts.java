package timebox.testing;

import java.util.random.RandomGenerator;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.EdgeShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.joints.ConstantVolumeJointDef;
import org.jbox2d.dynamics.joints.DistanceJointDef;
import org.jbox2d.dynamics.joints.FrictionJointDef;
import org.jbox2d.dynamics.joints.GearJointDef;
import org.jbox2d.dynamics.joints.Joint;
import org.jbox2d.dynamics.joints.JointDef;
import org.jbox2d.dynamics.joints.JointType;
import org.jbox2d.dynamics.joints.MouseJointDef;
import org.jbox2d.dynamics.joints.PrismaticJointDef;
import org.jbox2d.dynamics.joints.PulleyJointDef;
import org.jbox2d.dynamics.joints.RevoluteJointDef;
import org.jbox2d.dynamics.joints.RopeJointDef;
import org.jbox2d.dynamics.joints.WeldJointDef;
import org.jbox2d.dynamics.joints.WheelJointDef;

/** Makes bodies and joints with JBox2D's own calls. */
public final class Parts {
    private Parts() {}

    public static Body body(World world, BodyType type, float x, float y, Shape shape) {
        BodyDef definition = new BodyDef();
        definition.type = type;
        definition.position.set(x, y);
        Body body = world.createBody(definition);
        body.createFixture(shape, 1);
        return body;
    }

    public static Shape ball(float radius) {
        CircleShape circle = new CircleShape();
        circle.setRadius(radius);
        return circle;
    }

    public static Shape box(float halfWidth, float halfHeight) {
        PolygonShape polygon = new PolygonShape();
        polygon.setAsBox(halfWidth, halfHeight);
        return polygon;
    }

    public static Shape edge(float fromX, float fromY, float toX, float toY) {
        EdgeShape edge = new EdgeShape();
        edge.set(new Vec2(fromX, fromY), new Vec2(toX, toY));
        return edge;
    }

    public static RevoluteJointDef hinge(Body frame, Body wheel) {
        RevoluteJointDef hinge = new RevoluteJointDef();
        hinge.initialize(frame, wheel, wheel.getPosition());
        return hinge;
    }

    public static GearJointDef gear(Joint first, Joint second) {
        GearJointDef gear = new GearJointDef();
        gear.joint1 = first;
        gear.joint2 = second;
        gear.bodyA = first.getBodyB();
        gear.bodyB = second.getBodyB();
        gear.ratio = 2;
        return gear;
    }

    public static ConstantVolumeJointDef blob(World world, float x, float y) {
        ConstantVolumeJointDef blob = new ConstantVolumeJointDef();
        blob.frequencyHz = 10;
        blob.dampingRatio = 1;
        for (int i = 0; i < 5; i++) {
            double angle = i * 2 * Math.PI / 5;
            blob.addBody(body(
                    world,
                    BodyType.DYNAMIC,
                    x + (float) StrictMath.cos(angle),
                    y + (float) StrictMath.sin(angle),
                    ball(0.2f)));
        }
        return blob;
    }

    /** Returns a joint of any type that joins just two bodies. */
    public static JointDef between(JointType type, Body a, Body b, RandomGenerator random) {
        Vec2 anchor = b.getWorldPoint(new Vec2(0.2f, 0.1f));
        Vec2 axis = new Vec2(0.6f, 0.8f);
        float hertz = 3 * random.nextInt(2);
        JointDef joint = switch (type) {
            case REVOLUTE -> {
                RevoluteJointDef hinge = hinge(a, b);
                hinge.enableMotor = random.nextBoolean();
                hinge.enableLimit = random.nextBoolean();
                hinge.upperAngle = 0.5f;
                hinge.motorSpeed = 2;
                hinge.maxMotorTorque = 20;
                yield hinge;
            }
            case PRISMATIC -> {
                PrismaticJointDef slider = new PrismaticJointDef();
                slider.initialize(a, b, anchor, axis);
                slider.enableMotor = random.nextBoolean();
                slider.enableLimit = true;
                slider.upperTranslation = 1;
                slider.motorSpeed = 1;
                slider.maxMotorForce = 20;
                yield slider;
            }
            case DISTANCE -> {
                DistanceJointDef rod = new DistanceJointDef();
                rod.initialize(a, b, anchor.add(axis), anchor);
                rod.frequencyHz = hertz;
                yield rod;
            }
            case WELD -> {
                WeldJointDef weld = new WeldJointDef();
                weld.initialize(a, b, anchor);
                weld.frequencyHz = hertz;
                yield weld;
            }
            case WHEEL -> {
                WheelJointDef wheel = new WheelJointDef();
                wheel.initialize(a, b, anchor, axis);
                wheel.enableMotor = random.nextBoolean();
                wheel.motorSpeed = 4;
                wheel.maxMotorTorque = 5;
                wheel.frequencyHz = 4;
                wheel.dampingRatio = 0.7f;
                yield wheel;
            }
            case FRICTION -> {
                FrictionJointDef friction = new FrictionJointDef();
                friction.initialize(a, b, anchor);
                friction.maxForce = 2;
                friction.maxTorque = 1;
                yield friction;
            }
            case ROPE -> {
                RopeJointDef rope = new RopeJointDef();
                rope.localAnchorA.set(a.getLocalPoint(anchor.add(axis)));
                rope.localAnchorB.setZero();
                rope.maxLength = 2;
                yield rope;
            }
            case PULLEY -> {
                PulleyJointDef pulley = new PulleyJointDef();
                Vec2 up = new Vec2(0, 5);
                pulley.initialize(a, b, a.getPosition().add(up), anchor.add(up), a.getPosition(), anchor, 1.5f);
                yield pulley;
            }
            case MOUSE -> {
                MouseJointDef mouse = new MouseJointDef();
                mouse.target.set(anchor);
                mouse.maxForce = 50;
                yield mouse;
            }
            default -> throw new IllegalArgumentException(type + " needs more than two bodies");
        };
        joint.bodyA = a;
        joint.bodyB = b;
        joint.collideConnected = random.nextBoolean();
        return joint;
    }
}
