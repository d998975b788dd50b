package dev.solvekit.cli.project;

import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.solvekit.testing.Snippet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Keeps the examples in the Javadoc of exported types true. Each is a list of statements. */
final class JavadocTest {
  private static final Pattern PUBLIC_TYPE = Pattern.compile("(?m)^public ");
  private static final Pattern ENUM_OR_EXCEPTION =
      Pattern.compile("(?m)^public (enum |.*Exception )");
  private static final Pattern STATIC_METHOD = Pattern.compile("(?m)^  public static [^=({]*\\(");

  private static Stream<Path> exportedSources() {
    Set<String> exported = Project.exportedPackages();
    return Project.MODULES.values().stream()
        .flatMap(module -> Project.filesUnder(module + "/src/main/java", ".java").stream())
        .filter(source ->
            exported.stream().anyMatch(name -> source.getParent().endsWith(name.replace('.', '/'))))
        .filter(source -> source.endsWith("package-info.java") || has(source, PUBLIC_TYPE));
  }

  private static boolean has(Path source, Pattern pattern) {
    return pattern.matcher(Project.read(source)).find();
  }

  /** A user starts from a class with a static method, as the library's classes have factories. */
  @Test
  void entryPoints_haveAnExample() {
    assertWithMessage("classes with a public static method and no example")
        .that(exportedSources()
            .filter(source -> has(source, STATIC_METHOD) && !has(source, ENUM_OR_EXCEPTION))
            .filter(source -> Snippet.inJavadoc(source).isEmpty())
            .map(Path::getFileName)
            .toList())
        .isEmpty();
  }

  @TestFactory
  Stream<DynamicTest> examples_compileAndRun(@TempDir Path folder) throws IOException {
    List<Snippet> examples =
        exportedSources().flatMap(source -> Snippet.inJavadoc(source).stream()).toList();
    Snippet.compile(examples, Project.exportedPackages(), folder);
    return examples.stream().map(example -> dynamicTest(example.name(), () -> example.run(folder)));
  }
}
