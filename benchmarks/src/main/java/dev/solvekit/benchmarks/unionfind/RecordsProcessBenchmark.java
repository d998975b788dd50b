package dev.solvekit.benchmarks.unionfind;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Peer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;

/**
 * The command on records with an e-mail address, a phone number and a device. Each is of one of
 * half as many people, who each have two of every kind; one field in ten is empty.
 */
@Case("groups --summary on 5 million records with three id columns")
public class RecordsProcessBenchmark extends ProcessComparison {
  private static final int RECORDS = 5_000_000;

  @Override
  void write(Path input) throws IOException {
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
    return summary("--columns", "1,2,3");
  }

  @Benchmark
  @Peer("BufferedReader + HashMap")
  public String textbook() throws IOException {
    return peer(Textbook.class);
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
      printSummary(sets.nameCount(), sets.groupCount(), largest);
    }
  }
}
