package timebox.export.web;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.zip.DeflaterOutputStream;
import timebox.json.JsonMapper;
import timebox.physics.state.Point;

/** Writes a record as JSON, deflated and in base64. The result is small, and has no character that HTML acts on. */
final class PackedJson {
    /** Writes the commonest records as arrays. */
    private static final JsonMapper MAPPER = JsonMapper.forFiles(Point.class, ReplayData.Span.class);

    private PackedJson() {}

    static String of(Record value) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(Base64.getEncoder().wrap(packed))) {
            out.write(MAPPER.write(value).getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toString(StandardCharsets.US_ASCII);
    }
}
