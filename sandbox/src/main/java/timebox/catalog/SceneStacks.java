package timebox.catalog;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Predicate;
import timebox.author.AuthorCode;

/** Tells where a plugin's code is at this moment, on any thread, in the form " at Guard.java, line 12". */
public final class SceneStacks {
    private SceneStacks() {}

    /** Returns the innermost call of a plugin's, if one is running. */
    public static Optional<String> running() {
        return where(call -> true);
    }

    /** Returns where a plugin has called {@code System.exit}, if one has. For a shutdown hook. */
    public static Optional<String> exitCall() {
        return where(call -> call.getClassName().equals("java.lang.Runtime")
                && call.getMethodName().equals("exit"));
    }

    static String at(StackTraceElement call) {
        return " at " + call.getFileName() + ", line " + call.getLineNumber();
    }

    private static Optional<String> where(Predicate<StackTraceElement> making) {
        return Thread.getAllStackTraces().values().stream()
                .filter(stack -> Arrays.stream(stack).anyMatch(making))
                .flatMap(Arrays::stream)
                .filter(call -> AuthorCode.owns(call) && call.getLineNumber() > 0)
                .findFirst()
                .map(SceneStacks::at);
    }
}
