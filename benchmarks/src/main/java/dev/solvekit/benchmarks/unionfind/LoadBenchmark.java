package dev.solvekit.benchmarks.unionfind;

import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.unionfind.StringDisjointSets;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** The saved sets are read from a file, while the pairs are already strings in memory. */
@Case("Load 5 million names")
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms4g", "-Xmx4g", "-XX:+AlwaysPreTouch"})
public class LoadBenchmark extends Comparison {
  /** As many random pairs mention just over 5 million different names. */
  private static final int PAIRS = 5_800_000;

  private final NamePairs pairs = NamePairs.random(PAIRS);
  private Path file = Path.of("");

  @Setup
  public void save() throws IOException {
    file = Files.createTempFile("solvekit", ".sets");
    try (OutputStream out = Files.newOutputStream(file)) {
      build().save(out);
    }
    System.gc();
  }

  @TearDown
  public void delete() throws IOException {
    Files.delete(file);
  }

  @Benchmark
  public String ours() throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return answer(StringDisjointSets.load(in).toString());
    }
  }

  @Benchmark
  @Peer("ours from the pairs, in a batch")
  public String fromPairs() {
    return answer(build().toString());
  }

  private StringDisjointSets build() {
    StringDisjointSets sets = StringDisjointSets.create();
    sets.unionAll(pairs.first(), pairs.second());
    return sets;
  }
}
