package dev.solvekit.cli.project;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.solvekit.cli.Run;
import dev.solvekit.testing.Snippet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Keeps the README and the docs true. A Java block is either an excerpt from {@code examples/},
 * which is built and run on its own, or statements that are compiled and run here.
 */
final class ManualTest {
  private static final Pattern LOCAL_LINK = Pattern.compile("]\\((?!https?:|#)([^)#\\s]+)[^)]*\\)");

  private static List<Path> pages() {
    return Stream.concat(
            Stream.of(Project.ROOT.resolve("README.md")),
            Project.filesUnder("docs", ".md").stream())
        .toList();
  }

  @Test
  void links_leadToFiles() {
    assertThat(pages().stream()
            .flatMap(page -> LOCAL_LINK
                .matcher(Project.read(page))
                .results()
                .map(link -> page.resolveSibling(link.group(1))))
            .filter(Files::notExists))
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"janggi-elephant", "gerrymandering", "downhill", "sudoku"})
  void theReadmesPictures_areWhatTheCommandDraws(String problem, @TempDir Path folder) {
    Path input = Project.ROOT.resolve("examples/inputs/" + problem + ".txt");
    Path drawn = folder.resolve("drawn.svg");
    String shown = "docs/pictures/" + problem + ".svg";

    Run.of(new byte[0], "judge", problem, input.toString(), "--svg", drawn.toString());

    assertThat(Project.read(Project.ROOT.resolve("README.md"))).contains(shown);
    assertThat(Project.read(drawn)).isEqualTo(Project.read(Project.ROOT.resolve(shown)));
  }

  @TestFactory
  Stream<DynamicTest> javaBlocks_compileAndRun(@TempDir Path folder) throws IOException {
    String examples = Project.filesUnder("examples/src", ".java").stream()
        .map(file -> withoutLayout(Project.read(file)))
        .collect(joining());
    List<Snippet> snippets = pages().stream()
        .flatMap(page -> Snippet.inMarkdown(page).stream())
        .filter(snippet -> !examples.contains(withoutLayout(snippet.code())))
        .toList();
    Snippet.compile(snippets, Project.exportedPackages(), folder);
    return snippets.stream().map(snippet -> dynamicTest(snippet.name(), () -> snippet.run(folder)));
  }

  private static String withoutLayout(String code) {
    return code.replaceAll("\\s+", "");
  }
}
