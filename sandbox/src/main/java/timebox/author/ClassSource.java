package timebox.author;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jdt.core.compiler.InvalidInputException;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileConstants;
import org.eclipse.jdt.internal.compiler.parser.Scanner;

/** Finds the source code of one of a scene's classes, so that the window can show it. */
public final class ClassSource {
    private static final Set<String> TYPE_KEYWORDS = Set.of("class", "record", "enum", "interface");

    /** A type whose closing brace has not been read yet, with the offset of its first line and its brace depth. */
    private record OpenType(String name, int start, int depth) {}

    /** A pitfall asks for its sources in every load. */
    private static final ClassValue<Optional<String>> KNOWN = new ClassValue<>() {
        @Override
        protected Optional<String> computeValue(Class<?> type) {
            return read(type);
        }
    };

    private ClassSource() {}

    /**
     * Returns the declaration of a class, without its indent. It is read from the resource {@code NAME.java} beside the
     * outermost class. A scene's class loader answers that with the text that it compiled, whatever the file's name.
     */
    public static Optional<String> of(Class<?> type) {
        return KNOWN.get(type);
    }

    private static Optional<String> read(Class<?> type) {
        try {
            Optional<String> file = fileOf(type);
            return file.isEmpty() ? file : declaration(file.get(), nestedName(type));
        } catch (InvalidInputException notJava) {
            return Optional.empty();
        }
    }

    /** Returns the line of its file on which a field is declared, counted from 1, or 0 if the source is not there. */
    public static int lineOf(Field field) {
        try {
            String file = fileOf(field.getDeclaringClass()).orElse("").replaceAll("\r\n?", "\n");
            int offset = offsetOf(file, field.getDeclaringClass().getSimpleName(), field.getName());
            return offset < 0 ? 0 : (int) file.substring(0, offset + 1).lines().count();
        } catch (InvalidInputException notJava) {
            return 0;
        }
    }

    private static Optional<String> fileOf(Class<?> type) {
        Class<?> outermost = type;
        while (outermost.getEnclosingClass() != null) {
            outermost = outermost.getEnclosingClass();
        }
        try (InputStream in = outermost.getResourceAsStream(outermost.getSimpleName() + ".java")) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Finds a name that follows a type or a comma, directly in the body of a class. An anonymous class is named "". */
    private static int offsetOf(String text, String className, String field) throws InvalidInputException {
        Scanner scanner = new Scanner(false, false, false, ClassFileConstants.JDK17, null, null, false);
        scanner.setSource(text.toCharArray());
        Deque<String> open =
                new ArrayDeque<>(); // For each open bracket, the class whose body it begins, or the bracket.
        String nextBody = "{";
        String previous = "";
        while (!scanner.atEnd()) {
            scanner.getNextToken();
            String token = scanner.getCurrentTokenString();
            if (TYPE_KEYWORDS.contains(previous) && token.matches("\\p{javaJavaIdentifierStart}.*")) {
                nextBody = token;
            } else if (token.equals("new") || token.equals(";") || token.equals("->")) {
                nextBody = token.equals("new") ? "" : "{";
            } else if (token.equals("{") || token.equals("(")) {
                open.push(token.equals("(") ? token : nextBody);
                nextBody = token.equals("(") ? nextBody : "{";
            } else if (token.equals("}") || token.equals(")")) {
                open.poll();
            } else if (token.equals(field)
                    && className.equals(open.peek())
                    && previous.matches("[\\p{javaJavaIdentifierPart}]+|>+|[\\],]")) {
                int offset = scanner.startPosition;
                scanner.getNextToken();
                if (!scanner.getCurrentTokenString().equals("(")) {
                    return offset;
                }
                open.push("(");
            }
            previous = token;
        }
        return -1;
    }

    /** Returns a name such as {@code Guard.Walk}. */
    private static String nestedName(Class<?> type) {
        Class<?> outer = type.getEnclosingClass();
        return (outer == null ? "" : nestedName(outer) + ".") + type.getSimpleName();
    }

    /** Counts braces with the compiler's scanner, which skips those in comments and strings. */
    private static Optional<String> declaration(String file, String nestedName) throws InvalidInputException {
        String text = file.replaceAll("\r\n?", "\n");
        Scanner scanner = new Scanner(false, false, false, ClassFileConstants.JDK17, null, null, false);
        scanner.setSource(text.toCharArray());
        Deque<OpenType> open = new ArrayDeque<>();
        String previous = "";
        int depth = 0;
        while (!scanner.atEnd()) {
            scanner.getNextToken();
            String token = scanner.getCurrentTokenString();
            if (TYPE_KEYWORDS.contains(previous) && token.matches("\\p{javaJavaIdentifierStart}.*")) {
                String name = open.isEmpty() ? token : open.getFirst().name() + "." + token;
                open.push(new OpenType(name, text.lastIndexOf('\n', scanner.startPosition) + 1, depth));
            } else if (token.equals("{")) {
                depth++;
            } else if (token.equals("}")) {
                depth--;
                if (!open.isEmpty() && open.getFirst().depth() == depth) {
                    OpenType closed = open.pop();
                    if (closed.name().equals(nestedName)) {
                        return Optional.of(text.substring(closed.start(), scanner.currentPosition)
                                        .stripIndent() + "\n");
                    }
                }
            }
            previous = token;
        }
        return Optional.empty();
    }
}
