package timebox.timeline;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.objectweb.asm.ClassReader;
import timebox.author.AuthorCode;

/** Finds a scene's calls to the methods of {@code Math} whose last bit may differ between processors and JDKs. */
final class PlatformMath {
    private static final Set<String> INEXACT = Set.of(
            "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "exp", "expm1", "log",
            "log10", "log1p", "pow", "cbrt", "hypot");

    // The tags of entries in a class file's constant pool.
    private static final int CLASS = 7;
    private static final int METHOD = 10;

    private PlatformMath() {}

    /** Returns names such as {@code Math.sin}, from a scene's class and every class of its own that it leads to. */
    static SortedSet<String> callsIn(Class<?> scene) {
        SortedSet<String> calls = new TreeSet<>();
        Set<String> seen = new HashSet<>(List.of(scene.getName().replace('.', '/')));
        Deque<String> left = new ArrayDeque<>(seen);
        while (!left.isEmpty()) {
            String name = left.remove();
            try (InputStream in = scene.getResourceAsStream("/" + name + ".class")) {
                if (in != null
                        && AuthorCode.owns(Class.forName(name.replace('/', '.'), false, scene.getClassLoader()))) {
                    scan(new ClassReader(in), calls).stream().filter(seen::add).forEach(left::add);
                }
            } catch (IOException | ClassNotFoundException | LinkageError | IllegalArgumentException unreadable) {
                // Only the hint is lost.
            }
        }
        return calls;
    }

    /** Adds a class's calls, and returns the classes that it names. */
    private static Set<String> scan(ClassReader reader, Set<String> calls) {
        Set<String> classes = new HashSet<>();
        char[] buffer = new char[reader.getMaxStringLength()];
        for (int item = 1; item < reader.getItemCount(); item++) {
            int offset = reader.getItem(item);
            int tag = offset == 0 ? 0 : reader.readByte(offset - 1);
            if (tag == CLASS) {
                classes.add(reader.readUTF8(offset, buffer));
            } else if (tag == METHOD && reader.readClass(offset, buffer).equals("java/lang/Math")) {
                String method = reader.readUTF8(reader.getItem(reader.readUnsignedShort(offset + 2)), buffer);
                if (INEXACT.contains(method)) {
                    calls.add("Math." + method);
                }
            }
        }
        return classes;
    }
}
