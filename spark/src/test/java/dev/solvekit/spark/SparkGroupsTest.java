package dev.solvekit.spark;

import static com.google.common.truth.Truth.assertThat;
import static org.apache.spark.sql.functions.expr;
import static org.apache.spark.sql.types.DataTypes.IntegerType;
import static org.apache.spark.sql.types.DataTypes.LongType;
import static org.apache.spark.sql.types.DataTypes.StringType;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.base.Throwables;
import dev.solvekit.testing.OutsideData;
import dev.solvekit.unionfind.StringDisjointSets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.FilterFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

final class SparkGroupsTest {
  /** Room for some three hundred short names. */
  private static final long TINY_MEMORY = 20_000;

  private static final Set<Integer> failedPartitions = ConcurrentHashMap.newKeySet();

  private final SparkSession spark = LocalSpark.session();

  @TempDir
  Path scratch;

  private Dataset<Row> table(List<Row> pairs, DataType first, DataType second) {
    return spark.createDataFrame(
        JavaSparkContext.fromSparkContext(spark.sparkContext()).parallelize(pairs, 3),
        new StructType().add("left.id", first).add("right", second));
  }

  private Dataset<Row> table(List<Row> pairs) {
    return table(pairs, StringType, StringType);
  }

  private SparkGroups job() {
    return SparkGroups.withScratch(scratch.toString());
  }

  private static Row row(Object... values) {
    return RowFactory.create(values);
  }

  /** Asserts the local library's rows and a clean scratch directory, and returns the rounds. */
  private int assertSameAsLocal(SparkGroups job, Dataset<Row> table, List<Row> pairs) {
    StringDisjointSets sets = StringDisjointSets.create();
    pairs.forEach(pair -> sets.union(pair.getString(0), pair.getString(1)));
    List<String> expected = IntStream.range(0, sets.elementCount())
        .mapToObj(i ->
            sets.elementAt(i) + " " + sets.elementAt(sets.labelIndexAt(i)) + " " + sets.sizeAt(i))
        .sorted()
        .toList();
    int rounds;
    try (SparkGroups.Result groups = job.compute(table, "left.id", "right")) {
      assertThat(groups.rows().collectAsList().stream()
              .map(row -> row.mkString(" "))
              .sorted()
              .toList())
          .isEqualTo(expected);
      rounds = groups.rounds();
    }
    assertThat(scratch.toFile().list()).isEmpty();
    return rounds;
  }

  private int roundsInTinyMemory(List<Row> pairs) {
    return assertSameAsLocal(job().taskMemory(TINY_MEMORY), table(pairs), pairs);
  }

  private static List<Row> randomPairs(int seed, int count, int names) {
    Random random = new Random(seed);
    return IntStream.range(0, count)
        .mapToObj(i -> row("n" + random.nextInt(names), "n" + random.nextInt(names)))
        .toList();
  }

  @Test
  void compute_airportRoutes() {
    List<Row> routes = OutsideData.lines("edges/airport-routes.tsv").stream()
        .map(line -> row(line.substring(0, 3), line.substring(4)))
        .toList();
    assertThat(assertSameAsLocal(job(), table(routes), routes)).isEqualTo(0);
    assertThat(assertSameAsLocal(job().taskMemory(100), table(routes), routes)).isAtLeast(2);
  }

  @Test
  void compute_randomGraphs_ofSmallGroupsAndOfAGiant() {
    for (int seed : OutsideData.sample(IntStream.range(0, 6).boxed().toList(), 2)) {
      assertThat(roundsInTinyMemory(randomPairs(seed, 3000, 8000 - 1200 * seed)))
          .isAtLeast(2);
    }
  }

  @Test
  void compute_longChainInNoOrder() {
    List<Row> chain = new ArrayList<>(
        IntStream.range(0, 3000).mapToObj(i -> row("n" + i, "n" + (i + 1))).toList());
    Collections.shuffle(chain, new Random(1));
    int rounds = roundsInTinyMemory(chain);
    assertThat(rounds).isAtLeast(3);
    assertThat(rounds).isAtMost(8);
  }

  @Test
  void compute_giantStar() {
    List<Row> star =
        IntStream.range(0, 200_000).mapToObj(i -> row("the hub", "n" + i)).toList();
    assertThat(assertSameAsLocal(job().taskMemory(100), table(star), star)).isAtLeast(2);
  }

  /** Each try also meets the rows in another order, so no generated id could survive it. */
  @Test
  void compute_tasksThatFailOnce_onInputThatIsNotCached() {
    List<Row> pairs = randomPairs(7, 4000, 6000);
    FilterFunction<Row> failsOnce = pair -> {
      if (pair.getString(0).endsWith("000") || pair.getString(0).endsWith("99")) {
        if (failedPartitions.add(TaskContext.getPartitionId())) {
          throw new IOException("a failure on purpose");
        }
      }
      return true;
    };
    Dataset<Row> shaky = table(pairs)
        .sortWithinPartitions(expr("java_method('java.lang.Math', 'random')"))
        .filter(failsOnce);
    assertThat(assertSameAsLocal(job().taskMemory(TINY_MEMORY), shaky, pairs)).isAtLeast(2);
    assertThat(failedPartitions).hasSize(3);
  }

  @Test
  void compute_nullAndEmptyNames_joinNothing_andLabelsAreLeastInUtf8() {
    Dataset<Row> pairs =
        table(List.of(row("a", null), row("", "b"), row(null, ""), row("😀", "Ａ"), row("A", "a ")));
    for (SparkGroups job : List.of(job(), job().taskMemory(1))) {
      try (SparkGroups.Result groups = job.compute(pairs, "left.id", "right")) {
        assertThat(groups.rows().collectAsList())
            .containsExactly(
                row("a", "a", 1L),
                row("b", "b", 1L),
                row("😀", "Ａ", 2L),
                row("Ａ", "Ａ", 2L),
                row("A", "A", 2L),
                row("a ", "A", 2L));
      }
    }
  }

  @Test
  void compute_namesLongerThanABlock() {
    List<Row> pairs = List.of(
        row("a", "b".repeat(50_000)), row("c".repeat(9000), "b".repeat(50_000)), row("d", "a"));
    assertThat(assertSameAsLocal(job(), table(pairs), pairs)).isEqualTo(0);
    assertThat(roundsInTinyMemory(pairs)).isAtLeast(1);
  }

  @Test
  void compute_noPairs() {
    assertThat(assertSameAsLocal(job(), table(List.of()), List.of())).isEqualTo(0);
  }

  @Test
  void compute_integers_keepTheirTypeAndGetTheCommandsLabels() {
    assertThat(rowsOf(table(List.of(row(9, 10), row(null, -1)), IntegerType, IntegerType)))
        .containsExactly(row(9, 10, 2L), row(10, 10, 2L), row(-1, -1, 1L));
    assertThat(rowsOf(table(List.of(row(7, Long.MIN_VALUE)), IntegerType, LongType)))
        .containsExactly(row(7L, Long.MIN_VALUE, 2L), row(Long.MIN_VALUE, Long.MIN_VALUE, 2L));
    assertThat(rowsOf(table(List.of(row(7, "007")), IntegerType, StringType)))
        .containsExactly(row("7", "007", 2L), row("007", "007", 2L));
  }

  private List<Row> rowsOf(Dataset<Row> pairs) {
    try (SparkGroups.Result groups = job().compute(pairs, "left.id", "right")) {
      return groups.rows().collectAsList();
    }
  }

  @Test
  void compute_thatFails_deletesItsFilesAndNoOthers() throws IOException {
    Files.writeString(scratch.resolve("theirs.txt"), "keep");
    Dataset<Row> notUtf8 = spark.sql("select cast(X'FF' as string) as a, 'b' as b");
    Exception failure = assertThrows(Exception.class, () -> job().compute(notUtf8, "a", "b"));
    assertThat(Throwables.getRootCause(failure)).hasMessageThat().contains("not UTF-8");
    assertThat(scratch.toFile().list()).asList().containsExactly("theirs.txt");
  }

  @Test
  void badArguments_areNamed() {
    Dataset<Row> pairs = spark.sql("select 'x' as a, 1.5 as b");
    assertRefused(
        "expected one column 'c', found 0 among [a, b]", () -> job().compute(pairs, "a", "c"));
    assertRefused("both columns are 'a'", () -> job().compute(pairs, "a", "a"));
    assertRefused(
        "column 'b' must hold strings or integers, not decimal(2,1)",
        () -> job().compute(pairs, "a", "b"));
    assertRefused("the task memory must be positive, not 0", () -> job().taskMemory(0));
    assertRefused("the scratch directory has no name", () -> SparkGroups.withScratch(""));
  }

  private static void assertRefused(String message, Executable call) {
    assertThat(assertThrows(IllegalArgumentException.class, call))
        .hasMessageThat()
        .isEqualTo(message);
  }

  @Test
  void theManualsExample_runs(@TempDir Path folder) throws IOException {
    Dataset<Row> matches = spark.sql("select 'b' as left_id, 'a' as right_id");
    String scratchDirectory = scratch.toString();
    String outputDirectory = folder + "/out";

    SparkGroups job = SparkGroups.withScratch(scratchDirectory);
    try (SparkGroups.Result groups = job.compute(matches, "left_id", "right_id")) {
      groups.rows().write().parquet(outputDirectory);
    }

    assertThat(spark.read().parquet(outputDirectory).collectAsList())
        .containsExactly(row("a", "a", 2L), row("b", "a", 2L));
    String manual = Files.readString(Path.of("../docs/spark.md"));
    int start = manual.indexOf('\n', manual.indexOf("```java")) + 1;
    assertThat(Files.readString(Path.of("src/test/java/dev/solvekit/spark/SparkGroupsTest.java")))
        .contains(manual.substring(start, manual.indexOf("```", start)).indent(4));
  }
}
