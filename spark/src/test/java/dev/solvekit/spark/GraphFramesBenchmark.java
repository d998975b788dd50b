package dev.solvekit.spark;

import static com.google.common.truth.Truth.assertWithMessage;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.count;
import static org.apache.spark.sql.functions.expr;
import static org.apache.spark.sql.functions.lit;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerStageCompleted;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.graphframes.GraphFrame;
import org.graphframes.lib.ConnectedComponents;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Times ours beside GraphFrames on one warmed-up Spark, from Parquet to Parquet, and checks that
 * all find the same groups. Its name keeps it out of the tests; docs/spark.md has the command.
 *
 * <p>{@code solvekit.pairs} lists the sizes: random pairs over as many names of 8 to 20 characters.
 * Our tasks hold a twentieth of the names, as in one task our job would shuffle nothing, and
 * GraphFrames has no such shortcut. {@code solvekit.peers} lists its algorithms, each with any
 * {@code broadcastThreshold} after a colon. The fastest of them is the one to compare with.
 */
final class GraphFramesBenchmark {
  private static final int WARM_UP_PAIRS = 50_000;
  private static final int FORCED_BYTES_PER_PAIR = 3;
  private static final String OURS = "ours";
  private static final String PEERS = "randomized_contraction,two_phase:-1,two_phase:1000000";

  private final SparkSession spark = LocalSpark.session();
  private final AtomicLong shuffledBytes = new AtomicLong();
  private int runs;

  @TempDir
  Path folder;

  @Test
  void compare() throws TimeoutException {
    spark.conf().set("spark.sql.shuffle.partitions", Integer.getInteger("solvekit.partitions", 4));
    spark.conf().set("spark.sql.adaptive.coalescePartitions.enabled", true);
    spark.sparkContext().setCheckpointDir(folder + "/checkpoints");
    spark.sparkContext().addSparkListener(new SparkListener() {
      @Override
      public void onStageCompleted(SparkListenerStageCompleted stage) {
        shuffledBytes.addAndGet(
            stage.stageInfo().taskMetrics().shuffleWriteMetrics().bytesWritten());
      }
    });
    System.out.println(
        "| pairs | way | seconds | rounds | shuffled MB | ratio |\n| ---: | --- | ---: | ---: | ---: | ---: |");
    race(WARM_UP_PAIRS, " (warm-up)");
    for (String pairs : listed("solvekit.pairs", "1000000")) {
      race(Integer.parseInt(pairs), "");
    }
  }

  private static Iterable<String> listed(String property, String standard) {
    return Splitter.on(',').omitEmptyStrings().split(System.getProperty(property, standard));
  }

  private void race(int count, String remark) throws TimeoutException {
    String input = folder + "/" + runs++;
    spark
        .range(0, count, 1, 4)
        .selectExpr(name(1, count) + " as src", name(2, count) + " as dst")
        .write()
        .parquet(input);
    Map<String, Row> answers = new HashMap<>();
    double ourSeconds = 0;
    for (String way : Iterables.concat(List.of(OURS), listed("solvekit.peers", PEERS))) {
      String output = folder + "/" + runs++;
      spark.catalog().clearCache();
      System.gc();
      long bytesBefore = shuffledSoFar();
      long start = System.nanoTime();
      Dataset<Row> pairs = spark.read().parquet(input);
      String rounds = way.equals(OURS) ? ours(count, pairs, output) : peer(way, pairs, output);
      double seconds = (System.nanoTime() - start) / 1e9;
      ourSeconds = way.equals(OURS) ? seconds : ourSeconds;
      System.out.printf(
          Locale.ROOT,
          "| %,d%s | %s | %.1f | %s | %.0f | %.2f× |%n",
          count,
          remark,
          way,
          seconds,
          rounds,
          (shuffledSoFar() - bytesBefore) / 1e6,
          seconds / ourSeconds);
      answers.put(way, fingerprint(output));
    }
    assertWithMessage("%s", answers).that(Set.copyOf(answers.values())).hasSize(1);
  }

  private static String name(int column, int count) {
    String number = "pmod(xxhash64(id, " + column + "), " + count + ")";
    return "substr(base64(unhex(md5(cast(" + number + " as string)))), 1, 8 + " + number + " % 13)";
  }

  private long shuffledSoFar() throws TimeoutException {
    spark.sparkContext().listenerBus().waitUntilEmpty();
    return shuffledBytes.get();
  }

  /** Returns the number of rounds. */
  private String ours(int count, Dataset<Row> pairs, String output) {
    SparkGroups job =
        SparkGroups.withScratch(folder.toString()).taskMemory((long) FORCED_BYTES_PER_PAIR * count);
    try (SparkGroups.Result groups = job.compute(pairs, "src", "dst")) {
      groups.rows().write().parquet(output);
      return String.valueOf(groups.rounds());
    }
  }

  /** GraphFrames is not asked for sizes, and does not tell its rounds. */
  private static String peer(String way, Dataset<Row> pairs, String output) {
    List<String> settings = Splitter.on(':').splitToList(way);
    ConnectedComponents components = GraphFrame.fromEdges(pairs).connectedComponents();
    components.setAlgorithm(settings.get(0));
    components.setBroadcastThreshold(Integer.parseInt(Iterables.get(settings, 1, "-1")));
    components.setUseLocalCheckpoints(true);
    // Without labels, this algorithm leaves every string id in a group of its own.
    components.setUseLabelsAsComponents(settings.get(0).equals("randomized_contraction"));
    components
        .run()
        .select(col("id").as("name"), col("component").as("group"))
        .write()
        .parquet(output);
    return "";
  }

  /** Returns a hash of who is with whom, which does not depend on what the groups are called. */
  private Row fingerprint(String output) {
    return spark
        .read()
        .parquet(output)
        .groupBy("group")
        .agg(expr("bit_xor(xxhash64(name))").as("members"), count(lit(1)).as("size"))
        .selectExpr("count(*)", "bit_xor(xxhash64(members, size))")
        .first();
  }
}
