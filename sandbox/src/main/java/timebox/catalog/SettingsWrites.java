package timebox.catalog;

import java.nio.charset.StandardCharsets;
import org.jbox2d.common.Settings;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import timebox.physics.SettingsGuard;

/** Turns a scene's assignments to JBox2D's {@code Settings} into calls of {@link SettingsGuard}. */
final class SettingsWrites extends ClassVisitor {
    private static final String SETTINGS = Type.getInternalName(Settings.class);

    private SettingsWrites(ClassVisitor next) {
        super(Opcodes.ASM9, next);
    }

    static byte[] guard(byte[] classFile) {
        if (!new String(classFile, StandardCharsets.ISO_8859_1).contains(SETTINGS)) {
            return classFile;
        }
        try {
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            new ClassReader(classFile).accept(new SettingsWrites(writer), 0);
            return writer.toByteArray();
        } catch (IllegalArgumentException | IndexOutOfBoundsException unreadable) {
            return classFile; // Java says what is wrong with it.
        }
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String name, String descriptor, @Nullable String signature, String @Nullable [] exceptions) {
        return new MethodVisitor(Opcodes.ASM9, super.visitMethod(access, name, descriptor, signature, exceptions)) {
            @Override
            public void visitFieldInsn(int opcode, String owner, String field, String type) {
                if (opcode != Opcodes.PUTSTATIC || !owner.equals(SETTINGS)) {
                    super.visitFieldInsn(opcode, owner, field, type);
                    return;
                }
                super.visitFieldInsn(Opcodes.GETSTATIC, owner, field, type);
                super.visitLdcInsn(field);
                super.visitMethodInsn(
                        Opcodes.INVOKESTATIC,
                        Type.getInternalName(SettingsGuard.class),
                        "assign",
                        (type.equals("F") ? "(FF" : "(II") + "Ljava/lang/String;)V",
                        false);
            }
        };
    }
}
