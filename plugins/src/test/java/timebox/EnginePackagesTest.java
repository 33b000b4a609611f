package timebox;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class EnginePackagesTest {
    private static final JavaClasses ENGINE_AND_PHYSICS = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("/test/"))
            .importPackages("timebox.engine", "timebox.physics");

    @Test
    void noTwoPackagesUseEachOther() {
        slices().matching("timebox.(**)").should().beFreeOfCycles().check(ENGINE_AND_PHYSICS);
    }

    @Test
    void partsOfARunDoNotKnowTheStageThatConnectsThem() {
        noClasses()
                .that()
                .resideInAPackage("timebox.engine.stage")
                .and()
                .haveNameNotMatching(".*[.](SceneStage|RunParts)")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(".*[.](SceneStage|RunParts)")
                .check(ENGINE_AND_PHYSICS);
    }
}
