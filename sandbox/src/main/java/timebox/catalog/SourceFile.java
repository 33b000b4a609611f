package timebox.catalog;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import org.eclipse.jdt.core.compiler.InvalidInputException;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileConstants;
import org.eclipse.jdt.internal.compiler.parser.Scanner;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;
import timebox.text.Refusal;
import timebox.text.TextFiles;

/**
 * A Java file, with what a glance tells of it even if it does not compile.
 *
 * @param packageName "" if it has no package line
 * @param types the simple names of its top-level types
 * @param words every identifier in it
 */
record SourceFile(Path path, String text, String packageName, Set<String> types, Set<String> words) {
    private static final int MOST_BYTES = 4 << 20;

    static SourceFile read(Path path) {
        try {
            if (Files.size(path) > MOST_BYTES) {
                throw new Refusal(TextFiles.nameOf(path) + " is larger than 4 MiB, which is the limit.");
            }
            return scan(path, decode(Files.readAllBytes(path)));
        } catch (IOException e) {
            throw new Refusal("Cannot read " + path + ": " + TextFiles.reason(e) + ".", e);
        }
    }

    String name() {
        return TextFiles.nameOf(path);
    }

    /** Returns the full name that a type of this file has. */
    String qualify(String simpleName) {
        return packageName.isEmpty() ? simpleName : packageName + "." + simpleName;
    }

    private static String decode(byte[] bytes) {
        try {
            return TextFiles.decode(bytes);
        } catch (Refusal notUnicode) {
            // What Notepad calls ANSI, and what older IDEs on Windows write.
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }

    static SourceFile scan(Path path, String text) {
        Scanner scanner = new Scanner(false, false, false, ClassFileConstants.JDK17, null, null, false);
        scanner.setSource(text.toCharArray());
        StringBuilder packageName = new StringBuilder();
        Set<String> types = new LinkedHashSet<>();
        Set<String> words = new LinkedHashSet<>();
        boolean inPackageLine = false;
        String before = "";
        int depth = 0;
        while (!scanner.atEnd()) {
            int from = scanner.currentPosition;
            try {
                boolean identifier = scanner.getNextToken() == TerminalToken.TokenNameIdentifier;
                String token = scanner.getCurrentTokenString();
                switch (token) {
                    case "{" -> depth++;
                    case "}" -> depth--;
                    case "package" -> inPackageLine = words.isEmpty();
                    case ";", "import" -> inPackageLine = false;
                    default -> packageName.append(inPackageLine ? token : "");
                }
                if (identifier) {
                    words.add(token);
                    if (depth == 0
                            && Set.of("class", "interface", "enum", "record").contains(before)) {
                        types.add(token);
                    }
                }
                before = token;
            } catch (InvalidInputException | IndexOutOfBoundsException malformed) {
                // The compiler says what is wrong, if this file is ever needed.
                scanner.currentPosition = Math.max(scanner.currentPosition, from + 1);
            }
        }
        return new SourceFile(path, text, packageName.toString(), types, words);
    }
}
