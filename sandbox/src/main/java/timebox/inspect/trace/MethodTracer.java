package timebox.inspect.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Adds calls of {@link TraceCalls} to one method. It adds no jump, so the method's stack map frames stay valid.
 * Operands that a report needs after an instruction has used them are kept in local variables above the method's own.
 */
final class MethodTracer extends MethodVisitor {
    private static final String CALLS = Type.getInternalName(TraceCalls.class);
    private static final String API = "timebox/api/";
    private static final Type OBJECT = Type.getType(Object.class);
    private static final Type STRING = Type.getType(String.class);
    private static final String OBJECT_AND_SITE = "(Ljava/lang/Object;I)V";

    /** The type that each array store takes, from IASTORE to SASTORE. */
    private static final List<Type> ELEMENTS = List.of(
            Type.INT_TYPE,
            Type.LONG_TYPE,
            Type.FLOAT_TYPE,
            Type.DOUBLE_TYPE,
            OBJECT,
            Type.INT_TYPE,
            Type.INT_TYPE,
            Type.INT_TYPE);

    /**
     * Methods of collections that change nothing. A list's {@code get} counts too, but a map's can reorder its entries.
     */
    private static final Set<String> READERS =
            Set.of("size", "isEmpty", "contains", "containsKey", "indexOf", "peek", "iterator", "hasNext", "stream");

    private final SourceLine method;
    private final int firstFreeLocal;
    private final IntUnaryOperator siteOfLine;
    private int line;

    /** Before a constructor has called its superclass's, the JVM lets no method be given the new object. */
    private boolean beforeSuperCall;

    private int unconstructedObjects;

    MethodTracer(MethodVisitor next, SourceLine method, int firstFreeLocal, IntUnaryOperator siteOfLine) {
        super(Opcodes.ASM9, next);
        this.method = method;
        this.firstFreeLocal = firstFreeLocal;
        this.siteOfLine = siteOfLine;
        beforeSuperCall = method.method().equals("<init>");
    }

    @Override
    public void visitLineNumber(int number, Label start) {
        line = number;
        super.visitLineNumber(number, start);
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
        unconstructedObjects += opcode == Opcodes.NEW ? 1 : 0;
        super.visitTypeInsn(opcode, type);
    }

    @Override
    public void visitInsn(int opcode) {
        if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
            int[] kept = keep(List.of(OBJECT, Type.INT_TYPE, ELEMENTS.get(opcode - Opcodes.IASTORE)));
            super.visitInsn(opcode);
            reportLocal("touched", kept[0]);
            return;
        }
        if (opcode == Opcodes.RETURN && method.method().equals("<clinit>")) {
            super.visitLdcInsn(Type.getObjectType(method.className().replace('.', '/')));
            call("initialised", "(Ljava/lang/Class;)V");
        }
        super.visitInsn(opcode);
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
        if (opcode == Opcodes.GETFIELD || opcode == Opcodes.GETSTATIC) {
            if (opcode == Opcodes.GETFIELD) {
                super.visitInsn(Opcodes.DUP);
            } else {
                super.visitLdcInsn(Type.getObjectType(owner));
            }
            super.visitLdcInsn(name);
            call("read", "(Ljava/lang/Object;Ljava/lang/String;)V");
            super.visitFieldInsn(opcode, owner, name, descriptor);
        } else if (opcode == Opcodes.PUTSTATIC) {
            super.visitFieldInsn(opcode, owner, name, descriptor);
            super.visitLdcInsn(Type.getObjectType(owner));
            reportAssignment(name);
        } else if (beforeSuperCall) {
            super.visitFieldInsn(opcode, owner, name, descriptor);
        } else {
            int[] kept = keep(List.of(OBJECT, Type.getType(descriptor)));
            super.visitFieldInsn(opcode, owner, name, descriptor);
            super.visitVarInsn(Opcodes.ALOAD, kept[0]);
            reportAssignment(name);
        }
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        boolean constructor = name.equals("<init>");
        List<Type> operands = new ArrayList<>(List.of(Type.getArgumentTypes(descriptor)));
        if (opcode != Opcodes.INVOKESTATIC && !constructor) {
            operands.add(0, Type.getObjectType(owner));
        }
        int[] kept = keep(operands);
        if (owner.startsWith(API) && operands.contains(STRING)) {
            super.visitVarInsn(Opcodes.ALOAD, kept[operands.indexOf(STRING)]);
            super.visitLdcInsn(name);
            report("named", "(Ljava/lang/String;Ljava/lang/String;I)V");
        } else if (owner.equals(API + "StateMachine")) {
            super.visitLdcInsn("");
            super.visitLdcInsn(name);
            report("named", "(Ljava/lang/String;Ljava/lang/String;I)V");
        }
        super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
        if (constructor && unconstructedObjects > 0) {
            unconstructedObjects--;
        } else if (constructor && beforeSuperCall) {
            beforeSuperCall = false;
            reportLocal("made", 0);
        }
        boolean onlyReads = owner.startsWith("java/util/")
                && (READERS.contains(name) || (name.equals("get") && owner.endsWith("List")));
        for (int i = 0; i < operands.size() && !onlyReads; i++) {
            if (canChange(operands.get(i))) {
                reportLocal("touched", kept[i]);
            }
        }
        if (owner.startsWith("java/")
                && !operands.isEmpty()
                && canChange(operands.get(0))
                && canChange(Type.getReturnType(descriptor))) {
            super.visitInsn(Opcodes.DUP);
            super.visitVarInsn(Opcodes.ALOAD, kept[0]);
            call("derived", "(Ljava/lang/Object;Ljava/lang/Object;)V");
        }
        if ((owner.equals(API + "Json") || name.equals("clone")) && canChange(Type.getReturnType(descriptor))) {
            super.visitInsn(Opcodes.DUP);
            report("received", OBJECT_AND_SITE);
        }
    }

    @Override
    public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
        Type[] captured = Type.getArgumentTypes(descriptor);
        boolean isMethodReference = bootstrap.getOwner().equals("java/lang/invoke/LambdaMetafactory")
                && arguments[1] instanceof Handle target
                && !target.getName().startsWith("lambda$");
        if (isMethodReference && captured.length == 1 && canChange(captured[0])) {
            super.visitInsn(Opcodes.DUP);
            report("bound", OBJECT_AND_SITE);
        }
        super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
    }

    private static boolean canChange(Type type) {
        return type.getSort() >= Type.ARRAY && !type.equals(STRING);
    }

    /** Copies the operands on top of the stack to local variables, and returns the number of each. */
    private int[] keep(List<Type> operands) {
        int[] locals = new int[operands.size()];
        int next = firstFreeLocal;
        for (int i = locals.length - 1; i >= 0; i--) {
            locals[i] = next;
            next += operands.get(i).getSize();
            super.visitVarInsn(operands.get(i).getOpcode(Opcodes.ISTORE), locals[i]);
        }
        for (int i = 0; i < locals.length; i++) {
            super.visitVarInsn(operands.get(i).getOpcode(Opcodes.ILOAD), locals[i]);
        }
        return locals;
    }

    private void reportAssignment(String field) {
        super.visitLdcInsn(field);
        report("assigned", "(Ljava/lang/Object;Ljava/lang/String;I)V");
    }

    private void reportLocal(String name, int local) {
        super.visitVarInsn(Opcodes.ALOAD, local);
        report(name, OBJECT_AND_SITE);
    }

    private void report(String name, String descriptor) {
        super.visitLdcInsn(siteOfLine.applyAsInt(line));
        call(name, descriptor);
    }

    private void call(String name, String descriptor) {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, CALLS, name, descriptor, false);
    }
}
