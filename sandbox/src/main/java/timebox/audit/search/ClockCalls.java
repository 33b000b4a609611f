package timebox.audit.search;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Finds calls to the clock in a scene's class files. An audit runs far faster than play, so code that waits for some
 * seconds to pass never runs in it. Such a call may also be harmless, so it gets a note and not a finding.
 */
public final class ClockCalls {
    /** Matches a method's class, name and descriptor, as a class file writes them. */
    private static final Pattern CLOCKS = Pattern.compile(String.join(
            "|",
            "java/lang/System\\.(currentTimeMillis|nanoTime).*",
            "java/time/\\w+\\.now\\(.*",
            "java/time/(Clock|InstantSource)\\.(instant|millis).*",
            "java/util/(Date|GregorianCalendar)\\.<init>\\(\\)V",
            "java/util/Calendar\\.getInstance.*",
            "java/util/(Timer|concurrent/Scheduled\\w+)\\.schedule.*",
            "javax/swing/Timer\\.start.*"));

    /**
     * A call to the clock.
     *
     * @param caller the binary name of the class that makes it
     * @param owner the class that is called, such as {@code java/lang/System}
     * @param method the method's name, which is {@code <init>} for a constructor
     */
    public record Call(String caller, String owner, String method) {}

    private ClockCalls() {}

    static List<Call> in(List<Class<?>> classes) {
        return classes.stream().flatMap(type -> in(type).stream()).distinct().toList();
    }

    /** Returns the calls in one class file. */
    static List<Call> in(byte[] classFile) {
        ClassReader reader = new ClassReader(classFile);
        CallFinder finder = new CallFinder(reader.getClassName().replace('/', '.'));
        reader.accept(
                new ClassVisitor(Opcodes.ASM9) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] exceptions) {
                        return finder;
                    }
                },
                ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        return finder.calls;
    }

    private static List<Call> in(Class<?> type) {
        try (InputStream file = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
            return file == null ? List.of() : in(file.readAllBytes());
        } catch (IOException | IllegalArgumentException e) {
            return List.of(); // ASM refuses a class file that is newer than it knows. Only the note is lost.
        }
    }

    private static final class CallFinder extends MethodVisitor {
        private final String caller;
        private final List<Call> calls = new ArrayList<>();

        CallFinder(String caller) {
            super(Opcodes.ASM9);
            this.caller = caller;
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
            check(owner, name, descriptor);
        }

        /** A method reference, such as {@code System::nanoTime}, is an argument of this instruction. */
        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
            for (Object argument : arguments) {
                if (argument instanceof Handle method) {
                    check(method.getOwner(), method.getName(), method.getDesc());
                }
            }
        }

        private void check(String owner, String method, String descriptor) {
            if (CLOCKS.matcher(owner + "." + method + descriptor).matches()) {
                calls.add(new Call(caller, owner, method));
            }
        }
    }
}
