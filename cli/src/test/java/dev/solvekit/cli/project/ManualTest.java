package dev.solvekit.cli.project;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.solvekit.cli.Run;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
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
  private static final Pattern JAVA_BLOCK = Pattern.compile("(?s)```java\n(.*?)```");
  private static final Pattern LOCAL_LINK = Pattern.compile("]\\((?!https?:|#)([^)#\\s]+)[^)]*\\)");
  private static final List<String> JDK_PACKAGES =
      List.of("java.util", "java.util.function", "java.util.stream", "java.time", "java.math");

  private record Snippet(String page, String code) {}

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
        .flatMap(page -> JAVA_BLOCK
            .matcher(Project.read(page))
            .results()
            .map(block -> new Snippet(page.getFileName().toString(), block.group(1))))
        .filter(snippet -> !examples.contains(withoutLayout(snippet.code())))
        .toList();
    assertThat(snippets).isNotEmpty();

    List<String> classes = compile(snippets, folder);
    return classes.stream().map(name -> dynamicTest(name, () -> run(name, folder)));
  }

  private static String withoutLayout(String code) {
    return code.replaceAll("\\s+", "");
  }

  private static List<String> compile(List<Snippet> snippets, Path folder) throws IOException {
    String imports = Stream.concat(JDK_PACKAGES.stream(), Project.exportedPackages().stream())
        .map(name -> "import " + name + ".*;")
        .collect(joining());
    List<String> classes = new ArrayList<>();
    List<String> arguments = new ArrayList<>(
        List.of("-proc:none", "-encoding", "UTF-8", "-cp", System.getProperty("java.class.path")));
    for (Snippet snippet : snippets) {
      String name = snippet.page().replaceAll("\\W", "_") + "_" + classes.size();
      String source = "%s public class %s { public static void run() throws Exception {%s}}"
          .formatted(imports, name, snippet.code());
      arguments.add(Files.writeString(folder.resolve(name + ".java"), source).toString());
      classes.add(name);
    }
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler().run(null, log, log, arguments.toArray(String[]::new));
    assertWithMessage(log.toString(UTF_8)).that(status).isEqualTo(0);
    return classes;
  }

  private static void run(String name, Path folder) throws Exception {
    PrintStream standardOutput = System.out;
    URL[] path = {folder.toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(path, ManualTest.class.getClassLoader())) {
      System.setOut(new PrintStream(new ByteArrayOutputStream(), true, UTF_8));
      loader.loadClass(name).getMethod("run").invoke(null);
    } finally {
      System.setOut(standardOutput);
    }
  }
}
