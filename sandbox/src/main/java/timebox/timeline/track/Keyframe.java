package timebox.timeline.track;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import timebox.io.BadInputException;
import timebox.json.JsonBytes;
import timebox.physics.state.Point;
import timebox.physics.state.SolverState;
import timebox.save.Save;
import timebox.save.SaveReader;
import timebox.save.SaveWriter;
import timebox.save.SavedWorld;
import timebox.save.SavedWorld.SavedBody;
import timebox.save.Zlib;

/**
 * Packs a save for a recording. Nearly all of a large save is numbers, which take far less room as {@link Columns} of
 * bits than as text. Format 1 has the save's JSON alone.
 *
 * <p>A keyframe is: 0; the length of the save's JSON, and that JSON without the solver and the bodies' motion; for each
 * body, whether it has motion; the motion as columns; and, if there is a solver, its fingerprint and its columns.
 */
public final class Keyframe {
    private static final int MOTION_SIZE = 6; // position, angle, velocity and spin

    private Keyframe() {}

    /** Returns a save deflated, or nothing if it is too large to be read again. */
    public static byte[] pack(Save save) {
        List<float[]> motions = new ArrayList<>();
        Varints flags = new Varints(save.world().bodies().size());
        Save rest = withBodies(save, body -> {
            int before = motions.size();
            SavedBody left = takeMotion(body, motions);
            flags.write(motions.size() - before);
            return left;
        });
        byte[] json = SaveWriter.compact(rest).getBytes(StandardCharsets.UTF_8);
        Varints out = new Varints(4 * json.length);
        out.write(0);
        out.writeBlock(json);
        out.writeBlock(flags.written());
        int[] rows = new int[motions.size()];
        Arrays.fill(rows, MOTION_SIZE);
        Columns.write(planesOf(motions), rows, out);
        SolverState solver = save.solver();
        if (solver != null) {
            out.write(solver.fingerprint());
            Columns.write(solver.bytes(), solver.rowLengths(), out);
        }
        return out.size() > Save.MAX_BYTES ? new byte[0] : out.deflated();
    }

    public static Save unpack(byte[] packed) {
        byte[] bytes = Zlib.inflate(packed);
        if (bytes.length == 0 || bytes[0] != 0) {
            return SaveReader.read(JsonBytes.decode(bytes));
        }
        try {
            Varints in = new Varints(bytes);
            in.read();
            Save rest = SaveReader.read(JsonBytes.decode(in.readBlock()));
            Varints flags = new Varints(in.readBlock());
            byte[] planes = Columns.read(in);
            int[] next = {0};
            Save save = withBodies(rest, body -> flags.read() == 0 ? body : withMotion(body, planes, next[0]++));
            return in.isAtEnd() ? save : save.withSolver(new SolverState(in.read(), Columns.read(in)));
        } catch (IndexOutOfBoundsException e) {
            throw new BadInputException("The keyframe is damaged.", e);
        }
    }

    private static Save withBodies(Save save, UnaryOperator<SavedBody> change) {
        SavedWorld world = save.world();
        Map<String, SavedBody> bodies = new LinkedHashMap<>(world.bodies());
        bodies.replaceAll((id, body) -> change.apply(body));
        return save.withWorld(new SavedWorld(
                world.spawned(), world.removed(), bodies, world.joints(), world.removedJoints(), world.settings()));
    }

    private static SavedBody takeMotion(SavedBody body, List<float[]> motions) {
        if (body.position() == null || body.angle() == null || body.velocity() == null || body.spin() == null) {
            return body;
        }
        motions.add(new float[] {
            body.position().x(),
            body.position().y(),
            body.angle(),
            body.velocity().x(),
            body.velocity().y(),
            body.spin()
        });
        return new SavedBody(null, null, null, null, body.scale(), body.settings(), body.fixtures(), body.look());
    }

    private static SavedBody withMotion(SavedBody body, byte[] planes, int row) {
        float[] motion = new float[MOTION_SIZE];
        for (int column = 0; column < MOTION_SIZE; column++) {
            int bits = 0;
            for (int plane = 0; plane < Integer.BYTES; plane++) {
                int at = plane * (planes.length / Integer.BYTES) + row * MOTION_SIZE + column;
                bits |= Byte.toUnsignedInt(planes[at]) << (8 * plane);
            }
            motion[column] = Float.intBitsToFloat(bits);
            if (!Float.isFinite(motion[column])) {
                throw new BadInputException("The keyframe holds a body's motion that is no number.");
            }
        }
        return new SavedBody(
                new Point(motion[0], motion[1]),
                motion[2],
                new Point(motion[3], motion[4]),
                motion[5],
                body.scale(),
                body.settings(),
                body.fixtures(),
                body.look());
    }

    private static byte[] planesOf(List<float[]> motions) {
        int count = motions.size() * MOTION_SIZE;
        byte[] planes = new byte[count * Integer.BYTES];
        for (int i = 0; i < count; i++) {
            int bits = Float.floatToRawIntBits(motions.get(i / MOTION_SIZE)[i % MOTION_SIZE]);
            for (int plane = 0; plane < Integer.BYTES; plane++) {
                planes[plane * count + i] = (byte) (bits >>> (8 * plane));
            }
        }
        return planes;
    }
}
