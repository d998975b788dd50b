package dev.solvekit.spark;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class GroupsJobTest {
  private static final String DONE = "0 solvekit-spark: done; distributed rounds: 0\n";

  private final SparkSession spark = LocalSpark.session();

  @TempDir
  Path folder;

  /** Returns the status and standard error. An {@code @} stands for the test's folder. */
  private String run(String commandLine) {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    String[] arguments = Splitter.on(' ')
        .splitToStream(commandLine + " --scratch @/scratch")
        .map(word -> word.replace("@", folder.toString()))
        .toArray(String[]::new);
    int status = GroupsJob.run(new PrintStream(err, true, UTF_8), arguments);
    return status + " " + err.toString(UTF_8).replace(folder.toString(), "@");
  }

  private String runOnCsv(String text, String options) throws IOException {
    Files.writeString(folder.resolve("in.csv"), text);
    return run("@/in.csv --from csv -o @/out " + options);
  }

  private String csvOutput() throws IOException {
    try (Stream<Path> files = Files.list(folder.resolve("out"))) {
      return Files.readString(
          files.filter(file -> file.toString().endsWith(".csv")).findAny().orElseThrow());
    }
  }

  @Test
  void csv_givesTheRowsOfTheLocalCommand() throws IOException {
    String text =
        "\uFEFFscore;from;to\r\n1; \"Kim, J\" ;\"say \"\"hi\"\"\"\r\n\r\n2;김\u00A0;null\r\n3;\"two\r\nlines\";김\r\n";
    assertThat(runOnCsv(
            text, "--header --separator semicolon --columns from,3 --null NULL --multiline"))
        .isEqualTo(DONE);
    assertThat(csvOutput()).isEqualTo("""
        name,group,size
        "Kim, J","Kim, J",2
        "say ""hi""\","Kim, J",2
        김,"two
        lines",2
        "two
        lines","two
        lines",2
        """);
    assertThat(folder.resolve("scratch").toFile().list()).isEmpty();
  }

  @Test
  void parquet_inAndOut() {
    spark.sql("select 5L as a, 3L as b").write().parquet(folder + "/in");
    assertThat(run("@/in --from parquet -o @/out")).isEqualTo(DONE);
    assertThat(spark.read().parquet(folder + "/out").collectAsList())
        .containsExactly(RowFactory.create(5L, 3L, 2L), RowFactory.create(3L, 3L, 2L));
  }

  @Test
  void output_isReplacedOnlyWhenToldTo_andNeverIfItHoldsTheInput() throws IOException {
    assertThat(runOnCsv("a,b\n", "--no-header")).isEqualTo(DONE);
    assertThat(runOnCsv("c,NULL\n", "--no-header --no-nulls"))
        .isEqualTo("2 solvekit-spark: @/out exists; say --overwrite to replace it\n");
    assertThat(csvOutput()).isEqualTo("name,group,size\na,a,2\nb,a,2\n");
    assertThat(runOnCsv("c,NULL\n", "--no-header --no-nulls --overwrite")).isEqualTo(DONE);
    assertThat(csvOutput()).isEqualTo("name,group,size\nc,NULL,2\nNULL,NULL,2\n");
    assertThat(run("@/in.csv --from csv --no-header -o @ --overwrite"))
        .isEqualTo("2 solvekit-spark: @/in.csv lies in the output @\n");
  }

  @Test
  void csvThatSparkWouldMisread_isRefused() throws IOException {
    assertRefused(runOnCsv("a,b\n", "--to parquet"), "needs either --header or --no-header");
    assertRefused(runOnCsv("a,NULL\n", "--no-header"), "'NULL' may be a missing value or a name");
    assertRefused(
        runOnCsv("a,\"b\nc,d\"\n", "--no-header"), "a quote is left open (say --multiline");
    assertRefused(runOnCsv("a,\"b\nc,d\n", "--no-header --multiline"), "a quote is left open");
    assertRefused(runOnCsv("a,b\nKim, J,c\n", "--no-header"), "Kim, J,c");
    assertRefused(runOnCsv("a,b,c\nKim, J,c,d\n", "--no-header --columns 1,2"), "Kim, J,c,d");
    assertRefused(runOnCsv("a,b,c\n", "--header"), "--columns A,B from [a, b, c]");
    assertRefused(runOnCsv("a;b\n", "--header"), "or name the --separator");
    assertRefused(run("@/none --from parquet -o @/out"), "does not exist");
    Files.write(folder.resolve("in.csv"), List.of("é,b", "è,c"), ISO_8859_1);
    assertRefused(run("@/in.csv --from csv --no-header -o @/out"), "expected UTF-8 text");
  }

  private void assertRefused(String ending, String cause) {
    assertThat(ending).matches("2 solvekit-spark: [^\n]*\n");
    assertThat(ending).contains(cause);
    assertThat(Files.exists(folder.resolve("out"))).isFalse();
  }
}
