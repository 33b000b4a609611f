package timebox;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import timebox.api.ScenePlugin;

class ArchitectureTest {
    /** Each package, and those that it may use directly or through them. */
    private static final Map<String, List<String>> ARROWS = Map.ofEntries(
            Map.entry("author", List.of()),
            Map.entry("io", List.of()),
            Map.entry("json", List.of("author", "io")),
            Map.entry("api", List.of("json")),
            Map.entry("physics", List.of("json")),
            Map.entry("save", List.of("physics")),
            Map.entry("frame", List.of("api", "physics")),
            Map.entry("engine", List.of("frame", "save")),
            Map.entry("script", List.of("engine")),
            Map.entry("timeline", List.of("script")),
            Map.entry("catalog", List.of("timeline")),
            Map.entry("paint", List.of("frame")),
            Map.entry("inspect", List.of("catalog")),
            Map.entry("audit", List.of("inspect")),
            Map.entry("lab", List.of("timeline")),
            Map.entry("export", List.of("catalog", "paint")),
            Map.entry("grading", List.of("audit", "export")),
            Map.entry("lesson", List.of("audit", "export")),
            Map.entry("session", List.of("lab", "lesson", "grading")),
            Map.entry("ui", List.of("session")),
            Map.entry("cli", List.of("ui")),
            Map.entry("launcher", List.of()),
            Map.entry("scenes", List.of("api")));

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("/test/") && !location.contains("/timebox/bench/"))
            .importPackages("timebox");

    private static String packageOf(JavaClass type) {
        return type.getPackageName().replaceAll("^timebox\\.(\\w+).*", "$1");
    }

    private static boolean mayUse(String user, String used) {
        return user.equals(used)
                || ARROWS.getOrDefault(user, List.of()).stream().anyMatch(next -> mayUse(next, used));
    }

    @Test
    void packagesUseOnlyWhatIsBelowThem() {
        assertThat(PRODUCT.stream().map(ArchitectureTest::packageOf).distinct())
                .contains("api", "scenes")
                .isSubsetOf(ARROWS.keySet());
        assertThat(PRODUCT.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> use.getTargetClass().getPackageName().startsWith("timebox."))
                        .filter(use -> !mayUse(packageOf(use.getOriginClass()), packageOf(use.getTargetClass())))
                        .map(Dependency::getDescription))
                .isEmpty();
        slices().matching("timebox.(*)..").should().beFreeOfCycles().check(PRODUCT);
    }

    /** A reader has to understand all the classes of a cycle at once. The API's interfaces name each other freely. */
    @Test
    void noCycleOutsideTheApiHasMoreThanSixClasses() {
        assertThat(ClassCycles.in(PRODUCT.that(JavaClass.Predicates.resideOutsideOfPackage("timebox.api"))))
                .filteredOn(cycle -> cycle.size() > 6)
                .isEmpty();
    }

    @Test
    void theCheckForCyclesFindsOneThatIsThere() {
        JavaClasses jbox2d = new ClassFileImporter().importPackages("org.jbox2d.dynamics");

        assertThat(ClassCycles.in(jbox2d))
                .anySatisfy(cycle -> assertThat(cycle)
                        .hasSizeGreaterThan(6)
                        .contains("org.jbox2d.dynamics.World", "org.jbox2d.dynamics.Body")
                        .doesNotContain("org.jbox2d.dynamics.BodyDef"));
    }

    @Test
    void auditSearchesAndProvesWithoutItsReportsWords() {
        slices().matching("timebox.audit.(*)..").should().beFreeOfCycles().check(PRODUCT);
        noClasses()
                .that()
                .resideInAnyPackage("timebox.audit.compare", "timebox.audit.proof", "timebox.audit.search")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("timebox.audit", "timebox.audit.report")
                .check(PRODUCT);
    }

    @Test
    void onlyTheWindowAndTheLaunchersDialogKnowSwing() {
        noClasses()
                .that()
                .resideOutsideOfPackages("timebox.ui..", "timebox.launcher")
                // The bundled fonts come in FlatLaf's jars, and load with no display.
                .and()
                .doNotHaveFullyQualifiedName("timebox.paint.Fonts")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javax.swing..", "com.formdev..", "net.miginfocom..", "org.fife..")
                .check(PRODUCT);
    }

    @Test
    void onlyTheJsonAndFilePackagesKnowGsonAndJackson() {
        DescribedPredicate<JavaClass> library =
                JavaClass.Predicates.resideInAnyPackage("com.google.gson..", "com.fasterxml..");
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "timebox.json", "timebox.save", "timebox.timeline.format", "timebox.timeline.track")
                .should()
                .dependOnClassesThat(library)
                // A tree that is only passed from one call to the next would not count as a dependency.
                .orShould()
                .callMethodWhere(DescribedPredicate.describe(
                        "it returns one of their types",
                        call -> library.test(call.getTarget().getRawReturnType())))
                .check(PRODUCT);
    }

    @Test
    void sessionKnowsNoWindowAndReadsOnlyItsOwnClock() {
        noClasses()
                .that()
                .resideInAPackage("timebox.session..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javax.swing..", "java.awt..")
                .check(PRODUCT);
        noClasses()
                .that()
                .resideInAPackage("timebox.session")
                .should()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(PRODUCT);
    }

    @Test
    void bundledScenesUseOnlyWhatAStudentsSceneCan() {
        classes()
                .that()
                .resideInAPackage("timebox.scenes..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("timebox.scenes..", "timebox.api", "org.jbox2d..", "org.jspecify..", "java..")
                .check(PRODUCT);
    }

    /** This is what lets a student copy one scene's file and nothing else. */
    @Test
    void aBundledSceneUsesNoClassOfTheScenesPackageButItsOwn() {
        List<JavaClass> inScenes = PRODUCT.stream()
                .filter(type -> packageOf(type).equals("scenes"))
                .filter(type -> ScenePlugin.class.isAssignableFrom(fileOf(type)))
                .toList();

        assertThat(inScenes).isNotEmpty();
        assertThat(inScenes.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> packageOf(use.getTargetClass()).equals("scenes"))
                        .filter(use -> !fileOf(use.getTargetClass()).equals(fileOf(use.getOriginClass())))
                        .map(Dependency::getDescription))
                .isEmpty();
    }

    /** Returns the top-level class of the file that declares a class. */
    private static Class<?> fileOf(JavaClass type) {
        return type.getBaseComponentType().reflect().getNestHost();
    }
}
