package dev.solvekit.benchmarks.unionfind;

import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Whole processes, start-up included: ours by its launcher, the peer with its best flags. */
@Case("groups --summary on 5 million pairs")
@BenchmarkMode(Mode.SingleShotTime)
@Warmup(iterations = 1)
@Measurement(iterations = 5)
public class GroupsProcessBenchmark extends Comparison {
  private Path file = Path.of("");

  @Setup
  public void writeFile() throws IOException {
    file = Files.createTempFile("solvekit-pairs", ".csv");
    NamePairs.write(NameUnionsBenchmark.PAIRS, file);
  }

  @TearDown
  public void deleteFile() throws IOException {
    Files.delete(file);
  }

  @Benchmark
  public String ours() throws IOException {
    String launcher =
        Path.of(System.getProperty("solvekit.root", "."), "solvekit").toString();
    return run(launcher, "groups", "--summary", file.toString());
  }

  @Benchmark
  @Peer("BufferedReader + HashMap")
  public String textbook() throws IOException {
    return run(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-Xms4g",
        "-Xmn3g",
        "-XX:+UseParallelGC",
        "-XX:+UseTransparentHugePages",
        "-cp",
        System.getProperty("java.class.path"),
        Textbook.class.getName(),
        file.toString());
  }

  private String run(String... command) throws IOException {
    Process process = new ProcessBuilder(command)
        .redirectError(ProcessBuilder.Redirect.INHERIT)
        .start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    checkState(process.onExit().join().exitValue() == 0, "%s failed", command[0]);
    return answer(out);
  }

  /** The program that one would write without the command. */
  static final class Textbook {
    private Textbook() {}

    public static void main(String[] arguments) throws IOException {
      HashMapSets sets = new HashMapSets();
      int largest = 0;
      try (BufferedReader in = Files.newBufferedReader(Path.of(arguments[0]))) {
        for (String line; (line = in.readLine()) != null; ) {
          int comma = line.indexOf(',');
          largest =
              Math.max(largest, sets.union(line.substring(0, comma), line.substring(comma + 1)));
        }
      }
      System.out.print("names " + sets.nameCount() + "\ngroups " + sets.groupCount() + "\nlargest "
          + largest + "\n");
    }
  }
}
