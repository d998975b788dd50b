package dev.solvekit.spark;

import static com.google.common.truth.Truth.assertThat;
import static org.apache.spark.sql.types.DataTypes.DoubleType;
import static org.apache.spark.sql.types.DataTypes.LongType;
import static org.apache.spark.sql.types.DataTypes.StringType;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.solvekit.testing.OutsideData;
import dev.solvekit.unionfind.RecordGroups;
import dev.solvekit.unionfind.RecordLinker;
import dev.solvekit.unionfind.RecordRules;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** Records on Spark, against the local linker that the command runs. */
final class RecordsTest {
  private static final List<String> COLUMNS = List.of("a", "b", "c");
  private static final StructType RECORDS = new StructType()
      .add("a", StringType)
      .add("b", StringType)
      .add("c", StringType)
      .add("score", DoubleType);
  private static final StructType GROUPS =
      new StructType().add("name", StringType).add("group", StringType).add("size", LongType);
  private static final List<String> IGNORED = List.of("1", "10", "100", "é3");
  private static final int MAX_DEGREE = 6;

  private final SparkSession spark = LocalSpark.session();

  @TempDir
  Path root;

  private SparkGroups job() {
    return SparkGroups.withScratch(root.toString());
  }

  private static String name(Random random, int bound) {
    int number = random.nextInt(1 + random.nextInt(bound));
    return random.nextInt(3) == 0 ? "" : (number % 7 == 3 ? "é" : "") + number;
  }

  private static List<Row> day(Random random) {
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < 500; i++) {
      double score = random.nextInt(20) == 0 ? Double.NaN : random.nextInt(5) / 4.0;
      rows.add(RowFactory.create(name(random, 300), name(random, 1500), name(random, 1500), score));
    }
    return rows;
  }

  private static RecordGroups linked(RecordRules rules, List<Row> earlier, List<Row> records) {
    RecordLinker linker = RecordLinker.create(rules);
    earlier.forEach(
        row -> linker.addEarlier(row.getString(0), row.getString(1), (int) row.getLong(2)));
    records.forEach(row ->
        linker.addScored(row.getDouble(3), row.getString(0), row.getString(1), row.getString(2)));
    return linker.finish();
  }

  private static List<Row> rowsOf(RecordGroups groups) {
    return IntStream.range(0, groups.memberCount())
        .mapToObj(i -> RowFactory.create(
            groups.memberAt(i), groups.memberAt(groups.labelIndexAt(i)), (long) groups.sizeAt(i)))
        .toList();
  }

  /** Yesterday had no bars, so some of its labels are ignored or hubs today. */
  private int assertSecondDayAsLocal(SparkGroups plain, long seed, String... spaces) {
    Random random = new Random(seed);
    RecordRules rules = RecordRules.over(spaces);
    List<Row> earlier = rowsOf(linked(rules.minScore(1), List.of(), day(random)));
    List<Row> records = day(random);
    for (String space : spaces) {
      rules = rules.ignoring(space, IGNORED);
    }
    RecordGroups local =
        linked(rules.minScore(0.25).maxDegree(MAX_DEGREE).keepingLabels(), earlier, records);
    assertThat(local.goneLabels()).isNotEmpty();
    assertThat(local.overMaxDegreeCount()).isAtLeast(3);

    SparkGroups job = plain
        .spaces(List.of(spaces))
        .minScore("score", 0.25)
        .ignoring(IGNORED)
        .maxDegree(MAX_DEGREE)
        .startingFrom(spark.createDataFrame(earlier, GROUPS))
        .keepingLabels();
    try (SparkGroups.Result groups =
        job.compute(spark.createDataFrame(records, RECORDS), COLUMNS)) {
      assertThat(groups.rows().collectAsList()).containsExactlyElementsIn(rowsOf(local));
      assertThat(groups.hubs().collectAsList())
          .containsExactlyElementsIn(local.hubs(local.overMaxDegreeCount()).stream()
              .map(hub -> RowFactory.create(hub.space(), hub.name(), (long) hub.degree()))
              .toList());
      assertThat(groups.goneLabels().collectAsList())
          .containsExactlyElementsIn(local.goneLabels().entrySet().stream()
              .map(gone -> RowFactory.create(gone.getKey(), gone.getValue()))
              .toList());
      return groups.rounds();
    }
  }

  @Test
  void allRulesAtOnce_giveTheLocalGroupsHubsAndGoneLabels() {
    assertSecondDayAsLocal(job(), 0, "id", "link", "link");
    assertThat(root.toFile().list()).isEmpty();
  }

  @Test
  void allRulesAtOnce_inAnySpaces_andThroughRounds() {
    OutsideData.assumeExhaustive();
    assertSecondDayAsLocal(job(), 0, "name", "name", "name");
    assertThat(assertSecondDayAsLocal(job().taskMemory(30_000), 1, "id", "link", "id"))
        .isAtLeast(1);
  }

  @Test
  void integersAndFloats_keepTheirMeaning() {
    Dataset<Row> records =
        spark.sql("select * from values (9, 'x', 0.9F), (10, 'x', 1F), (8, 'x', null), (7, 'x', 1F)"
            + " as t(id, mail, score)");
    SparkGroups job =
        job().spaces(List.of("id", "mail")).minScore("score", 0.9).ignoring(List.of("7"));
    try (SparkGroups.Result groups = job.compute(records, "id", "mail")) {
      assertThat(groups.rows().collectAsList())
          .containsExactly(
              RowFactory.create(9, 10, 2L),
              RowFactory.create(10, 10, 2L),
              RowFactory.create(8, 8, 1L),
              RowFactory.create(7, 7, 1L));
      assertThat(groups.hubs().collectAsList()).isEmpty();
      assertThat(groups.goneLabels().collectAsList()).isEmpty();
    }
  }

  @Test
  void job_onPublicRecords_findsTheKnownGroups() throws IOException {
    JobFolder folder = new JobFolder(root);
    folder.write("in.csv", String.join("\n", OutsideData.lines("records/febrl-dataset3.csv")));
    assertThat(folder.run("@/in.csv --from csv --header -o @/out --id rec_id"
            + " --columns soc_sec_id,date_of_birth,address_1"))
        .endsWith("files 1, rows 5000, names 5000, groups 1319\n");
  }

  @Test
  void job_onASecondDay_keepsLabels_andTellsWhatItDid() throws IOException {
    JobFolder folder = new JobFolder(root);
    folder.write("old.csv", "name,group,size\nm,m,2\nn,m,2\nb,b,1\n");
    spark
        .sql(
            "select * from values ('a', 'b', 1.0), ('b', 'n', 1.0), ('a', 'z', -1.0), ('h', 'x', 1.0),"
                + " ('h', 'y', 1.0), ('h', 'z', 1.0) as t(l, r, p)")
        .coalesce(1)
        .write()
        .parquet(root + "/new");
    String run = "@/old.csv @/new --from parquet --to csv --score p --min-score -5 --null -1"
        + " --max-degree 2 --keep-labels -o @/out";
    folder.assertRefused(run + " --changes @/out/gone", "lies in the output @/out");
    folder.assertRefused(run + " --changes @/new --overwrite", "lies in the output @/new");
    assertThat(folder.run(run + " --changes @/gone")).isEqualTo("""
        0 rows that had no score and joined nothing: 1
        'h' has degree 3, over --max-degree, and joins nothing
        done; distributed rounds: 0
        files 2, rows 9, names 8, groups 5
        """);
    assertThat(folder.rowsIn("out")).isEqualTo("a,m,4 b,m,4 h,h,1 m,m,4 n,m,4 x,x,1 y,y,1 z,z,1");
    assertThat(folder.rowsIn("gone", "old,new", StandardCharsets.UTF_8)).isEqualTo("b,m");

    assertThat(folder.run("@/out --from parquet --to csv --ignore m -o @/again"))
        .startsWith("0 ");
    assertThat(folder.rowsIn("again")).startsWith("a,a,3 b,a,3 h,h,1 m,m,1 n,a,3 ");
  }

  @Test
  void badArguments_areNamed() {
    Dataset<Row> table = spark.sql("select 'x' as a, 'y' as b");
    List<String> both = List.of("a", "b");
    assertRefused("at least one column", () -> job().compute(table, List.of()));
    assertRefused("given twice in [a, b, a]", () -> job().compute(table, List.of("a", "b", "a")));
    assertRefused("one for each", () -> job().spaces(List.of("id")).compute(table, both));
    assertRefused("'b' must hold numbers", () -> job().minScore("b", 1).compute(table, both));
    assertRefused("one column 'name'", () -> job().startingFrom(table).compute(table, both));
    assertRefused("not NaN", () -> job().minScore("b", Double.NaN));
    assertRefused("not -1", () -> job().maxDegree(-1));
  }

  private static void assertRefused(String words, Executable call) {
    assertThat(assertThrows(IllegalArgumentException.class, call))
        .hasMessageThat()
        .contains(words);
  }
}
