package timebox.author;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Says whose code a class or a stack frame is. Every scene, bundled or not, is defined by a class loader with the name
 * {@value #LOADER_NAME}, so the answer does not depend on what any package is called.
 */
public final class AuthorCode {
    /** A stack frame keeps its class loader's name, but not the loader. */
    public static final String LOADER_NAME = "scene";

    private static final String ROOT_PACKAGE = "timebox.";
    private static final String API_PACKAGE = "timebox.api";

    private AuthorCode() {}

    /** Returns whether a class came with a scene: from its file, its helpers or its jar. */
    public static boolean owns(Class<?> type) {
        ClassLoader loader = type.getClassLoader();
        return loader != null && LOADER_NAME.equals(loader.getName());
    }

    public static boolean owns(StackTraceElement frame) {
        return LOADER_NAME.equals(frame.getClassLoaderName());
    }

    /** Returns the author's frames of a stack, innermost first. */
    public static List<StackTraceElement> framesOf(StackTraceElement[] stack) {
        return Arrays.stream(stack).filter(AuthorCode::owns).toList();
    }

    /** Returns the first of {@link #callers}, without walking the rest of the stack. */
    public static Optional<Class<?>> caller() {
        return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .walk(frames -> frames.<Class<?>>map(StackWalker.StackFrame::getDeclaringClass)
                        .filter(AuthorCode::owns)
                        .findFirst());
    }

    /** Returns the author's classes that are on this thread's stack now, innermost first. */
    public static List<Class<?>> callers() {
        return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .walk(frames -> frames.<Class<?>>map(StackWalker.StackFrame::getDeclaringClass)
                        .filter(AuthorCode::owns)
                        .distinct()
                        .toList());
    }

    /** Returns whether a frame is Timebox's, and so neither the author's, a library's nor the JDK's. */
    public static boolean isTimebox(StackTraceElement frame) {
        return !owns(frame) && frame.getClassName().startsWith(ROOT_PACKAGE);
    }

    /** Returns whether a class is Timebox's and no part of the API, as the class behind an entity or a stage is. */
    public static boolean isInternal(Class<?> type) {
        return type.getProtectionDomain().equals(AuthorCode.class.getProtectionDomain())
                && type.getName().startsWith(ROOT_PACKAGE)
                && !type.getPackageName().equals(API_PACKAGE);
    }
}
