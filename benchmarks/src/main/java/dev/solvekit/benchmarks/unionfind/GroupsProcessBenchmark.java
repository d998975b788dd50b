package dev.solvekit.benchmarks.unionfind;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Peer;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;

/** The command on a file of pairs. */
@Case("groups --summary on 5 million pairs")
public class GroupsProcessBenchmark extends ProcessComparison {
  @Override
  void write(Path input) throws IOException {
    NamePairs.write(NameUnionsBenchmark.PAIRS, input);
  }

  @Benchmark
  public String ours() throws IOException {
    return summary();
  }

  @Benchmark
  @Peer("BufferedReader + HashMap")
  public String textbook() throws IOException {
    return peer(Textbook.class);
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
      printSummary(sets.nameCount(), sets.groupCount(), largest);
    }
  }
}
