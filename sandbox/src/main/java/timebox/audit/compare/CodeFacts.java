package timebox.audit.compare;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import timebox.api.Exempt;
import timebox.author.ClassSource;
import timebox.inspect.FieldName;
import timebox.inspect.trace.Block;
import timebox.inspect.trace.SourceLine;

/** What a scene's class files say, as far as its traced runs have loaded them. */
public final class CodeFacts {
    private static final Pattern CLOCKS = Pattern.compile(String.join(
            "|",
            "java/lang/System\\.(currentTimeMillis|nanoTime).*",
            "java/time/\\w+\\.now\\(.*",
            "java/time/(Clock|InstantSource)\\.(instant|millis).*",
            "java/util/(Date|GregorianCalendar)\\.<init>\\(\\)V",
            "java/util/Calendar\\.getInstance.*",
            "java/util/(Timer|concurrent/Scheduled\\w+)\\.schedule.*",
            "javax/swing/Timer\\.start.*"));
    private static final Pattern CHANCE = Pattern.compile(String.join(
            "|",
            "java/lang/(Strict)?Math\\.random.*",
            "java/util/(Splittable)?Random\\.<init>\\(\\)V",
            "java/util/concurrent/ThreadLocalRandom\\.current.*",
            "java/util/UUID\\.randomUUID.*",
            "java/util/Collections\\.shuffle\\(Ljava/util/List;\\)V"));

    private static final Pattern ROUNDS = Pattern.compile("java/lang/\\w+\\.(round|rint|floor|ceil)\\(.*");
    private static final Pattern LAMBDA = Pattern.compile(".*\\.lambda\\$.*");

    private final List<Block> blocks;
    private final Map<String, Class<?>> classes = new LinkedHashMap<>();

    /** @param blocks a list that grows as classes are loaded */
    public CodeFacts(List<Block> blocks) {
        this.blocks = blocks;
    }

    /** Adds the classes that a run has loaded, and returns whether any has a new name. */
    public boolean addClasses(List<Class<?>> loaded) {
        int known = classes.size();
        loaded.forEach(type -> classes.putIfAbsent(type.getName(), type));
        return classes.size() > known;
    }

    public List<Block> blocks() {
        return blocks;
    }

    public List<Block.Call> clockCalls() {
        return callsIn(blocks, CLOCKS);
    }

    /** Returns the calls that draw a number that no seed decides. */
    public List<Block.Call> chanceCalls() {
        return callsIn(blocks, CHANCE);
    }

    /** Returns the calls to the clock in the methods that write a field. */
    public List<Block.Call> clockCallsBeside(FieldName field) {
        Set<SourceLine> methods = blocks.stream()
                .filter(block -> writesOf(block).contains(field))
                .map(CodeFacts::methodOf)
                .collect(Collectors.toSet());
        return callsIn(
                blocks.stream()
                        .filter(block -> methods.contains(methodOf(block)))
                        .toList(),
                CLOCKS);
    }

    /** Returns a line that writes a field, in the method of one of these blocks or in a lambda that they make. */
    public SourceLine writeNear(List<Block> some, FieldName field) {
        Set<SourceLine> methods = some.stream().map(CodeFacts::methodOf).collect(Collectors.toCollection(HashSet::new));
        callsIn(some, LAMBDA)
                .forEach(call -> methods.add(
                        new SourceLine(call.line().className(), call.name().replaceFirst(".*\\.", ""), "", 0)));
        return blocks.stream()
                .filter(block -> methods.contains(methodOf(block))
                        && !block.line().method().startsWith("<")
                        && writesOf(block).contains(field))
                .map(Block::line)
                .reduce((earlier, later) -> later)
                .orElse(SourceLine.UNKNOWN);
    }

    /** Returns whether a line rounds a number, or casts it to a whole one. */
    public boolean roundsAt(SourceLine line) {
        return Stream.concat(
                        blocks.stream().flatMap(block -> block.casts().stream()),
                        callsIn(blocks, ROUNDS).stream().map(Block.Call::line))
                .anyMatch(other -> other.text().equals(line.text()));
    }

    public boolean isSetOnlyInConstructors(FieldName field) {
        return blocks.stream()
                .filter(block -> writesOf(block).contains(field))
                .allMatch(block -> block.line().method().equals("<init>"));
    }

    /** Returns the lines that compare strings or boxed numbers with {@code ==}. */
    public List<SourceLine> valueComparisons() {
        return blocks.stream()
                .flatMap(block -> block.valueComparisons().stream())
                .distinct()
                .toList();
    }

    /** Returns the reason of each field that the author has exempted. */
    public Map<FieldName, String> exemptions() {
        Map<FieldName, String> reasons = new TreeMap<>();
        fields().filter(field -> field.isAnnotationPresent(Exempt.class))
                .forEach(field -> reasons.put(
                        FieldName.of(field), field.getAnnotation(Exempt.class).value()));
        return reasons;
    }

    /** Returns the line that declares a field, or on which a lambda has captured it. */
    public SourceLine declarationOf(FieldName name) {
        if (name.kind() == FieldName.Kind.CAPTURED) {
            return lineAt(name.text().replaceFirst(".* captured at ", ""));
        }
        return fields().filter(field -> FieldName.of(field).equals(name))
                .findFirst()
                .flatMap(field -> blocks.stream()
                        .map(Block::line)
                        .filter(line -> line.className()
                                .equals(field.getDeclaringClass().getName()))
                        .findFirst()
                        .map(line -> new SourceLine(line.className(), "", line.file(), ClassSource.lineOf(field))))
                .orElse(SourceLine.UNKNOWN);
    }

    /** Returns the line at a place such as {@code Guard.java:23}, or {@link SourceLine#UNKNOWN}. */
    public SourceLine lineAt(String place) {
        Matcher parts = Pattern.compile("(.+):(\\d{1,9})").matcher(place);
        return blocks.stream()
                .map(Block::line)
                .filter(line -> parts.matches() && line.file().equals(parts.group(1)))
                .findFirst()
                .map(line -> new SourceLine(line.className(), "", line.file(), Integer.parseInt(parts.group(2))))
                .orElse(SourceLine.UNKNOWN);
    }

    /** Returns the names of the initialisers, and of the methods that Timebox or the JDK may call. */
    public Set<String> entryMethods() {
        Set<String> names = new HashSet<>(Set.of("<init>", "<clinit>"));
        for (Class<?> type : classes.values()) {
            try {
                Arrays.stream(type.getDeclaredMethods())
                        .filter(method ->
                                Modifier.isPublic(method.getModifiers()) || Modifier.isProtected(method.getModifiers()))
                        .forEach(method -> names.add(method.getName()));
            } catch (LinkageError unusable) {
                // A method's type is missing, so no run has used this class.
            }
        }
        return names;
    }

    /** Returns the fields that the scene's classes declare. */
    public Set<FieldName> declaredFields() {
        return fields().filter(field -> !field.isSynthetic()).map(FieldName::of).collect(Collectors.toSet());
    }

    public static List<FieldName> writesOf(Block block) {
        return block.writes().stream()
                .map(field -> FieldName.of(field.className(), field.name()))
                .toList();
    }

    public static List<Block.Call> callsIn(List<Block> some, Pattern methods) {
        return some.stream()
                .flatMap(block -> block.calls().stream())
                .filter(call -> methods.matcher(call.method()).matches())
                .distinct()
                .toList();
    }

    private static SourceLine methodOf(Block block) {
        return new SourceLine(block.line().className(), block.line().method(), "", 0);
    }

    private Stream<Field> fields() {
        return classes.values().stream().flatMap(type -> {
            try {
                return Arrays.stream(type.getDeclaredFields());
            } catch (LinkageError unusable) {
                return Stream.empty(); // A field's type is missing, so no run has used this class.
            }
        });
    }
}
