package dev.solvekit.spark;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A temporary folder in which the job runs. In arguments and messages, {@code @} stands for it. */
record JobFolder(Path root) {
  JobFolder {
    LocalSpark.session();
  }

  Path write(String name, String text) throws IOException {
    Path file = root.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  void link(String name, String target) throws IOException {
    Files.createSymbolicLink(root.resolve(name), root.resolve(target));
  }

  /** Returns the status, a space and standard error. The scratch folder is given if none is. */
  String run(String commandLine) {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    String[] arguments = Splitter.on(' ')
        .omitEmptyStrings()
        .splitToStream(commandLine + (commandLine.contains("--scratch") ? "" : " --scratch @/tmp"))
        .map(word -> word.replace("@", root.toString()))
        .toArray(String[]::new);
    int status = GroupsJob.run(new PrintStream(err, true, UTF_8), arguments);
    return status + " "
        + err.toString(UTF_8).replace(root.toString(), "@").replace("solvekit-spark: ", "");
  }

  /** Asserts status 2, a last line that has {@code cause}, and that no file has changed. */
  void assertRefused(String commandLine, String cause) throws IOException {
    Map<Path, String> before = contents();
    String ending = run(commandLine);
    assertThat(ending).startsWith("2 ");
    assertThat(ending.lines().reduce((line, next) -> next).orElseThrow()).contains(cause);
    assertThat(contents()).isEqualTo(before);
  }

  /** Returns the lines below the headers in a folder of CSV, sorted, with spaces between. */
  String rowsIn(String name) throws IOException {
    return rowsIn(name, "name,group,size", UTF_8);
  }

  String rowsIn(String name, String header, Charset charset) throws IOException {
    List<String> rows = new ArrayList<>();
    try (Stream<Path> files = Files.list(root.resolve(name))) {
      for (Path part : files.filter(file -> file.toString().endsWith(".csv")).toList()) {
        List<String> lines = Files.readAllLines(part, charset);
        assertThat(lines.get(0)).isEqualTo(header);
        rows.addAll(lines.subList(1, lines.size()));
      }
    }
    return String.join(" ", rows.stream().sorted().toList());
  }

  private Map<Path, String> contents() throws IOException {
    Map<Path, String> contents = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(root)) {
      for (Path path : paths.toList()) {
        if (Files.isSymbolicLink(path)) {
          contents.put(path, Files.readSymbolicLink(path).toString());
        } else if (Files.isRegularFile(path)) {
          contents.put(path, Files.readString(path, ISO_8859_1));
        }
      }
    }
    return contents;
  }
}
