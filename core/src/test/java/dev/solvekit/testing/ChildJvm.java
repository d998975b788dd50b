package dev.solvekit.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A finished run of a main class in a JVM of its own, for tests that need a small heap. */
public record ChildJvm(int status, String out, String err) {
  /** Runs {@code main} on the tests' class path with a heap such as {@code "64m"}. */
  public static ChildJvm run(String maxHeap, Class<?> main, String... arguments) {
    assumeFalse(MutationRun.IS_ON, "a mutant is not in the class files");
    List<String> command = new ArrayList<>(List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-Xmx" + maxHeap,
        "-cp",
        System.getProperty("java.class.path"),
        main.getName()));
    command.addAll(List.of(arguments));
    try {
      Path errors = Files.createTempFile("solvekit", ".err");
      try {
        Process process =
            new ProcessBuilder(command).redirectError(errors.toFile()).start();
        process.getOutputStream().close();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new ChildJvm(process.onExit().join().exitValue(), out, Files.readString(errors));
      } finally {
        Files.delete(errors);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
