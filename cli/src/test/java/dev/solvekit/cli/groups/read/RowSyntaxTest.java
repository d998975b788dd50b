package dev.solvekit.cli.groups.read;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.cli.groups.GroupsRuns.CLEAN;
import static dev.solvekit.cli.groups.GroupsRuns.HEADER;
import static dev.solvekit.cli.groups.GroupsRuns.assertClean;
import static dev.solvekit.cli.groups.GroupsRuns.assertRefused;
import static dev.solvekit.cli.groups.GroupsRuns.assertRows;
import static dev.solvekit.cli.groups.GroupsRuns.groups;

import dev.solvekit.cli.Run;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;

final class RowSyntaxTest {
  @Test
  void ordinaryFiles_readAsTheCleanOne() {
    for (String input : List.of(
        CLEAN,
        "bo;ann\r\nbo;cy",
        "bo\tann\rbo\tcy\r",
        "  bo   ann \nbo\u00A0cy\n",
        "bo ann\t\nbo cy\n",
        "bo\tann\t\nbo\tcy\n",
        "\uFEFF\n\n bo ,\u00A0ann\u3000\n,\n \t\n\"\",\"\"\nbo, cy\t\n\n",
        "\"bo\" , \" ann\n\"\n\"bo\",cy\n",
        "\"bo\" \"ann\"\nbo \"cy\"\n",
        "\u00A0\"bo\"\u3000,\u200B\"ann\"\nbo,cy\n",
        "\"bo\"\u00A0 \"ann\"\nbo cy\n",
        "bo,ann,,\nbo,cy,,\n",
        "sep=|\nbo|ann\nbo|cy\n")) {
      assertClean("", input);
    }
  }

  @Test
  void quotedNames_keepCommasQuotesAndLineBreaks() {
    assertRows(
        "",
        "\"Kim, J\",\"say \"\"hi\"\"\"\r\n\"two\r\nlines\",5\" disk\r\n\"two\nlines\",김민준\r\n",
        """
        "Kim, J","Kim, J",2
        "say ""hi""\","Kim, J",2
        "two
        lines","5"" disk",3
        "5"" disk","5"" disk",3
        김민준,"5"" disk",3
        """);
  }

  @Test
  void blanksInsideAName_stayAsTheyAre() {
    assertRows(
        "--separator space",
        "\"a\tb\u00A0\"\"\" c\n",
        "\"a\tb\u00A0\"\"\",\"a\tb\u00A0\"\"\",2\nc,\"a\tb\u00A0\"\"\",2\n");
    assertRefused(
        "",
        "a,b\n \"😀\"\"\" ,\u00A0 NULL\n",
        "2:11: 'NULL' may be a missing value or a name; say which with --null 'NULL' or --no-nulls");
  }

  @Test
  void quoteLeftOpen_isNamedWhereItOpens() {
    String open = "this quote is left open: expected a closing quote";
    assertRefused("", "a,\"b\nc,d\n", "1:3: " + open);
    assertRefused("", "\"a\r\nb\",c\r\né,\"d\nc,d\n", "3:3: " + open);
    assertRefused(
        "",
        "a,b\nc,\"d\ne,\"f\"\n",
        "2:3: this quote is left open, or one inside the field is not doubled: expected the field"
            + " to end after the next quote, found more text at line 3, column 4");
  }

  @Test
  void rowWithAFieldTooManyOrTooFew_isRefused() {
    String many = "expected 2 fields with a comma between, found 3; put quotes around a name that"
        + " has a comma in it";
    assertRefused("", "a,b\nKim, J,c\n", "2:8: " + many);
    assertRefused("", "a,b\nKim, J,\n", "2:8: " + many);
    assertRefused(
        "",
        "Ann Lee,Bo\nCy Young\n",
        "2:9: expected 2 fields with a comma between, found 1; the row is cut short, or has another"
            + " separator");
    assertRefused(
        "",
        "a\tb\nc\td\te\n",
        "2:5: expected 2 fields with a tab between, found 3; put quotes around a name that has a tab"
            + " in it");
    assertRefused(
        "",
        "a,b,\n".repeat(200) + "a,b,c\n",
        "201:5: found a third column; choose those with names by --columns A,B");
  }

  @Test
  void rowsAcrossTheBuffersEdge_readTheSameAtEveryOffset() {
    String rows = "\"x\"\"y\"\u3000,é\r\n\"p\r\nq\",é\r\n";
    for (int padding = 0; padding < 32; padding++) {
      String input = " ".repeat(65_500 + padding) + "é,é\r\n" + rows;
      assertRows("", input, "é,\"p\nq\",3\n\"x\"\"y\",\"p\nq\",3\n\"p\nq\",\"p\nq\",3\n");
      assertThat(groups("", input + "\"").err()).startsWith("<stdin>:5:1: this quote is left open");
    }
  }

  @Test
  void rowsBeyondTheSample_readTheSameAtEveryOffsetAndWithEveryLineEnd() {
    for (String end : List.of("\r\n", "\r", "\n")) {
      String rows = (" \"x\"\"😀\"\u3000,\"p" + end + "q\"" + end + end).repeat(4000);
      for (int padding = 0; padding < 20; padding++) {
        String input = " ".repeat(padding) + rows;
        assertRows("", input, "\"x\"\"😀\",\"p\nq\",2\n\"p\nq\",\"p\nq\",2\n");
        assertThat(groups("", input + "é,\0").err()).startsWith("<stdin>:12001:3: expected text");
      }
    }
  }

  @Test
  void limits_areNamed() {
    String longName = "x".repeat(300_000);
    assertRows("", "a," + longName, "a,a,2\n" + longName + ",a,2\n");
    assertRefused(
        "", "x".repeat(Lines.MAX_ROW_CHARS + 1), "1:1: this row is past the limit of 16 MB");
    assertRefused(
        "",
        CLEAN.repeat(100) + "x".repeat(Lines.MAX_ROW_CHARS + 100_000),
        "201:1: this row is past the limit of 16 MB");
    assertRefused(
        "", "a,b\n" + ",".repeat(65_536), "2:65537: this row is past the limit of 65536 fields");
  }

  @Test
  void otherEncodings_areReadWhenNamedOrMarked_andRefusedOtherwise() {
    String input = "a,b\nb,김민준\n";
    Run expected = Run.answering(HEADER + "a,a,3\nb,a,3\n김민준,a,3\n");
    byte[] korean = input.getBytes(Charset.forName("ms949"));
    assertThat(Run.of(korean, "groups", "--encoding", "cp949")).isEqualTo(expected);
    assertThat(Run.of(input.getBytes(Charset.forName("UTF-16")), "groups", "--encoding", "cp949"))
        .isEqualTo(expected);
    assertThat(Run.of(korean, "groups"))
        .isEqualTo(Run.refusing("<stdin>:2:3: expected UTF-8 text, found bytes of another encoding;"
            + " name the encoding with --encoding"));
    assertThat(Run.of(input.getBytes(Charset.forName("UTF-16LE")), "groups"))
        .isEqualTo(Run.refusing("<stdin>:1:2: expected text, found a NUL byte; UTF-16 needs its"
            + " byte-order mark; name the encoding with --encoding"));
  }
}
