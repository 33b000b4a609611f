package timebox.catalog;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import org.eclipse.jdt.core.compiler.CategorizedProblem;
import org.eclipse.jdt.core.compiler.CharOperation;
import org.eclipse.jdt.internal.compiler.ClassFile;
import org.eclipse.jdt.internal.compiler.CompilationResult;
import org.eclipse.jdt.internal.compiler.Compiler;
import org.eclipse.jdt.internal.compiler.DefaultErrorHandlingPolicies;
import org.eclipse.jdt.internal.compiler.env.ICompilationUnit;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;
import org.eclipse.jdt.internal.compiler.problem.DefaultProblemFactory;
import timebox.api.ScenePlugin;
import timebox.io.BadInputException;

/** Compiles a {@code .java} scene, and the helpers that it uses, in memory with the Eclipse compiler. */
final class SceneCompiler {
    private static final int MOST_ERRORS_SHOWN = 5;

    private final SourceFolder sources;
    private final Map<String, byte[]> classes = new HashMap<>();
    private final Map<String, SourceText> texts = new HashMap<>();
    private final List<String> ownClasses = new ArrayList<>();
    private final List<String> notices = new ArrayList<>();
    private final List<BadInputException> errors = new ArrayList<>();
    private final List<CompileErrors.Problem> problems = new ArrayList<>();

    private SceneCompiler(SourceFolder sources) {
        this.sources = sources;
    }

    static CompiledCode compile(SourceFolder sources) {
        return new SceneCompiler(sources).compile();
    }

    private CompiledCode compile() {
        new Compiler(
                        new TypeFinder(sources),
                        DefaultErrorHandlingPolicies.proceedWithAllProblems(),
                        options(),
                        this::accept,
                        new DefaultProblemFactory(Locale.ENGLISH))
                .compile(new ICompilationUnit[] {new TypeFinder.Unit(sources.scene())});
        if (!errors.isEmpty()) {
            throw allErrors();
        }
        SceneLoader loader = new SceneLoader(code(List.of()));
        return code(ownClasses.stream()
                .<Class<?>>map(name -> load(name, loader))
                .filter(SceneCompiler::isScene)
                .sorted(Comparator.<Class<?>, Boolean>comparing(
                                type -> type.getName().contains("$"))
                        .thenComparing(type -> !Modifier.isPublic(type.getModifiers()))
                        .thenComparing(Class::getName))
                .map(Class::getName)
                .toList());
    }

    private CompiledCode code(List<String> sceneClasses) {
        return new CompiledCode(
                classes,
                texts,
                sceneClasses,
                sources.root(),
                sources.folder(),
                sources.scene().qualify("").replace('.', '/'),
                List.copyOf(notices));
    }

    private static CompilerOptions options() {
        // Java levels after 21 allow code outside any class, which makes the message for a stray brace hard to
        // understand.
        String level = Runtime.version().feature() >= 21 ? CompilerOptions.VERSION_21 : CompilerOptions.VERSION_17;
        return new CompilerOptions(Map.of(
                CompilerOptions.OPTION_Compliance, level,
                CompilerOptions.OPTION_Source, level,
                CompilerOptions.OPTION_TargetPlatform, level,
                CompilerOptions.OPTION_SourceFileAttribute, CompilerOptions.GENERATE,
                CompilerOptions.OPTION_LineNumberAttribute, CompilerOptions.GENERATE,
                CompilerOptions.OPTION_LocalVariableAttribute, CompilerOptions.GENERATE,
                CompilerOptions.OPTION_MethodParametersAttribute, CompilerOptions.GENERATE));
    }

    private void accept(CompilationResult result) {
        SourceFile source = ((TypeFinder.Unit) result.getCompilationUnit()).source();
        source.content().notice().ifPresent(notices::add);
        if (result.hasErrors()) {
            OptionalInt stray = source.strayCharacter();
            if (stray.isPresent()) {
                errors.add(describeCharacter(stray.getAsInt(), source));
                return;
            }
            // If there are syntax errors, shows only those. A missing brace also causes misleading errors far above it.
            boolean syntaxOnly = Arrays.stream(result.getErrors()).anyMatch(SceneCompiler::isSyntax);
            Arrays.stream(result.getErrors())
                    .filter(problem -> !syntaxOnly || isSyntax(problem))
                    .forEach(problem -> {
                        errors.add(describe(problem, source));
                        problems.add(new CompileErrors.Problem(
                                SourceText.of(source),
                                Math.max(1, problem.getSourceLineNumber()),
                                problem.getMessage()));
                    });
            return;
        }
        for (ClassFile file : result.getClassFiles()) {
            String name = CharOperation.toString(file.getCompoundName());
            classes.put(name, file.getBytes());
            texts.put(name, SourceText.of(source));
            if (source.equals(sources.scene())) {
                ownClasses.add(name);
            }
        }
    }

    private static boolean isSyntax(CategorizedProblem problem) {
        return problem.getCategoryID() == CategorizedProblem.CAT_SYNTAX;
    }

    private static BadInputException describe(CategorizedProblem problem, SourceFile source) {
        int start = Math.max(0, problem.getSourceStart());
        int column = start - source.text().lastIndexOf('\n', start - 1);
        return BadInputException.atLine(Math.max(1, problem.getSourceLineNumber()), column, problem.getMessage())
                .in(source.name());
    }

    /** Code that is copied from a slide or a web page often has curly quotes or no-break spaces. */
    private static BadInputException describeCharacter(int at, SourceFile source) {
        int character = source.text().codePointAt(at);
        String name =
                Objects.toString(Character.getName(character), "character").toLowerCase(Locale.ROOT);
        String advice = Character.isSpaceChar(character)
                ? "Type a plain space instead."
                : name.contains("quotation")
                        ? "Type straight quotes instead of curly ones."
                        : "Delete it, or type it again.";
        return BadInputException.atLine(
                        (int) source.text().substring(0, at + 1).lines().count(),
                        at - source.text().lastIndexOf('\n', at),
                        String.format(
                                Locale.ROOT,
                                "Java does not allow the %s (%c, U+%04X) here. %s",
                                name,
                                character,
                                character,
                                advice))
                .in(source.name());
    }

    private BadInputException allErrors() {
        StringBuilder rest = new StringBuilder();
        errors.stream()
                .limit(MOST_ERRORS_SHOWN)
                .skip(1)
                .forEach(error -> rest.append('\n').append(error.getMessage()));
        if (errors.size() > MOST_ERRORS_SHOWN) {
            rest.append("\n... and ").append(errors.size() - MOST_ERRORS_SHOWN).append(" more.");
        }
        notices.forEach(notice -> rest.append('\n').append(notice));
        BadInputException first = errors.get(0).causedBy(new CompileErrors(problems));
        return rest.isEmpty() ? first : first.then(rest.toString());
    }

    private Class<?> load(String name, ClassLoader loader) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException | LinkageError | SecurityException e) {
            throw new BadInputException(
                    sources.scene().name() + ": " + name + " cannot be loaded. Give it a package of your own, or none.",
                    e);
        }
    }

    private static boolean isScene(Class<?> type) {
        return ScenePlugin.class.isAssignableFrom(type)
                && !Modifier.isAbstract(type.getModifiers())
                && (type.getEnclosingClass() == null
                        || (type.isMemberClass() && Modifier.isStatic(type.getModifiers())));
    }
}
