package dev.solvekit.cli.project;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.solvekit.backtracking.Backtrackable;
import dev.solvekit.backtracking.Choices;
import dev.solvekit.backtracking.Prefix;
import dev.solvekit.core.internal.Hashing;
import dev.solvekit.core.internal.LimitReached;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.core.internal.Stopwatch;
import dev.solvekit.core.internal.TextCursor;
import dev.solvekit.core.internal.Workers;
import dev.solvekit.dp.DpFunctions;
import dev.solvekit.dp.DpState;
import dev.solvekit.dp.DpStep;
import dev.solvekit.dp.DpView;
import dev.solvekit.dp.GridDp;
import dev.solvekit.dp.Recurrence;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.Survey;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** The arrows and layers of {@code docs/architecture.md}. */
final class ArchitectureTest {
  private static final String CLI = "dev.solvekit.cli..";
  private static final String ADAPTERS = "dev.solvekit..problems..";

  /** Sudoku's kernel, techniques and generator, which its adapter puts in a user's words. */
  private static final String SUDOKU_WORKINGS = "dev.solvekit.backtracking.sudoku..";

  private static final JavaClasses ALL = new ClassFileImporter()
      .withImportOption(new ImportOption.DoNotIncludeTests())
      .withImportOption(location -> !location.contains("dev/solvekit/testing/"))
      .importPackages("dev.solvekit");
  private static final JavaClasses LIBRARY =
      ALL.that(DescribedPredicate.not(resideInAPackage(CLI)));

  private static final Set<String> EXPORTED = Project.exportedPackages();
  private static final DescribedPredicate<JavaClass> HIDDEN = describe(
      "are in a library package that is not exported",
      type -> LIBRARY.contain(type.getName()) && !EXPORTED.contains(type.getPackageName()));

  /**
   * An arrow against the direction of the others, which no move of an unexported class can undo.
   */
  private record ForcedArrow(String from, Class<?> to, String reason) {}

  private static final List<ForcedArrow> FORCED_ARROWS = List.of(
      new ForcedArrow(
          "dev.solvekit.statespace.survey",
          Survey.class,
          "spaces and grid puzzles both return the one class that implements it"),
      new ForcedArrow(
          "dev.solvekit.statespace.survey", Route.class, "a survey gives its solutions as routes"),
      new ForcedArrow(
          "dev.solvekit.dp.grid",
          GridDp.class,
          "a user's ValueRule, which is nested in it, is called from the copied loop"),
      new ForcedArrow(
          "dev.solvekit.dp.grid",
          Recurrence.class,
          "a user's recurrence is called from the copied loop"),
      new ForcedArrow(
          "dev.solvekit.dp.grid", DpState.class, "it is the view that a recurrence is given"),
      new ForcedArrow("dev.solvekit.dp.grid", DpStep.class, "it is the view that a rule is given"),
      new ForcedArrow("dev.solvekit.dp.states", DpView.class, "the copied loops are the views"),
      new ForcedArrow(
          "dev.solvekit.dp.states",
          DpFunctions.class,
          "a user's recurrence is called from the copied loops"),
      new ForcedArrow(
          "dev.solvekit.core",
          TextCursor.class,
          "core's parsers share it with the other modules', and it throws InputFormatException"),
      new ForcedArrow(
          "dev.solvekit.core", Stopwatch.class, "Phases times a Budget exactly as a Meter does"),
      new ForcedArrow(
          "dev.solvekit.core",
          Hashing.class,
          "Cell and Offset use the project's one hash function"),
      new ForcedArrow(
          "dev.solvekit.backtracking.choices",
          Choices.class,
          "a user's steps, which are nested in it, are called from the copied loop"),
      new ForcedArrow(
          "dev.solvekit.backtracking.choices", Prefix.class, "the copied loop is this view"),
      new ForcedArrow(
          "dev.solvekit.backtracking.*..",
          Backtrackable.class,
          "the engine walks this interface, which users implement, and the covers are such users"));

  @Test
  void arrows_pointFromTheCommandThroughThePartsToCore() {
    var layers = layeredArchitecture().consideringOnlyDependenciesInLayers();
    for (String module : Project.MODULES.keySet()) {
      layers = layers.layer(module).definedBy("dev.solvekit." + module + "..");
    }
    layers
        .layer("cli")
        .definedBy(CLI)
        .whereLayer("core")
        .mayNotAccessAnyLayer()
        .whereLayer("backtracking")
        .mayOnlyAccessLayers("core")
        .whereLayer("statespace")
        .mayOnlyAccessLayers("core")
        .whereLayer("dp")
        .mayOnlyAccessLayers("core")
        .whereLayer("unionfind")
        .mayOnlyAccessLayers("core")
        .whereLayer("geometry")
        .mayOnlyAccessLayers("core")
        .whereLayer("simulation")
        .mayOnlyAccessLayers("core", "statespace")
        .check(ALL);
  }

  @Test
  void packages_formNoCycleButThoseThatExportedTypesForce() {
    var rule = slices().matching("dev.solvekit.(**)").should().beFreeOfCycles();
    for (ForcedArrow arrow : FORCED_ARROWS) {
      rule = rule.ignoreDependency(resideInAPackage(arrow.from()), belongToAnyOf(arrow.to()));
      assertWithMessage("classes that need the arrow, because %s", arrow.reason())
          .that(ALL.that(resideInAPackage(arrow.from())).stream()
              .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
              .filter(use -> belongToAnyOf(arrow.to()).test(use.getTargetClass()))
              .toList())
          .isNotEmpty();
    }
    rule.check(ALL);
  }

  @Test
  void sudokuWorkings_serveOnlySudoku() {
    noClasses()
        .that()
        .resideOutsideOfPackages(SUDOKU_WORKINGS, "dev.solvekit.backtracking.problems.sudoku")
        .should()
        .dependOnClassesThat()
        .resideInAPackage(SUDOKU_WORKINGS)
        .check(ALL);
  }

  @Test
  void engines_knowNoAdapter() {
    noClasses()
        .that()
        .resideOutsideOfPackage(ADAPTERS)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(ADAPTERS)
        .check(LIBRARY);
  }

  @Test
  void adapters_useOnlyWhatAUserCanAndHoldNoQueue() {
    noClasses()
        .that()
        .resideInAPackage(ADAPTERS)
        .should()
        .dependOnClassesThat(HIDDEN
            .and(DescribedPredicate.not(resideInAPackage(ADAPTERS)
                .or(resideInAPackage(SUDOKU_WORKINGS))
                .or(assignableTo(TextCursor.class))))
            .or(assignableTo(Queue.class)))
        .check(LIBRARY);
  }

  @Test
  void theCommand_usesOnlyWhatAUserCan() {
    noClasses()
        .that()
        .resideInAPackage(CLI)
        .should()
        .dependOnClassesThat(HIDDEN)
        .check(ALL);
  }

  @Test
  void theLibrary_printsNothingAndTouchesNoFile() {
    noClasses()
        .should(ACCESS_STANDARD_STREAMS)
        .orShould()
        .dependOnClassesThat()
        .haveNameMatching("java\\.(io\\.File.*|nio\\.file\\..*|net\\..*)")
        .check(LIBRARY);
  }

  @Test
  void onlyWorkers_startsThreads() {
    noClasses()
        .that()
        .doNotBelongToAnyOf(Workers.class)
        .should()
        .callMethod(Thread.class, "start")
        .orShould()
        .dependOnClassesThat()
        .haveNameMatching("java\\.util\\.concurrent\\.(Executors|ForkJoin.*|CompletableFuture)")
        .check(LIBRARY);
  }

  @Test
  void onlyTheMeter_catchesALimit() {
    assertThat(LIBRARY.stream()
            .filter(type -> !type.isEquivalentTo(Meter.class))
            .flatMap(type -> type.getCodeUnits().stream())
            .filter(code -> code.getTryCatchBlocks().stream()
                .flatMap(block -> block.getCaughtThrowables().stream())
                .anyMatch(caught -> caught.isEquivalentTo(LimitReached.class)))
            .map(JavaCodeUnit::getFullName)
            .toList())
        .isEmpty();
  }

  @Test
  void everyPackage_isNullMarked() {
    assertThat(ALL.stream()
            .map(JavaClass::getPackage)
            .filter(owner -> !owner.isAnnotatedWith(NullMarked.class))
            .distinct())
        .isEmpty();
  }

  @Test
  void exportedNames_areUniqueAcrossModules() {
    assertThat(LIBRARY.stream()
            .filter(type -> type.isTopLevelClass() && EXPORTED.contains(type.getPackageName()))
            .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
            .map(JavaClass::getSimpleName)
            .toList())
        .containsNoDuplicates();
  }
}
