package timebox.catalog;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.eclipse.jdt.core.compiler.InvalidInputException;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileConstants;
import org.eclipse.jdt.internal.compiler.parser.Scanner;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;
import timebox.io.TextFiles;
import timebox.io.UserText;

/**
 * A Java file and the names in it. They are found from its tokens alone, so the file need not compile.
 *
 * @param packageName "" if it has no package line
 * @param types the simple names of its top-level types
 * @param supertypes the names that its classes extend or implement, unless they are abstract
 * @param words every identifier in it
 */
public record SourceFile(
        Path path, UserText content, String packageName, Set<String> types, Set<String> supertypes, Set<String> words) {
    static final int MOST_BYTES = 4 << 20;

    /** Reads a file in any encoding that {@link UserText} knows. */
    public static SourceFile read(Path path) {
        return scan(path, UserText.read(path, MOST_BYTES));
    }

    public String text() {
        return content.text();
    }

    String name() {
        return TextFiles.nameOf(path);
    }

    /** Returns the full name that a type of this file has. */
    String qualify(String simpleName) {
        return packageName.isEmpty() ? simpleName : packageName + "." + simpleName;
    }

    /** Returns every identifier in a piece of Java. */
    static Set<String> wordsOf(String text) {
        return scan(Path.of("."), new UserText(text, Optional.empty())).words();
    }

    /** Returns where the code first has a character that is not ASCII and that Java allows only in text or comments. */
    OptionalInt strayCharacter() {
        Scanner scanner = scanner(text());
        while (!scanner.atEnd()) {
            int from = scanner.currentPosition;
            try {
                if (scanner.getNextToken() == TerminalToken.TokenNameERROR
                        && text().charAt(scanner.startPosition) > '~') {
                    return OptionalInt.of(scanner.startPosition);
                }
            } catch (InvalidInputException | IndexOutOfBoundsException malformed) {
                scanner.currentPosition = Math.max(scanner.currentPosition, from + 1);
            }
        }
        return OptionalInt.empty();
    }

    private static Scanner scanner(String text) {
        Scanner scanner = new Scanner(false, false, false, ClassFileConstants.JDK17, null, null, false);
        scanner.setSource(text.toCharArray());
        return scanner;
    }

    private static SourceFile scan(Path path, UserText content) {
        Scanner scanner = scanner(content.text());
        StringBuilder packageName = new StringBuilder();
        Set<String> types = new LinkedHashSet<>();
        Set<String> words = new LinkedHashSet<>();
        Set<String> supertypes = new LinkedHashSet<>();
        Set<String> statement = new LinkedHashSet<>(); // the tokens since the last brace or semicolon
        String before = "";
        int depth = 0;
        while (!scanner.atEnd()) {
            int from = scanner.currentPosition;
            try {
                boolean identifier = scanner.getNextToken() == TerminalToken.TokenNameIdentifier;
                String token = scanner.getCurrentTokenString();
                depth += token.equals("{") ? 1 : token.equals("}") ? -1 : 0;
                if (Set.of("{", "}", ";", "import").contains(token)) {
                    statement.clear();
                } else if (statement.contains("package")) {
                    packageName.append(token);
                }
                statement.add(token);
                if (identifier) {
                    words.add(token);
                    if (depth == 0
                            && Set.of("class", "interface", "enum", "record").contains(before)) {
                        types.add(token);
                    }
                    if (statement.contains("class")
                            && !statement.contains("abstract")
                            && (statement.contains("extends") || statement.contains("implements"))) {
                        supertypes.add(token);
                    }
                }
                before = token;
            } catch (InvalidInputException | IndexOutOfBoundsException malformed) {
                // The compiler says what is wrong, if this file is ever needed.
                scanner.currentPosition = Math.max(scanner.currentPosition, from + 1);
            }
        }
        return new SourceFile(path, content, packageName.toString(), types, supertypes, words);
    }
}
