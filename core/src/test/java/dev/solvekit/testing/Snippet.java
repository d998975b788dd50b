package dev.solvekit.testing;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * Java statements from the documentation.
 *
 * @param name the class that they are compiled into, after their file and line
 */
public record Snippet(String name, String code) {
  private static final Pattern MARKDOWN_BLOCK = Pattern.compile("(?s)```java\n(.*?)```");
  private static final Pattern JAVADOC_BLOCK = Pattern.compile("(?s)<pre>\\{@code\n(.*?)}</pre>");
  private static final List<String> JDK_PACKAGES = List.of(
      "java.io",
      "java.math",
      "java.time",
      "java.util",
      "java.util.concurrent",
      "java.util.function",
      "java.util.stream");

  /** Returns the Java blocks of a Markdown page. */
  public static List<Snippet> inMarkdown(Path page) {
    return find(MARKDOWN_BLOCK, page);
  }

  /** Returns the examples in the Javadoc of a source file. */
  public static List<Snippet> inJavadoc(Path source) {
    return find(JAVADOC_BLOCK, source).stream()
        .map(found -> new Snippet(found.name, found.code.replaceAll("(?m)^ *\\* ?", "")))
        .toList();
  }

  private static List<Snippet> find(Pattern block, Path file) {
    String prefix = file.getFileName().toString().replaceAll("\\W", "_") + "_line";
    try {
      String text = Files.readString(file);
      return block
          .matcher(text)
          .results()
          .map(found -> new Snippet(
              prefix + text.substring(0, found.start(1)).lines().count(), found.group(1)))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Compiles into {@code folder}, importing {@code packages} and the JDK's common ones. */
  public static void compile(List<Snippet> snippets, Collection<String> packages, Path folder)
      throws IOException {
    assertWithMessage("snippets").that(snippets).isNotEmpty();
    String imports = Stream.concat(JDK_PACKAGES.stream(), packages.stream())
        .map(name -> "import " + name + ".*;")
        .collect(joining());
    List<String> arguments = new ArrayList<>(
        List.of("-proc:none", "-encoding", "UTF-8", "-cp", System.getProperty("java.class.path")));
    for (Snippet snippet : snippets) {
      String source = "%s public class %s { public static void run() throws Exception {%n%s}}"
          .formatted(imports, snippet.name, snippet.code);
      Path file = folder.resolve(snippet.name + ".java");
      arguments.add(Files.writeString(file, source, CREATE_NEW).toString());
    }
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler().run(null, log, log, arguments.toArray(String[]::new));
    assertWithMessage("%s", log.toString(UTF_8)).that(status).isEqualTo(0);
  }

  /** Runs what {@link #compile} left in {@code folder}, and drops what it prints. */
  public void run(Path folder) throws IOException, ReflectiveOperationException {
    PrintStream standardOutput = System.out;
    URL[] path = {folder.toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(path, Snippet.class.getClassLoader())) {
      System.setOut(new PrintStream(new ByteArrayOutputStream(), true, UTF_8));
      loader.loadClass(name).getMethod("run").invoke(null);
    } finally {
      System.setOut(standardOutput);
    }
  }
}
