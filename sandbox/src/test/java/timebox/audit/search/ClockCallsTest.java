package timebox.audit.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.function.LongSupplier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClockCallsTest {
    private static final int MAJOR_VERSION_OFFSET = 6;
    private static final int MAJOR_VERSION_OF_JAVA_0 = 44;

    static class Caller {
        final LongSupplier reference = System::nanoTime;
        final LongSupplier lambda = () -> System.currentTimeMillis() + 1;
        final Instant fixed = Instant.ofEpochSecond(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {17, 21, 25})
    void findsCallsAndMethodReferencesInAClassOfThisJava(int java) throws IOException {
        byte[] classFile;
        try (InputStream in = Caller.class.getResourceAsStream("ClockCallsTest$Caller.class")) {
            classFile = in.readAllBytes();
        }
        ByteBuffer.wrap(classFile).putShort(MAJOR_VERSION_OFFSET, (short) (MAJOR_VERSION_OF_JAVA_0 + java));

        assertThat(ClockCalls.in(classFile))
                .containsExactlyInAnyOrder(
                        new ClockCalls.Call(Caller.class.getName(), "java/lang/System", "nanoTime"),
                        new ClockCalls.Call(Caller.class.getName(), "java/lang/System", "currentTimeMillis"));
    }
}
