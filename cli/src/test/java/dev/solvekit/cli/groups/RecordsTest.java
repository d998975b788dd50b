package dev.solvekit.cli.groups;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.cli.groups.GroupsRuns.HEADER;
import static dev.solvekit.cli.groups.GroupsRuns.assertRefused;
import static dev.solvekit.cli.groups.GroupsRuns.assertRows;
import static dev.solvekit.cli.groups.GroupsRuns.groups;
import static java.util.stream.Collectors.joining;

import dev.solvekit.cli.Run;
import dev.solvekit.testing.OutsideData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class RecordsTest {
  private static final String PEOPLE = "id,home,work\nc,1,2\nb,1,3\n\na,2,3\nd,4,5\ne,5,6\n";
  private static final String BY_ID = "--id id --columns home,work ";
  private static final String STAR = "hub,a\nb,hub\nhub,b\nhub,c\nc,d\n";

  @Test
  void columns_areOneSpaceUnlessThereIsAnId() {
    assertThat(groups("--columns id,home,work --summary", PEOPLE).out())
        .isEqualTo("names 11\ngroups 2\nlargest 6\n");
    assertRows(BY_ID, PEOPLE, "c,a,3\nb,a,3\na,a,3\nd,d,1\ne,e,1\n");
    assertRows("--id id --columns id,home,work", PEOPLE, "c,a,3\nb,a,3\na,a,3\nd,d,1\ne,e,1\n");
    assertRows(BY_ID + "--prefixes p:,p:", PEOPLE, "c,a,3\nb,a,3\na,a,3\nd,d,2\ne,d,2\n");
    assertRows("--columns home", PEOPLE, "1,1,1\n2,2,1\n4,4,1\n5,5,1\n");
    assertRows("--columns 1", "a\nb\n", "a,a,1\nb,b,1\n");
    assertRows("--id 2", "x,b\nx,a\n", "b,a,2\na,a,2\n");
  }

  @Test
  void aRowWithoutItsId_stillLinks() {
    assertRows(
        "--id 1 --columns 2,3",
        "a,x,\n,x,y\nb,,y\n",
        "a,a,2\nb,a,2\n",
        "3 rows had an empty or missing name, which joined nothing");
  }

  @Test
  void aRowThatScoresLess_joinsNothing() {
    String options = "--score 3 --min-score 0.5 ";
    assertRows(
        options + "--null NA --separator ;",
        "a;b;0,5\nb;c;4.9e-1\nc;d;NA\nd;e;inf\n",
        "a,a,2\nb,a,2\nc,c,1\nd,d,2\ne,d,2\n",
        "1 row had no score and joined nothing");
    String expected = "expected a score such as 0.9, found ";
    assertRefused(
        options,
        "a,b,p\n",
        "1:5: " + expected + "'p'; if this row names the columns, say --header");
    for (String text : new String[] {"NaN", "1f", "1,234", "1.2.3"}) {
      assertRefused(
          options + "--separator ;",
          "a;b;1\na;c;" + text,
          "2:5: " + expected
              + "'%s'; if that is a missing value, say --null '%<s'".formatted(text));
    }
  }

  @Test
  void hubs_areListedAndCanBeIgnored() {
    assertThat(groups("--hubs 2", STAR)).isEqualTo(Run.answering("name,degree\nhub,3\nc,2\n"));
    String apart = HEADER + "hub,hub,1\na,a,1\nb,b,1\nc,c,2\nd,c,2\n";
    assertThat(groups("--fold --ignore HUB", STAR)).isEqualTo(Run.answering(apart));
    assertThat(groups("--max-degree 2", STAR))
        .isEqualTo(new Run(
            0, apart, "solvekit: 'hub' has degree 3, over --max-degree, and joins nothing\n"));
    assertThat(groups("--ignore hob", STAR).err())
        .isEqualTo("solvekit: warning: --ignore 'hob' is in no row\n");
    assertThat(groups("--prefixes l,r --ignore hub --summary", STAR).out()).endsWith("largest 2\n");
    assertThat(groups("--prefixes l,r --ignore rhub --summary", STAR).out())
        .endsWith("largest 4\n");
    assertThat(groups(BY_ID + "--hubs 1", PEOPLE))
        .isEqualTo(new Run(0, "name,degree\n1,4\n", "solvekit: in column home: '1'\n"));
  }

  @Test
  void aGroupOutOfAllProportion_drawsAWarning() {
    String star = IntStream.range(1, 50).mapToObj(i -> "hub,n" + i + "\n").collect(joining());
    assertThat(groups("--summary", star + "a,b\n").err())
        .isEqualTo("solvekit: warning: the largest group has 50 names, and the next 2; one shared"
            + " value may chain strangers together, and --hubs 10 shows the likeliest\n");
    assertThat(
            groups("--summary", star + "abcdefghij".replaceAll("\\w", "x,$0\n")).err())
        .isEmpty();
  }

  @Test
  void why_printsTheRowsWithTheirPlaces(@TempDir Path folder) throws IOException {
    assertThat(groups(BY_ID + "--why c a", PEOPLE))
        .isEqualTo(Run.answering("<stdin>:2: c,1,2\n<stdin>:3: b,1,3\n<stdin>:5: a,2,3\n"));
    assertThat(groups(BY_ID + "--why c e", PEOPLE)).isEqualTo(Run.answering("not connected\n"));
    assertThat(groups(BY_ID + "--why c c", PEOPLE)).isEqualTo(Run.answering(""));
    assertThat(groups(BY_ID + "--why c z", PEOPLE))
        .isEqualTo(new Run(0, "not connected\n", "solvekit: warning: 'z' is in no row\n"));
    assertThat(groups(BY_ID + "--why c 2", PEOPLE))
        .isEqualTo(Run.refusing("solvekit: --why: '2' may be '2' in column home or '2' in column"
            + " work; give it with its prefix from --prefixes"));

    Path earlier = Files.writeString(folder.resolve("old"), HEADER + "a,a,2\nb,a,2\n");
    assertThat(groups(earlier + " - --why d a", "b,\"c\n,c\"\nd,\"c\n,c\"\n").out())
        .isEqualTo("<stdin>:3: d,\"c ,c\"\n<stdin>:1: b,\"c ,c\"\n" + earlier + ":3: b,a\n");
  }

  @Test
  void keptLabels_surviveWhenTheOutputReplacesItsInput(@TempDir Path folder) throws IOException {
    Path ids = Files.writeString(folder.resolve("ids"), HEADER + "m,m,1\nx,x,2\ny,x,2\nq,q,1\n");
    Path changes = folder.resolve("changes");
    String options = ids + " - --keep-labels --changes " + changes + " --output ";

    assertThat(groups(options + changes, "").status()).isEqualTo(2);
    assertThat(groups(options + ids, "m,y\na,q\n")).isEqualTo(Run.answering(""));
    assertThat(Files.readString(ids)).isEqualTo(HEADER + "m,x,3\nx,x,3\ny,x,3\nq,q,2\na,q,2\n");
    assertThat(Files.readString(changes)).isEqualTo("old,new\nm,x\n");
    assertThat(groups("--keep-labels", "a,b").err()).contains("found no earlier output");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      --score 3                 | --score COLUMN and --min-score X need each other
      --min-score 1             | --score COLUMN and --min-score X need each other
      --score 3 --min-score NaN | --min-score must be a number, not NaN
      --changes x               | --changes needs --keep-labels
      --hubs 1 --why a b        | give only one of --summary, --hubs and --why
      --hubs -1                 | --hubs must be 0 or more, not -1
      --max-degree -1           | --max-degree must be 0 or more, not -1
      """)
  void badOptions_areNamed(String options, String problem) {
    assertThat(groups(options, "")).isEqualTo(Run.refusing("solvekit: " + problem));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      fake_1000      | unique_id | cluster                            | 251  | 7    | 43
      fake_1000      | unique_id | email                              | 635  | 6    | 467
      fake_1000      | unique_id | email,dob                          | 395  | 9    | 200
      fake_1000      | unique_id | email,dob,surname                  | 207  | 49   | 93
      fake_1000      | unique_id | email,city                         | 230  | 256  | 174
      febrl-dataset3 | rec_id    | soc_sec_id                         | 2291 | 6    | 1164
      febrl-dataset3 | rec_id    | soc_sec_id,date_of_birth           | 1970 | 12   | 830
      febrl-dataset3 | rec_id    | soc_sec_id,date_of_birth,address_1 | 1319 | 36   | 402
      febrl-dataset3 | rec_id    | soc_sec_id,state                   | 28   | 4951 | 17
      """)
  void publicRecords_giveTheKnownGroups(
      String file, String id, String columns, int groups, int largest, int alone) {
    Path path = OutsideData.path("records/" + file + ".csv");
    Run run = Run.of(new byte[0], "groups", path.toString(), "--id", id, "--columns", columns);

    assertThat(groups("--summary", run.out()).out())
        .endsWith("groups " + groups + "\nlargest " + largest + "\n");
    assertThat(run.out().lines().filter(row -> row.endsWith(",1")).count()).isEqualTo(alone);
    assertThat(run.err().contains("--hubs")).isEqualTo(largest > 100);
  }
}
