package timebox.catalog;

import java.lang.reflect.InvocationTargetException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import timebox.author.AuthorCode;
import timebox.io.BadInputException;

/** Explains why a scene's class could not be loaded, or an instance of it could not be made. */
final class LoadFailures {
    private static final Pattern CLASS_VERSION = Pattern.compile("class file version (\\d+)\\.");
    private static final int CLASS_VERSION_OF_JAVA_0 = 44;

    private LoadFailures() {}

    static BadInputException explain(String origin, Throwable failure) {
        Throwable cause = failure.getCause();
        if (cause != null
                && (failure instanceof InvocationTargetException || failure instanceof ExceptionInInitializerError)) {
            return explain(origin, cause);
        }
        return new BadInputException(origin + " " + problem(failure), failure);
    }

    /** Returns " at Guard.java, line 12" for the innermost call that is the scene's own, or "". */
    static String where(StackTraceElement[] stack) {
        return AuthorCode.framesOf(stack).stream()
                .filter(call -> call.getLineNumber() > 0)
                .findFirst()
                .map(SceneStacks::at)
                .orElse("");
    }

    private static String problem(Throwable failure) {
        String message = String.valueOf(failure.getMessage());
        if (failure instanceof UnsupportedClassVersionError) {
            Matcher version = CLASS_VERSION.matcher(message);
            String needed = version.find()
                    ? "Java " + (Integer.parseInt(version.group(1)) - CLASS_VERSION_OF_JAVA_0)
                    : "a newer Java";
            return "needs " + needed + ", but this is Java " + Runtime.version().feature()
                    + ". Compile it with --release 17, or start Timebox on that Java.";
        }
        if (failure instanceof ClassNotFoundException || failure instanceof NoClassDefFoundError) {
            return "cannot be loaded: the class " + message.replace('/', '.') + " is missing. Put it in the same jar.";
        }
        if (failure instanceof ClassFormatError || failure instanceof VerifyError) {
            return "has a damaged class file (" + message.lines().findFirst().orElse("") + "). Build it again.";
        }
        if (failure instanceof NoSuchMethodException || failure instanceof InstantiationException) {
            return "cannot be made. It needs a constructor with no parameters, and must not be abstract.";
        }
        return "failed while it was being made" + where(failure.getStackTrace()) + ": " + failure;
    }
}
