package dev.solvekit.cli.groups.read;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.cli.groups.GroupsRuns.CLEAN;
import static dev.solvekit.cli.groups.GroupsRuns.assertClean;
import static dev.solvekit.cli.groups.GroupsRuns.assertRefused;
import static dev.solvekit.cli.groups.GroupsRuns.assertRows;
import static dev.solvekit.cli.groups.GroupsRuns.groups;
import static dev.solvekit.cli.groups.GroupsRuns.headerNote;

import dev.solvekit.cli.Run;
import java.util.List;
import org.junit.jupiter.api.Test;

final class DetectionTest {
  private static final String HEADER_OR_PAIR =
      " may be column names or a pair; say which with --header or --no-header";

  @Test
  void twoSeparatorsThatFit_areAsked() {
    String both = "1:1: the rows can be split at each comma or at each semicolon; say which with"
        + " --separator comma or --separator semicolon";
    assertRefused("", "Kim, A;Lee, B\n", both);
    assertRefused("", "Report, May\nKim, A;x\nLee, B;y\n", both);
    assertRows("--separator semicolon", "Kim, A;x\n", "\"Kim, A\",\"Kim, A\",2\nx,\"Kim, A\",2\n");
    assertRefused(
        "",
        "Ann Lee\t\n",
        "1:1: the rows can be split at each tab or at each space; say which with --separator tab or"
            + " --separator space");
  }

  @Test
  void aMarkInsideSomeNames_isNoSeparator() {
    assertRows("", "a;b\nb;c,d\n", "a,a,3\nb,a,3\n\"c,d\",a,3\n");
    assertRows("", "Ann Lee,Bo\n", "Ann Lee,Ann Lee,2\nBo,Ann Lee,2\n");
    assertRows(
        "", "from;to\na,1;a,1\na,1;a,1\n", "\"a,1\",\"a,1\",1\n", headerNote(1, "'from', 'to'"));
  }

  @Test
  void otherSeparators_mustBeNamed() {
    assertRefused(
        "",
        "bo|ann\n",
        "1:1: expected two names, found 1 field ('bo|ann'); add the second column, or name the separator with --separator");
    assertThat(groups("", "Bo\nAnn Lee\nCy\n").err()).contains("add the second column");
    assertClean("--separator |", "bo|ann\nbo|cy\n");
    assertClean("--separator \\t", "bo\tann\nbo\tcy\n");
    assertClean("--separator space", "bo\tann\nbo cy\n");
  }

  @Test
  void columnNames_areToldFromValues() {
    for (String name : List.of(
        "source", "TO", "id1", "left_id", "Customer No.", "userB", "SourceID", "E-mail", "고객 번호")) {
      assertThat(List.of(name, ColumnNames.looksLikeOne(name))).contains(true);
    }
    for (String value :
        List.of("a", "e", "1", "id3", "user12", "Left Bank", "id@x.org", "Fred", "")) {
      assertThat(List.of(value, ColumnNames.looksLikeOne(value))).contains(false);
    }
  }

  @Test
  void header_isDetectedAndTold() {
    assertClean("", "id1,id2\n" + CLEAN, headerNote(1, "'id1', 'id2'"));
    assertClean("--header", "Kunde,Konto\n" + CLEAN);
    assertRows("--no-header", "from,to\n", "from,from,2\nto,from,2\n");
    assertRows("", "from,to\n", "", headerNote(1, "'from', 'to'"));
    assertClean(
        "",
        "from,to\nbo,ann\n\uFEFFfrom,to\nbo,cy\n",
        headerNote(1, "'from', 'to'"),
        "passed over 1 repeated header");
  }

  @Test
  void firstRowWithTwoReadings_isAsked() {
    assertRefused(
        "", "user1,user2\nuser2,user3\n", "1:1: this row ('user1', 'user2')" + HEADER_OR_PAIR);
    assertRefused(
        "", "Kunde,Konto\n1,2\n3,4\n5,a@b\n", "1:1: this row ('Kunde', 'Konto')" + HEADER_OR_PAIR);
    assertThat(groups("--summary", "user0,user1\nuser1,user2\n"))
        .isEqualTo(Run.answering("names 3\ngroups 1\nlargest 3\n"));
  }

  @Test
  void titleAboveAHeader_isPassedOverAndTold() {
    for (String title : List.of("May matches\n\n", "May matches,\n,\n")) {
      assertClean(
          "",
          title + "from,to\n" + CLEAN,
          "line 1 ('May matches') is taken for a title",
          headerNote(3, "'from', 'to'"));
    }
  }

  @Test
  void titleThatCouldBeData_isAsked() {
    String twoCells = "Matches,May\n\nfrom,to\n" + CLEAN;
    assertRefused(
        "",
        twoCells,
        "1:1: line 3 looks like a header, so this row may be a title or a pair; pass over it with"
            + " --skip-lines 2, or keep all with --no-header");
    assertClean("--skip-lines 2", twoCells, headerNote(3, "'from', 'to'"));
    String advice =
        " may be a title or a comment; pass over it with --skip-lines 1, or keep it with --no-header";
    assertRefused("", "May matches,\n,\n" + CLEAN, "1:1: this row ('May matches')" + advice);
    String skip = "; if this is a title, pass over it with --skip-lines 1";
    assertRefused(
        "",
        "Matches\n" + CLEAN,
        "1:1: expected 2 fields with a comma between as below, found 1 field ('Matches')" + skip);
    assertRefused(
        "",
        "Matches,of,May\n" + CLEAN,
        "1:1: expected 2 fields with a comma between as below, found 3 fields ('Matches', 'of', 'May')"
            + skip);
  }

  @Test
  void commentsAtTheTop_areAskedWithTheirNumberOfLines() {
    String advice = " may be a comment or a preamble; pass over that with --skip-lines ";
    for (String mark : List.of("#", "%", "//")) {
      String input = mark + " edges\nbo ann\nbo cy\n";
      assertRefused("", input, "1:1: line 1" + advice + "1, or keep all with --no-header");
      assertClean("--skip-lines 1", input);
      assertThat(groups("--no-header", input).out()).contains("\nedges," + mark + ",2\n");
    }
    for (String comments : List.of(
        "# Paths, by \"foot\n# Nodes: 3 Edges: 2\n# From\tTo\n",
        "% sym weighted\n\n% 2 3 3\n",
        "# source target\n#\n#\n",
        "%%MatrixMarket matrix coordinate pattern general\n% huts\n3 3 2\n")) {
      for (String options : List.of("", "--columns 1,2", "--no-header")) {
        assertRefused(options, comments + "bo ann\nbo cy\n", "1:1: lines 1 to 3" + advice + 3);
        assertClean(options + " --skip-lines 3", comments + "bo ann\nbo cy\n");
      }
    }
    assertThat(groups("", "#Nodes:3\n#Edges:2\n" + CLEAN).err())
        .endsWith("('#Nodes:3'); or lines 1 to 2" + advice + "2\n");
    assertRefused(
        "",
        "#from to\n1 2\n2 3\n3 4\n",
        "1:1: this row ('#from', 'to')" + HEADER_OR_PAIR + "; or line 1" + advice + 1);
  }

  @Test
  void marksThatAreNoComments_areRead() {
    assertRows("", "#java,%20\n", "#java,#java,2\n%20,#java,2\n");
    assertClean("--header", "% share,who\n" + CLEAN);
    assertClean(
        "",
        "# May\nfrom,to\n" + CLEAN,
        "line 1 ('# May') is taken for a title",
        headerNote(2, "'from', 'to'"));
  }

  @Test
  void aCommentAmongTheRows_isNeverReadInSilence() {
    String problem = "the start of 1 row (line 2) may mark a comment or be a name; remove a"
        + " comment, or put the name in quotes";
    assertRows("", "a b\n% end\n", "a,a,2\nb,a,2\n%,%,2\nend,%,2\n", "warning: " + problem);
    assertRefused("--strict", "a b\n% end\n", "2:1: " + problem);
    assertRows("--strict", "a b\n\"%\" end\n", "a,a,2\nb,a,2\n%,%,2\nend,%,2\n");
    assertRefused(
        "",
        "a b\n# part two\n",
        "2:1: expected a row like the others, found what may be a comment; remove it");
  }

  @Test
  void moreColumns_mustBeChosen() {
    String table = "score,Friend,Pal\n1,bo,ann\n,bo,cy\n";
    String listed = "1 'score', 2 'Friend', 3 'Pal'";
    assertRefused(
        "", table, "1:1: found 3 columns; choose those with names by --columns A,B from " + listed);
    assertClean("--columns friend,Pal", table);
    assertClean("--columns 2,3 --header", table);
    assertClean("--columns 3,1", "ann,0.9,bo\ncy,0.8,bo\n");
    assertRefused(
        "--columns Friend,foe",
        table,
        "1:1: --columns: expected one column 'foe', found none among " + listed);
    assertRefused(
        "--columns 1,4",
        table,
        "1:1: --columns: expected one column '4', found none among " + listed);
    assertRefused("--columns 2,Friend", table, "1:1: --columns names column 2 twice");
    assertRefused(
        "--columns x,y",
        "x,y,y\n",
        "1:1: --columns: expected one column 'y', found 2 among 1 'x', 2 'y', 3 'y'");
    assertRefused(
        "--columns Friend,Pal",
        table + "1,Kim, J,\n",
        "4:10: expected 3 fields with a comma between, found 4; put quotes around a name that has a comma in it");
  }
}
