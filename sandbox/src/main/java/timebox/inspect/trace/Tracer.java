package timebox.inspect.trace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Rewrites the class files of one scene, and remembers the line of each report that it has put into them. */
public final class Tracer {
    private final Map<String, MethodLines> methods = new ConcurrentHashMap<>();
    private volatile SourceLine[] sites = new SourceLine[256];
    private int siteCount;
    private final List<Block> blocks = new ArrayList<>();
    private boolean tracesBlocks;

    /** Returns a tracer whose classes also report each {@link Block} that they enter. */
    public static Tracer withBlocks() {
        Tracer tracer = new Tracer();
        tracer.tracesBlocks = true;
        return tracer;
    }

    /** Returns the blocks of the classes that have been rewritten so far. The list grows with those. */
    public List<Block> blocks() {
        return Collections.unmodifiableList(blocks);
    }

    /**
     * Returns a class file that does the same, and reports to the listener. A method too long for that stays as it is.
     */
    public synchronized byte[] rewrite(byte[] classFile) {
        ClassReader reader = new ClassReader(classFile);
        Map<String, Integer> localsByMethod = survey(reader);
        int earlierBlocks = blocks.size();
        while (true) {
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            reader.accept(new ClassTracer(writer, localsByMethod), 0);
            try {
                return writer.toByteArray();
            } catch (MethodTooLargeException e) {
                blocks.subList(earlierBlocks, blocks.size()).clear();
                if (localsByMethod.remove(e.getMethodName() + e.getDescriptor()) == null) {
                    return classFile;
                }
            } catch (ClassTooLargeException e) {
                blocks.subList(earlierBlocks, blocks.size()).clear();
                return classFile;
            }
        }
    }

    /** Does some work, and tells a listener what the rewritten classes do on this thread meanwhile. */
    public <T> T listening(TraceListener listener, Supplier<T> work) {
        return TraceCalls.listening(listener, site -> sites[site], work);
    }

    /** Returns the lines of the method of this name that a class has or inherits, if the scene's code declares it. */
    public Optional<MethodLines> method(Class<?> type, String name) {
        return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                .map(level -> methods.get(level.getName() + "#" + name))
                .filter(Objects::nonNull)
                .findFirst();
    }

    /** Returns whether a class's static fields can be read without running any of the scene's code. */
    public boolean isInitialised(Class<?> type) {
        if (methods.containsKey(type.getName() + "#<clinit>")) {
            return TraceCalls.hasRunInitialiser(type);
        }
        return type.getSuperclass() == null || isInitialised(type.getSuperclass());
    }

    /** Notes each method's lines, and returns how many local variables each has. */
    private Map<String, Integer> survey(ClassReader reader) {
        Map<String, Integer> locals = new HashMap<>();
        reader.accept(
                new LocatingVisitor(null) {
                    @Override
                    MethodVisitor visit(SourceLine method, String descriptor, @Nullable MethodVisitor next) {
                        return new MethodVisitor(Opcodes.ASM9) {
                            private int first = Integer.MAX_VALUE;
                            private int last;

                            @Override
                            public void visitLineNumber(int line, Label start) {
                                first = Math.min(first, line);
                                last = Math.max(last, line);
                            }

                            @Override
                            public void visitMaxs(int stack, int localCount) {
                                locals.put(method.method() + descriptor, localCount);
                                methods.putIfAbsent(
                                        method.className() + "#" + method.method(),
                                        new MethodLines(method.at(Math.min(first, last)), last));
                            }
                        };
                    }
                },
                ClassReader.SKIP_FRAMES);
        return locals;
    }

    private int siteOf(SourceLine line) {
        if (siteCount == 0 || !sites[siteCount - 1].equals(line)) {
            SourceLine[] table = siteCount == sites.length ? Arrays.copyOf(sites, 2 * siteCount) : sites;
            table[siteCount++] = line;
            sites = table;
        }
        return siteCount - 1;
    }

    /** Visits each method with the name of its class and file. */
    private abstract static class LocatingVisitor extends ClassVisitor {
        private String className = "";
        private String file = "";

        LocatingVisitor(@Nullable ClassVisitor next) {
            super(Opcodes.ASM9, next);
        }

        abstract @Nullable MethodVisitor visit(SourceLine method, String descriptor, @Nullable MethodVisitor next);

        @Override
        public void visit(int version, int access, String name, String signature, String parent, String[] interfaces) {
            className = Type.getObjectType(name).getClassName();
            file = className;
            // A class constant, which the reports of static fields use, needs Java 5's format.
            super.visit(
                    (version & 0xffff) < Opcodes.V1_5 ? Opcodes.V1_5 : version,
                    access,
                    name,
                    signature,
                    parent,
                    interfaces);
        }

        @Override
        public void visitSource(@Nullable String source, String debug) {
            file = source == null ? file : source;
            super.visitSource(source, debug);
        }

        @Override
        public @Nullable MethodVisitor visitMethod(
                int access, String name, String descriptor, String signature, String[] exceptions) {
            return visit(
                    new SourceLine(className, name, file, 0),
                    descriptor,
                    super.visitMethod(access, name, descriptor, signature, exceptions));
        }
    }

    private final class ClassTracer extends LocatingVisitor {
        private final Map<String, Integer> localsByMethod;

        ClassTracer(ClassWriter writer, Map<String, Integer> localsByMethod) {
            super(writer);
            this.localsByMethod = localsByMethod;
        }

        @Override
        @Nullable
        MethodVisitor visit(SourceLine method, String descriptor, @Nullable MethodVisitor next) {
            Integer locals = localsByMethod.get(method.method() + descriptor);
            if (locals == null || next == null) {
                return next;
            }
            MethodVisitor lines = new MethodTracer(next, method, locals, line -> siteOf(method.at(line)));
            return tracesBlocks ? new BlockTracer(lines, next, method, blocks) : lines;
        }
    }
}
