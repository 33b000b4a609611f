package timebox.inspect.trace;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Splits one method into {@link Block}s, and makes each report when it is entered. A block begins with the method,
 * after a conditional jump, and at each stack map frame, since every jump lands on one of those.
 */
final class BlockTracer extends MethodVisitor {
    private static final Pattern CHANGES_A_COLLECTION =
            Pattern.compile("(add|put|remove|poll|offer|compute|replace|retain).*|set|clear|push|pop|merge|sort");
    private static final Pattern VALUE_TYPE = Pattern.compile(".*Ljava/lang/(String|Integer|Long);");

    private final MethodVisitor out;
    private final List<Block> blocks;
    private final Map<Label, Label> movedLabels = new HashMap<>();
    private SourceLine line;
    private Block block;
    private @Nullable Label lastLabel;
    private Block.@Nullable Member lastContainer;
    private boolean afterCall;

    /** How many instructions ago a string or a boxed number was put on the stack. */
    private int sinceValue = Integer.MAX_VALUE / 2;

    /**
     * @param next gets the method's own instructions
     * @param out gets the reports, and is where {@code next} writes too
     * @param blocks gets the method's blocks
     */
    BlockTracer(MethodVisitor next, MethodVisitor out, SourceLine method, List<Block> blocks) {
        super(Opcodes.ASM9, next);
        this.out = out;
        this.blocks = blocks;
        line = method;
        block = new Block(blocks.size(), method, true);
    }

    @Override
    public void visitCode() {
        super.visitCode();
        blocks.add(block);
        report("entered");
    }

    @Override
    public void visitLabel(Label label) {
        lastLabel = label;
        super.visitLabel(label);
    }

    @Override
    public void visitLineNumber(int number, Label start) {
        line = line.at(number);
        block.line = block.line.line() == 0 ? line : block.line;
        super.visitLineNumber(number, start);
    }

    @Override
    public void visitFrame(int type, int localCount, Object[] locals, int stackCount, Object[] stack) {
        super.visitFrame(type, localCount, moved(locals, localCount), stackCount, moved(stack, stackCount));
        begin();
    }

    /** A frame names an unconstructed object by the label of its {@code new}, so no report may come between the two. */
    @Override
    public void visitTypeInsn(int opcode, String type) {
        if (opcode == Opcodes.NEW && lastLabel != null) {
            out.visitLabel(moved(lastLabel));
            lastLabel = null;
        }
        if (opcode == Opcodes.CHECKCAST) {
            pushed("L" + type + ";");
        }
        super.visitTypeInsn(opcode, type);
    }

    @Override
    public void visitJumpInsn(int opcode, Label label) {
        boolean conditional = opcode != Opcodes.GOTO && opcode != Opcodes.JSR;
        if ((opcode == Opcodes.IF_ACMPEQ || opcode == Opcodes.IF_ACMPNE) && sinceValue <= 1) {
            block.valueComparisons.add(line);
        }
        pushed("");
        if (conditional) {
            report("branching");
        }
        super.visitJumpInsn(opcode, label);
        if (conditional) {
            begin();
        }
    }

    @Override
    public void visitLdcInsn(Object value) {
        pushed(Type.getDescriptor(value.getClass()));
        super.visitLdcInsn(value);
    }

    @Override
    public void visitVarInsn(int opcode, int variable) {
        pushed("");
        super.visitVarInsn(opcode, variable);
    }

    @Override
    public void visitInsn(int opcode) {
        if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
            changedContainer();
        } else if (afterCall && (opcode == Opcodes.POP || opcode == Opcodes.POP2)) {
            acted();
        } else if (afterCall && opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD) {
            block.calls.remove(block.calls.size() - 1);
        }
        if (opcode == Opcodes.F2I || opcode == Opcodes.F2L || opcode == Opcodes.D2I || opcode == Opcodes.D2L) {
            block.casts.add(line);
        }
        block.throwsAtEnd |= opcode == Opcodes.ATHROW;
        pushed("");
        super.visitInsn(opcode);
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
        Block.Member field = new Block.Member(Type.getObjectType(owner).getClassName(), name);
        if (opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC) {
            block.writes.add(field);
            acted();
        } else if (descriptor.startsWith("[") || descriptor.startsWith("Ljava/util/")) {
            lastContainer = field;
        }
        pushed(descriptor);
        super.visitFieldInsn(opcode, owner, name, descriptor);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        block.calls.add(new Block.Call(owner + "." + name + descriptor, line));
        if (owner.startsWith("java/util/") && CHANGES_A_COLLECTION.matcher(name).matches()) {
            changedContainer();
        } else if (descriptor.endsWith(")V") && !name.equals("<init>") && !owner.equals("java/io/PrintStream")) {
            acted();
        }
        pushed(descriptor);
        afterCall = true;
        super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    }

    @Override
    public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
        for (Object argument : arguments) {
            if (argument instanceof Handle method && method.getDesc().startsWith("(")) {
                block.calls.add(new Block.Call(method.getOwner() + "." + method.getName() + method.getDesc(), line));
            }
        }
        pushed(descriptor);
        super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
    }

    private void pushed(String descriptor) {
        sinceValue = VALUE_TYPE.matcher(descriptor).matches() ? 0 : sinceValue + 1;
        afterCall = false;
    }

    private void changedContainer() {
        if (lastContainer != null) {
            block.writes.add(lastContainer);
            lastContainer = null;
        }
        acted();
    }

    private void acted() {
        block.line = block.acts ? block.line : line;
        block.acts = true;
    }

    private void begin() {
        block = new Block(blocks.size(), line, false);
        blocks.add(block);
        lastContainer = null;
        afterCall = false;
        report("entered");
    }

    private Object @Nullable [] moved(Object @Nullable [] types, int count) {
        return types == null
                ? null
                : Arrays.stream(types, 0, count)
                        .map(type -> type instanceof Label label ? moved(label) : type)
                        .toArray();
    }

    private Label moved(Label label) {
        return movedLabels.computeIfAbsent(label, unused -> new Label());
    }

    private void report(String name) {
        out.visitLdcInsn(block.id);
        out.visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(TraceCalls.class), name, "(I)V", false);
    }
}
