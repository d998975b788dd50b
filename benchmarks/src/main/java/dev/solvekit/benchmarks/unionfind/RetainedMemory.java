package dev.solvekit.benchmarks.unionfind;

import dev.solvekit.unionfind.StringDisjointSets;
import java.util.Locale;
import org.openjdk.jol.info.GraphStats;

/** Prints the bytes that each kind of sets retains for a name, the name itself included. */
public final class RetainedMemory {
  private RetainedMemory() {}

  public static void main(String[] arguments) {
    // Without this, JOL cannot look into lambdas.
    System.setProperty("jol.magicFieldOffset", "true");
    NamePairs pairs = NamePairs.random(NameUnionsBenchmark.PAIRS);
    StringDisjointSets ours = StringDisjointSets.create();
    ours.unionAll(pairs.first(), pairs.second());
    int names = ours.elementCount();
    System.out.println("| sets | bytes a name |\n| --- | ---: |");
    printRow("ours, by `retainedBytes()`", ours.retainedBytes(), names);
    printRow("ours", sizeOf(ours), names);
    printRow("fastutil + int[]", sizeOf(FastutilSets.of(pairs)), names);
  }

  private static long sizeOf(Object sets) {
    return GraphStats.parseInstance(sets).totalSize();
  }

  private static void printRow(String sets, long bytes, int names) {
    System.out.printf(Locale.ROOT, "| %s | %.1f |%n", sets, (double) bytes / names);
  }
}
