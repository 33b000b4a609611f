package timebox.catalog;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.core.compiler.CharOperation;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileReader;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFormatException;
import org.eclipse.jdt.internal.compiler.env.ICompilationUnit;
import org.eclipse.jdt.internal.compiler.env.INameEnvironment;
import org.eclipse.jdt.internal.compiler.env.NameEnvironmentAnswer;
import org.eclipse.jdt.internal.compiler.lookup.LookupEnvironment;
import org.eclipse.jdt.internal.compiler.lookup.ModuleBinding;
import org.jspecify.annotations.Nullable;
import timebox.io.BadInputException;

/**
 * Finds the types that the compiler asks for, in a helper's source or among the classes that this process can load. It
 * uses the class loader, so compiling a scene needs only a JRE and Timebox's jar.
 */
final class TypeFinder implements INameEnvironment {
    private static final ClassLoader LOADER = TypeFinder.class.getClassLoader();
    private static final Set<String> JDK_PACKAGES = ModuleLayer.boot().modules().stream()
            .flatMap(module -> module.getPackages().stream())
            .flatMap(name -> Stream.iterate(name, at -> !at.isEmpty(), TypeFinder::outerPackage))
            .collect(Collectors.toUnmodifiableSet());

    /** A source file as the compiler wants it. */
    record Unit(SourceFile source) implements ICompilationUnit {
        @Override
        public char[] getFileName() {
            return source.name().toCharArray();
        }

        @Override
        public char[] getContents() {
            return source.text().toCharArray();
        }

        /**
         * Returns null, which lets the public class differ from the file's name. Browsers and course systems rename
         * files.
         */
        @Override
        public char @Nullable [] getMainTypeName() {
            return null;
        }

        @Override
        public ModuleBinding module(LookupEnvironment environment) {
            return environment.UnNamedModule;
        }

        /** Returns null, which lets the file be in any folder, whatever its package. */
        @Override
        public char @Nullable [][] getPackageName() {
            return null;
        }
    }

    private final SourceFolder sources;

    TypeFinder(SourceFolder sources) {
        this.sources = sources;
    }

    @Override
    public @Nullable NameEnvironmentAnswer findType(char[][] name) {
        return findType(name[name.length - 1], Arrays.copyOf(name, name.length - 1));
    }

    @Override
    public @Nullable NameEnvironmentAnswer findType(char[] simpleName, char[][] packageParts) {
        String packageName = CharOperation.toString(packageParts);
        SourceFile helper =
                sources.declaring(packageName, new String(simpleName)).orElse(null);
        if (helper != null) {
            return new NameEnvironmentAnswer(new Unit(helper), null);
        }
        String path = SceneCode.pathOf(CharOperation.toString(CharOperation.arrayConcat(packageParts, simpleName)));
        try (InputStream in = LOADER.getResourceAsStream(path)) {
            ClassFileReader type = in == null ? null : new ClassFileReader(in.readAllBytes(), path.toCharArray());
            // Where file names ignore case, a variable "stage" would otherwise find Stage.class.
            return type != null && path.equals(new String(type.getName()) + ".class")
                    ? new NameEnvironmentAnswer(type, null)
                    : null;
        } catch (IOException | ClassFormatException e) {
            throw new BadInputException(
                    "The built-in compiler cannot read " + path + " on Java "
                            + Runtime.version().feature() + ".",
                    e);
        }
    }

    @Override
    public boolean isPackage(char @Nullable [][] outer, char[] last) {
        String name = CharOperation.toString(CharOperation.arrayConcat(outer, last));
        return JDK_PACKAGES.contains(name)
                || sources.hasPackage(name)
                || (Character.isLowerCase(last[0]) && LOADER.getResource(name.replace('.', '/') + "/") != null);
    }

    @Override
    public void cleanup() {}

    private static String outerPackage(String name) {
        return name.substring(0, Math.max(0, name.lastIndexOf('.')));
    }
}
