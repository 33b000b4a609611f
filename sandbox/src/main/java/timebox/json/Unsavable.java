package timebox.json;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import timebox.author.AuthorCode;
import timebox.io.BadInputException;

/** Says why a part of a scene's data cannot be saved or read back, with the field's path and what to do. */
final class Unsavable {
    private static final int DEEPEST_SEARCH = 40;

    /** Whether an inner class reads its enclosing object. One that never does can be read back without one. */
    private static final ClassValue<Boolean> USES_OUTER = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return type.isMemberClass() && !Modifier.isStatic(type.getModifiers()) && readsOuterField(type);
        }
    };

    private Unsavable() {}

    static boolean isJdk(Class<?> type) {
        return type.getClassLoader() == null;
    }

    /** Refuses a declared type of which reading could not make a working object. */
    static void requireReadable(Class<?> type, List<String> path) {
        if (JsonAdapters.isNotData(type) || type.isAnnotationPresent(FunctionalInterface.class)) {
            throw notData(type, path);
        }
        if (type == Object.class || (Modifier.isAbstract(type.getModifiers()) && !type.isSealed())) {
            throw refusal(
                    path,
                    "is declared as " + type.getSimpleName() + ", so the save does not say which class to make. "
                            + (isJdk(type) ? "Declare it as the class that it has." : makeSealed(type)));
        }
        requireStatic(type, path);
    }

    static void requireStatic(Class<?> type, List<String> path) {
        if (USES_OUTER.get(type)) {
            throw refusal(
                    path,
                    "is a " + type.getSimpleName() + ", an inner class that uses the "
                            + type.getEnclosingClass().getSimpleName()
                            + " around it, which a save cannot bring back. Make " + type.getSimpleName()
                            + " static, and pass its methods what they need.");
        }
    }

    static BadInputException subclass(Class<?> actual, Class<?> declared, List<String> path) {
        return refusal(
                path,
                "is a " + nameOf(actual) + ", but would come back as a plain " + declared.getSimpleName() + ". "
                        + makeSealed(declared));
    }

    /**
     * Returns advice for a key that a class does not have, if a subclass declared beside it has the key, or else "".
     */
    static String subclassWithKey(Class<?> declared, String key) {
        return Arrays.stream(declared.getNestHost().getNestMembers())
                .filter(type -> type != declared
                        && declared.isAssignableFrom(type)
                        && ClassMembers.of(type).keys().contains(key))
                .findFirst()
                .map(type -> "belongs to " + nameOf(type)
                        + ", but the save does not say which class to make, so this would be a plain "
                        + declared.getSimpleName() + ". " + makeSealed(declared))
                .orElse("");
    }

    static BadInputException notData(Class<?> type, List<String> path) {
        if (type.isSynthetic() || type.isAnnotationPresent(FunctionalInterface.class)) {
            return refusal(
                    path,
                    "is a lambda, and code cannot be written as JSON. Save a name or an enum that says what to run.");
        }
        if (Arrays.stream(type.getInterfaces()).anyMatch(face -> face.getName().equals("timebox.api.Entity"))) {
            return refusal(
                    path,
                    "is an entity, which cannot be written as JSON. Save its id(), or use stage.saves().register(id, type, save, restore), which does that for you.");
        }
        return refusal(
                path,
                "is a " + nameOf(type)
                        + ", which cannot be written as JSON. Save plain data in a record: numbers, strings, lists, and the id of a body or an entity.");
    }

    /** Searches a value that could not be written for the first part that is not plain data. */
    static Optional<BadInputException> findIn(Object value) {
        return search(value, List.of(nameOf(value.getClass())), Collections.newSetFromMap(new IdentityHashMap<>()));
    }

    private static Optional<BadInputException> search(@Nullable Object value, List<String> path, Set<Object> seen) {
        if (value == null || path.size() > DEEPEST_SEARCH || !seen.add(value) || value instanceof Enum) {
            return Optional.empty();
        }
        if (JsonAdapters.isNotData(value.getClass())) {
            return Optional.of(notData(value.getClass(), path.size() == 1 ? List.of() : path));
        }
        return partsOf(value).entrySet().stream()
                .flatMap(part ->
                        search(
                                part.getValue(),
                                Stream.concat(path.stream(), Stream.of(part.getKey()))
                                        .toList(),
                                seen)
                                .stream())
                .findFirst();
    }

    private static Map<String, @Nullable Object> partsOf(Object value) {
        Map<String, @Nullable Object> parts = new LinkedHashMap<>();
        if (value instanceof Map<?, ?> map) {
            map.forEach((key, item) -> {
                parts.put("[" + parts.size() / 2 + "]", key);
                parts.put(String.valueOf(key), item);
            });
        } else if (value instanceof Collection<?> || value instanceof Object[]) {
            Collection<?> items = value instanceof Object[] array ? Arrays.asList(array) : (Collection<?>) value;
            items.forEach(item -> parts.put("[" + parts.size() + "]", item));
        } else if (!isJdk(value.getClass())) {
            ClassMembers.of(value.getClass()).all().forEach(member -> parts.put(member.key(), member.valueIn(value)));
        }
        return parts;
    }

    private static String makeSealed(Class<?> type) {
        return "Make " + type.getSimpleName() + " a sealed interface, and each class that implements it a record.";
    }

    /** Returns the name by which the author knows a class: for one of Timebox's own, that of its type in the API. */
    private static String nameOf(Class<?> type) {
        if (AuthorCode.isInternal(type) || type.getSimpleName().isEmpty()) {
            return (type.getInterfaces().length > 0
                            ? type.getInterfaces()[0]
                            : Objects.requireNonNullElse(type.getSuperclass(), type))
                    .getSimpleName();
        }
        return type.getSimpleName();
    }

    private static BadInputException refusal(List<String> path, String problem) {
        return path.isEmpty() ? new BadInputException("The value " + problem) : BadInputException.at(path, problem);
    }

    private static boolean readsOuterField(Class<?> type) {
        AtomicBoolean reads = new AtomicBoolean();
        MethodVisitor finder = new MethodVisitor(Opcodes.ASM9) {
            @Override
            public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
                reads.compareAndSet(false, opcode == Opcodes.GETFIELD && name.startsWith("this$"));
            }
        };
        try (InputStream file = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
            new ClassReader(file)
                    .accept(
                            new ClassVisitor(Opcodes.ASM9) {
                                @Override
                                public MethodVisitor visitMethod(
                                        int access,
                                        String name,
                                        String descriptor,
                                        String signature,
                                        String[] exceptions) {
                                    return finder;
                                }
                            },
                            ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        } catch (IOException | IllegalArgumentException e) {
            return false; // ASM refuses a class file that is missing, or newer than it knows. Only the advice is lost.
        }
        return reads.get();
    }
}
