package timebox.audit;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileConstants;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileReader;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFormatException;
import timebox.io.Names;

/**
 * Finds calls to the clock in a scene's class files. An audit runs far faster than play, so a clock that is asked
 * whether some seconds have passed says no in every run. A call may as well be harmless, so it is only noted.
 */
final class ClockCalls {
    private static final Pattern CLOCKS = Pattern.compile(String.join(
            "|",
            "java/lang/System\\.(currentTimeMillis|nanoTime).*",
            "java/time/\\w+\\.now\\(.*",
            "java/time/(Clock|InstantSource)\\.(instant|millis).*",
            "java/util/(Date|GregorianCalendar)\\.<init>\\(\\)V",
            "java/util/Calendar\\.getInstance.*",
            "java/util/(Timer|concurrent/Scheduled\\w+)\\.schedule.*",
            "javax/swing/Timer\\.start.*"));

    private record Call(String owner, String method, String descriptor) {
        boolean usesTheClock() {
            return CLOCKS.matcher(owner + "." + method + descriptor).matches();
        }

        String words() {
            String type = owner.substring(owner.lastIndexOf('/') + 1);
            return method.equals("<init>") ? "new " + type : type + "." + method;
        }
    }

    private ClockCalls() {}

    /** Returns the note for a report, if any of these classes has such a call. */
    static Optional<String> note(Stream<Class<?>> classes) {
        List<String> found = classes.flatMap(type -> callsOf(type).stream()
                        .filter(Call::usesTheClock)
                        .map(call -> call.words() + " in "
                                + type.getName().replaceFirst(".*\\.", "").replace('$', '.')))
                .distinct()
                .sorted()
                .toList();
        return found.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        "The scene uses the clock: " + Names.list(found)
                                + ". The audit runs too fast to tell whether that decides anything. Take time from stage.tick().");
    }

    /** Reads the constant pool, which names every method that a class calls. */
    private static List<Call> callsOf(Class<?> type) {
        String path = "/" + type.getName().replace('.', '/') + ".class";
        try (InputStream in = type.getResourceAsStream(path)) {
            if (in == null) {
                return List.of();
            }
            ClassFileReader file = new ClassFileReader(in.readAllBytes(), path.toCharArray());
            return Arrays.stream(file.getConstantPoolOffsets())
                    .filter(at -> file.u1At(at) == ClassFileConstants.MethodRefTag
                            || file.u1At(at) == ClassFileConstants.InterfaceMethodRefTag)
                    .mapToObj(at -> new Call(
                            text(file, follow(file, at + 1) + 1),
                            text(file, follow(file, at + 3) + 1),
                            text(file, follow(file, at + 3) + 3)))
                    .toList();
        } catch (IOException | ClassFormatException unreadable) {
            return List.of();
        }
    }

    /** Returns the offset of the entry whose index stands at an offset. */
    private static int follow(ClassFileReader file, int at) {
        return file.getConstantPoolOffsets()[file.u2At(at)];
    }

    private static String text(ClassFileReader file, int at) {
        int entry = follow(file, at);
        return new String(file.utf8At(entry + 3, file.u2At(entry + 1)));
    }
}
