package dev.solvekit.benchmarks.unionfind;

import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solvekit.benchmarks.Comparison;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Whole processes on one file, start-up included: ours by its launcher, a peer with its best flags.
 */
@BenchmarkMode(Mode.SingleShotTime)
@Warmup(iterations = 1)
@Measurement(iterations = 5)
public abstract class ProcessComparison extends Comparison {
  private Path file = Path.of("");

  abstract void write(Path input) throws IOException;

  @Setup
  public void writeFile() throws IOException {
    file = Files.createTempFile("solvekit-groups", ".csv");
    write(file);
  }

  @TearDown
  public void deleteFile() throws IOException {
    Files.delete(file);
  }

  /** Runs {@code groups --summary} with more options. */
  final String summary(String... options) throws IOException {
    String launcher =
        Path.of(System.getProperty("solvekit.root", "."), "solvekit").toString();
    List<String> command =
        new ArrayList<>(List.of(launcher, "groups", "--summary", file.toString()));
    command.addAll(List.of(options));
    return run(command);
  }

  final String peer(Class<?> main) throws IOException {
    return run(List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-Xms4g",
        "-Xmn3g",
        "-XX:+UseParallelGC",
        "-XX:+UseTransparentHugePages",
        "-cp",
        System.getProperty("java.class.path"),
        main.getName(),
        file.toString()));
  }

  static void printSummary(int names, int groups, int largest) {
    System.out.print("names " + names + "\ngroups " + groups + "\nlargest " + largest + "\n");
  }

  private String run(List<String> command) throws IOException {
    Process process = new ProcessBuilder(command)
        .redirectError(ProcessBuilder.Redirect.INHERIT)
        .start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    checkState(process.onExit().join().exitValue() == 0, "%s failed", command.get(0));
    return answer(out);
  }
}
