package timebox.catalog;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Finds out from a scene's class files whether a run can leave something in a static field. It runs none of the scene's
 * code. When in doubt it says yes, which only makes the scene's replays slower.
 */
final class StaticState extends ClassVisitor {
    /** Matches the descriptor of a type whose values never change. */
    private static final Pattern CONSTANT = Pattern.compile(
            "[ZBCSIJFD]|Ljava/lang/(String|Integer|Long|Float|Double|Boolean);|Ljava/util/regex/Pattern;");

    /** Matches the signature of a list, set or map, and captures the types in it. */
    private static final Pattern COLLECTION = Pattern.compile("Ljava/util/(?:List|Set|Map)<(L[^;<]+;)(L[^;<]+;)?>;");

    private static final int CLASS_TAG = 7; // in a class file's constant pool

    private final Set<String> collections = new HashSet<>();
    private boolean isEnum;
    private boolean found;

    private StaticState() {
        super(Opcodes.ASM9);
    }

    /** Looks at a class and at every class of the scene's own that it leads to. */
    static boolean isIn(SceneCode code, String className) {
        Set<String> seen = new HashSet<>(List.of(className));
        Deque<String> left = new ArrayDeque<>(seen);
        while (!left.isEmpty()) {
            String name = left.remove();
            byte[] classFile = SceneLoader.isShared(name) ? null : code.classFile(name);
            if (classFile != null) {
                try {
                    ClassReader reader = new ClassReader(classFile);
                    StaticState visitor = new StaticState();
                    reader.accept(visitor, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
                    if (visitor.found) {
                        return true;
                    }
                    classesNamedIn(reader).stream().filter(seen::add).forEach(left::add);
                } catch (IllegalArgumentException tooNewToRead) {
                    return true;
                }
            }
        }
        return false;
    }

    @Override
    public void visit(
            int version,
            int access,
            String name,
            @Nullable String signature,
            @Nullable String superName,
            String @Nullable [] interfaces) {
        isEnum = (access & Opcodes.ACC_ENUM) != 0;
    }

    @Override
    public @Nullable FieldVisitor visitField(
            int access, String name, String descriptor, @Nullable String signature, @Nullable Object value) {
        boolean shared = isEnum || (access & Opcodes.ACC_STATIC) != 0; // An enum's constants last as long as its class.
        if (shared && (access & (Opcodes.ACC_SYNTHETIC | Opcodes.ACC_ENUM)) == 0) {
            boolean isFinal = (access & Opcodes.ACC_FINAL) != 0;
            if (isFinal && (access & Opcodes.ACC_STATIC) != 0 && holdsConstants(signature)) {
                collections.add(name);
            } else {
                found |= !isFinal || !CONSTANT.matcher(descriptor).matches();
            }
        }
        return null;
    }

    /** Checks that each collection of constants is made by {@code List.of} or the like, so that it cannot change. */
    @Override
    public @Nullable MethodVisitor visitMethod(
            int access, String name, String descriptor, @Nullable String signature, String @Nullable [] exceptions) {
        return !name.equals("<clinit>")
                ? null
                : new MethodVisitor(Opcodes.ASM9) {
                    private boolean afterOf;

                    @Override
                    public void visitMethodInsn(
                            int opcode, String owner, String method, String type, boolean isInterface) {
                        afterOf = owner.matches("java/util/(List|Set|Map)") && method.equals("of");
                    }

                    @Override
                    public void visitFieldInsn(int opcode, String owner, String field, String type) {
                        found |= opcode == Opcodes.PUTSTATIC && collections.contains(field) && !afterOf;
                        afterOf = false;
                    }
                };
    }

    private static boolean holdsConstants(@Nullable String signature) {
        Matcher types = COLLECTION.matcher(signature == null ? "" : signature);
        return types.matches()
                && CONSTANT.matcher(types.group(1)).matches()
                && (types.group(2) == null || CONSTANT.matcher(types.group(2)).matches());
    }

    private static Set<String> classesNamedIn(ClassReader reader) {
        Set<String> names = new HashSet<>();
        char[] buffer = new char[reader.getMaxStringLength()];
        for (int item = 1; item < reader.getItemCount(); item++) {
            int offset = reader.getItem(item);
            if (offset > 0 && reader.readByte(offset - 1) == CLASS_TAG) {
                names.add(reader.readUTF8(offset, buffer).replace('/', '.'));
            }
        }
        names.removeIf(name -> name.startsWith("["));
        return names;
    }
}
