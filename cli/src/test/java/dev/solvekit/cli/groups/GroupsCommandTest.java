package dev.solvekit.cli.groups;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.cli.groups.GroupsRuns.CLEAN;
import static dev.solvekit.cli.groups.GroupsRuns.CLEAN_GROUPS;
import static dev.solvekit.cli.groups.GroupsRuns.HEADER;
import static dev.solvekit.cli.groups.GroupsRuns.assertClean;
import static dev.solvekit.cli.groups.GroupsRuns.assertRefused;
import static dev.solvekit.cli.groups.GroupsRuns.assertRows;
import static dev.solvekit.cli.groups.GroupsRuns.groups;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import dev.solvekit.cli.Main;
import dev.solvekit.cli.Run;
import dev.solvekit.testing.ChildJvm;
import dev.solvekit.testing.OutsideData;
import dev.solvekit.unionfind.StringDisjointSets;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class GroupsCommandTest {
  @Test
  void emptyInput_hasNoGroups() {
    assertRows("", "", "");
    assertThat(groups("--summary", "\n"))
        .isEqualTo(Run.answering("names 0\ngroups 0\nlargest 0\n"));
  }

  @Property(tries = 40)
  void whatFastCsvWrites_givesTheLibrarysGroups(@ForAll("pairs") List<List<String>> pairs)
      throws IOException {
    StringWriter input = new StringWriter();
    StringDisjointSets expected = StringDisjointSets.create();
    try (CsvWriter csv = CsvWriter.builder().fieldSeparator(';').build(input)) {
      csv.writeRecord("from", "to");
      pairs.forEach(csv::writeRecord);
    }
    pairs.forEach(pair -> expected.union(pair.get(0), pair.get(1)));
    String output = groups("", input.toString()).out();
    try (CsvReader<CsvRecord> csv = CsvReader.builder().ofCsvRecord(output)) {
      assertThat(csv.stream().skip(1).map(CsvRecord::getFields).toList())
          .isEqualTo(pairs.stream()
              .flatMap(List::stream)
              .distinct()
              .map(name ->
                  List.of(name, expected.labelOf(name).orElseThrow(), "" + expected.sizeOf(name)))
              .toList());
    }
  }

  @Provide
  Arbitrary<List<List<String>>> pairs() {
    Arbitrary<String> middle = Arbitraries.strings().withChars(",;\t \"\n김").ofMaxLength(2);
    return middle.map(text -> "<" + text + "é").list().ofSize(2).list().ofMaxSize(30);
  }

  @Property(tries = 60)
  void anyBytes_giveGroupsOrOneLineThatNamesThePlace(@ForAll("noise") String noise) {
    Run run = Run.of(noise.getBytes(ISO_8859_1), "groups");
    assertThat(run.status()).isAnyOf(0, 2);
    if (run.status() == 2) {
      assertThat(run.err()).containsMatch("<stdin>:\\d+:\\d+: [^\n]+\n$");
    }
  }

  @Provide
  Arbitrary<String> noise() {
    return Arbitraries.of(
            "a", "id", ",", ";", "\t", " ", "\"", "\n", "\r", "#", "\0", "Â", "\u00A0")
        .list()
        .ofMaxSize(14)
        .map(parts -> String.join("", parts));
  }

  @Test
  void ownOutput_isReadAsSuchWhateverTheOptions(@TempDir Path folder) throws IOException {
    Path yesterday =
        Files.writeString(folder.resolve("old.csv"), HEADER + "l:é,NULL,2\nNULL,NULL,2\nx,x,1\n");
    Run run = Run.of(
        "title\n-;1;é\n".getBytes(ISO_8859_1),
        "groups",
        yesterday.toString(),
        "-",
        "--encoding=latin1",
        "--separator=;",
        "--no-header",
        "--columns=3,2",
        "--prefixes=l:,c:",
        "--null=x",
        "--skip-lines=1");
    assertThat(run)
        .isEqualTo(Run.answering(HEADER + "l:é,NULL,3\nNULL,NULL,3\nx,x,1\nc:1,NULL,3\n"));
    assertRefused("", HEADER + "a,a,\n", "2:5: expected the size of a group, found ''");
    assertRefused("", HEADER + "shirt,tops,XL\n", "2:12: expected the size of a group, found 'XL'");
  }

  @Test
  void forSpreadsheet_guardsFormulas_andIsRefusedAsInput() {
    String output = groups("--for-spreadsheet", "=1+1,@a\n'=1+1,b;=2\n").out();
    assertThat(output).isEqualTo("""
        spreadsheet_name,spreadsheet_group,size
        '=1+1,'=1+1,2
        '@a,'=1+1,2
        ''=1+1,''=1+1,2
        "b;=2",''=1+1,2
        """);
    assertRefused(
        "--columns 1,2 --encoding UTF-16LE",
        output,
        "1:1: this was written with --for-spreadsheet, which changes names; expected the output of"
            + " a run without it");
  }

  @Test
  void manyBatches_giveTheSameOnOneThreadAndTwo() {
    String chain = String.join("\n", chainOf(80_000));
    Run run = groups("--threads 1", chain);
    assertThat(run.out()).endsWith("\nn79999,n0,80001\nn80000,n0,80001\n");
    assertThat(groups("--threads 2", chain)).isEqualTo(run);
  }

  private static List<String> chainOf(int pairs) {
    return IntStream.range(0, pairs).mapToObj(i -> "n" + i + ",n" + (i + 1)).toList();
  }

  @Test
  void limits_stopWithStatus3() {
    assertClean("--max-nodes 2 --timeout 600", CLEAN);
    assertThat(groups("--max-nodes 1", CLEAN))
        .isEqualTo(new Run(3, "", "solvekit: stopped: the nodes of --max-nodes are spent\n"));
    assertThat(groups("--timeout 0", CLEAN))
        .isEqualTo(new Run(3, "", "solvekit: stopped: the time of --timeout is up\n"));
  }

  @Test
  void tooSmallAHeap_saysSoAndLeavesNoFile(@TempDir Path folder) throws IOException {
    Path input = Files.write(folder.resolve("pairs.csv"), chainOf(800_000));
    ChildJvm run =
        ChildJvm.run("16m", Main.class, "groups", input.toString(), "-o", folder + "/out.csv");
    assertThat(run.err())
        .matches("solvekit: stopped: out of memory in a heap of 1\\d MB; [^\n]*\n");
    assertThat(run.status()).isEqualTo(3);
    assertThat(folder.toFile().list()).asList().containsExactly("pairs.csv");
  }

  @Test
  void memory_followsTheNamesAndNotTheRows(@TempDir Path folder) throws IOException {
    OutsideData.assumeExhaustive();
    Path input = Files.writeString(folder.resolve("pairs.csv"), CLEAN.repeat(5_000_000));
    assertThat(ChildJvm.run("16m", Main.class, "groups", input.toString()))
        .isEqualTo(new ChildJvm(0, CLEAN_GROUPS, ""));
  }

  @Test
  void badOptions_areNamed() {
    assertUsage("--header --no-header", "--header and --no-header exclude each other");
    assertUsage("--no-header --columns a,2", "with --no-header, --columns must be numbers");
    assertUsage(
        "--columns 0,1", "--columns takes a column by its name or its number from 1, not '0,1'");
    assertUsage("--threads 0", "--threads must be 1 or more, not 0");
    assertUsage(
        "--encoding x", "--encoding must be one such as windows-1252, cp949 or UTF-16LE, not 'x'");
    assertUsage(
        "--separator ab",
        "--separator must be comma, tab, semicolon, space or one punctuation mark other than a quote, not 'ab'");
  }

  private static void assertUsage(String options, String problem) {
    assertThat(groups(options, CLEAN)).isEqualTo(Run.refusing("solvekit: " + problem));
  }

  @Test
  void airportRoutes_giveTheKnownGroups() {
    String routes = OutsideData.path("edges/airport-routes.tsv").toString();
    Run run = Run.of(new byte[0], "groups", routes);
    assertThat(run.out()).contains("\nTKJ,CKX,2\n");
    assertThat(run.err()).startsWith("solvekit: warning: the largest group has 3397 names");
    assertThat(groups("--summary", run.out()).out())
        .isEqualTo("names 3425\ngroups 8\nlargest 3397\n");
  }
}
