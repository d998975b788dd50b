package dev.solvekit.spark;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How the job reads, beyond the cases that it shares with the command. */
final class GroupsJobTest {
  private static final String DONE = "done; distributed rounds: 0\n";

  private final SparkSession spark = LocalSpark.session();
  private JobFolder folder;

  @BeforeEach
  void makeFolder(@TempDir Path root) {
    folder = new JobFolder(root);
  }

  private void writeParquet(String name, String query) {
    spark.sql(query).write().parquet(folder.root() + "/" + name);
  }

  @Test
  void csv_withLineBreaksInNames_andDoubtfulNames() throws IOException {
    folder.write("in.csv", "from,to\r\n\"two\r\nlines\",NA\r\n7.0,NA\r\n");
    assertThat(folder.run("@/in.csv --from csv --header --multiline --to parquet -o @/out"))
        .isEqualTo("""
            0 warning: 'NA' is read as a name, in 2 fields; if it is a missing value, say --null 'NA'
            warning: a name is written like 12.0, in 1 field; --integers makes that one name with 12
            done; distributed rounds: 0
            files 1, rows 2, names 3, groups 1
            """);
    assertThat(spark.read().parquet(folder.root() + "/out").collectAsList())
        .contains(RowFactory.create("two\nlines", "7.0", 3L));
    folder.write("in.csv", "a,\"b\nc,d\n");
    folder.assertRefused(
        "@/in.csv --from csv --no-header --multiline -o @/new", ":1: a quote is left open");
    folder.assertRefused("@/in.csv --from csv -o @/new", "needs either --header or --no-header");
  }

  @Test
  void csv_cutIntoSplits_orCompressed_losesNoRow() throws IOException {
    String chain = IntStream.range(0, 100)
        .mapToObj(i -> i + "," + (i + 1) + "\r\n")
        .collect(joining("", "from,to\r\n", ""));
    folder.write("in/plain.csv", chain);
    Path zipped = folder.root().resolve("in/zipped.csv.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(zipped))) {
      out.write(chain.getBytes(UTF_8));
    }
    spark.conf().set("spark.sql.files.maxPartitionBytes", 199);
    try {
      assertThat(folder.run("@/in --from csv --header -o @/out"))
          .isEqualTo("0 " + DONE + "files 2, rows 200, names 101, groups 1\n");
      folder.write("in/plain.csv", chain + "a,b,c\r\n");
      folder.assertRefused("@/in --from csv --header -o @/new", "after byte 597: expected 2");
    } finally {
      spark.conf().unset("spark.sql.files.maxPartitionBytes");
    }
    Files.write(zipped, Arrays.copyOf(Files.readAllBytes(zipped), 100));
    folder.assertRefused("@/in/*.gz --from csv --header -o @/new", "is cut short");
  }

  @Test
  void partitionFolders_addAColumn_andKeepTheirSpelling() throws IOException {
    folder.write("csv/id=007/a.csv", "mail\nann\n");
    folder.write("csv/id=a%3Ab/a.csv", "mail\nbo\n");
    assertThat(folder.run("@/csv --from csv --header -o @/out")).startsWith("0 ");
    assertThat(folder.rowsIn("out")).isEqualTo("007,007,2 a:b,a:b,2 ann,007,2 bo,a:b,2");
    writeParquet("p[1]/id=007", "select 'ann' as mail");
    writeParquet("p[1]/id=7", "select 'bo' as mail");
    assertThat(folder.run("@/p[1] --from parquet --to csv -o @/out --overwrite"))
        .startsWith("0 ");
    assertThat(folder.rowsIn("out")).isEqualTo("007,007,2 7,7,2 ann,007,2 bo,7,2");
  }

  @Test
  void parquet_keepsItsTypes_andTakesNullTokens() {
    writeParquet("in/a", "select * from values (5L, 3L), (3L, 0L), (7L, 0L) as t(a, b)");
    writeParquet("in/b", "select 'x' as note, 8 as B, 5 as a");
    assertThat(folder.run("@/in/* --from parquet --null 0 -o @/out"))
        .isEqualTo("0 " + DONE + "files 3, rows 4, names 4, groups 2\n");
    assertThat(spark.read().parquet(folder.root() + "/out").collectAsList())
        .containsExactly(
            RowFactory.create(5L, 3L, 3L),
            RowFactory.create(3L, 3L, 3L),
            RowFactory.create(8L, 3L, 3L),
            RowFactory.create(7L, 7L, 1L));
  }

  @Test
  void parquet_ofOtherColumns_isRefusedByName() throws IOException {
    writeParquet("in/a", "select 'oak' as a, 'elm' as b");
    writeParquet("in/b", "select 'elm' as x, 1.5 as y");
    folder.write("cut.parquet", "PAR1 and no more");
    folder.assertRefused("@/in/* --from parquet -o @/out", "parquet: expected one column 'a'");
    folder.assertRefused("@/in/b --from parquet -o @/out", "parquet: column 'y' must hold");
    folder.assertRefused(
        "@/cut.parquet --from parquet -o @/out", "@/cut.parquet: expected a whole");
  }

  @Test
  void earlierOutput_isReadInEitherFormat() throws IOException {
    writeParquet("old", "select 7L as name, 5L as group, 2L as size");
    folder.write("new.csv", "7,007\n");
    assertThat(folder.run("@/old @/new.csv --from csv --no-header -o @/out")).startsWith("0 ");
    assertThat(folder.rowsIn("out")).isEqualTo("007,007,3 5,007,3 7,007,3");
  }
}
