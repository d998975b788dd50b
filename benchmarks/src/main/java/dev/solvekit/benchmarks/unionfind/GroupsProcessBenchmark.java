package dev.solvekit.benchmarks.unionfind;

import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Whole processes on one file, start-up included: ours by its launcher, the peer with its best
 * flags.
 */
@Case("groups --summary on 5 million rows")
@Warmup(iterations = 0)
public class GroupsProcessBenchmark extends Comparison {
  private static final int RECORDS = NameUnionsBenchmark.PAIRS;
  private static final String LAUNCHER =
      Path.of(System.getProperty("solvekit.root", "."), "solvekit").toString();

  /** Pairs of names, or records with an e-mail address, a phone number and a device. */
  @Param({"2", "3"})
  public int columns;

  private Path file = Path.of("");

  @Setup
  public void prepare() throws IOException {
    // The launcher may have to build the command first.
    run(LAUNCHER, "--version");
    file = Files.createTempFile("solvekit-groups", ".csv");
    if (columns == 2) {
      NamePairs.write(RECORDS, file);
    } else {
      writeRecords(file);
    }
  }

  @TearDown
  public void deleteFile() throws IOException {
    Files.delete(file);
  }

  /**
   * Each is of one of half as many people, who each have two ids of every kind; one field in ten is
   * empty.
   */
  private static void writeRecords(Path input) throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    try (Writer out = Files.newBufferedWriter(input)) {
      for (int record = 0; record < RECORDS; record++) {
        int person = random.nextInt(RECORDS / 2);
        for (int column = 0; column < 3; column++) {
          long id = 6L * person + 2L * column + random.nextInt(2);
          out.write(random.nextInt(10) == 0 ? "" : idOf(column, new SplittableRandom(id)));
          out.write(column < 2 ? ',' : '\n');
        }
      }
    }
  }

  private static String idOf(int column, SplittableRandom random) {
    return switch (column) {
      case 0 -> NamePairs.letters(random, random.nextInt(6, 15)) + "@example.org";
      case 1 -> "+" + random.nextLong(100_000_000_000L, 1_000_000_000_000L);
      default -> Long.toHexString(random.nextLong());
    };
  }

  @Benchmark
  public String ours() throws IOException {
    return run(
        LAUNCHER,
        "groups",
        "--summary",
        "--columns",
        columns == 2 ? "1,2" : "1,2,3",
        file.toString());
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

  /** The program that one would write without the command. It looks each field up once. */
  static final class Textbook {
    private Textbook() {}

    public static void main(String[] arguments) throws IOException {
      HashMapSets sets = new HashMapSets();
      int largest = 0;
      try (BufferedReader in = Files.newBufferedReader(Path.of(arguments[0]))) {
        for (String line; (line = in.readLine()) != null; ) {
          int first = -1;
          for (int start = 0, end; start < line.length(); start = end + 1) {
            int comma = line.indexOf(',', start);
            end = comma < 0 ? line.length() : comma;
            if (end > start) {
              int id = sets.add(line.substring(start, end));
              first = first < 0 ? id : first;
              largest = Math.max(largest, sets.unionIds(first, id));
            }
          }
        }
      }
      System.out.print("names " + sets.nameCount() + "\ngroups " + sets.groupCount() + "\nlargest "
          + largest + "\n");
    }
  }
}
