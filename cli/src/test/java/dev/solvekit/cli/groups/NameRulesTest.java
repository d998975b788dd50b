package dev.solvekit.cli.groups;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.cli.groups.GroupsRuns.assertRefused;
import static dev.solvekit.cli.groups.GroupsRuns.assertRows;
import static dev.solvekit.cli.groups.GroupsRuns.groups;

import dev.solvekit.cli.Run;
import java.util.List;
import org.junit.jupiter.api.Test;

final class NameRulesTest {
  private static final String ONE_GAP = "1 row had an empty or missing name and joined nothing";

  @Test
  void names_areComparedExactly_andLabelledInUtf8Order() {
    assertRows("", "007,x\n7,X\n😀,Ａ\n", "007,007,2\nx,007,2\n7,7,2\nX,7,2\n😀,Ａ,2\nＡ,Ａ,2\n");
  }

  @Test
  void emptyField_joinsNothing() {
    assertRows(
        "",
        "a,\n,b\n,\n",
        "a,a,1\nb,b,1\n",
        "2 rows had an empty or missing name and joined nothing");
    assertRows("--columns 1,2", ",,x\n", "", ONE_GAP);
  }

  @Test
  void nullTokens_areRefusedUntilDeclared() {
    for (String token : List.of("NULL", "null", "\\N", "n/a", "#N/A")) {
      String problem =
          "1:3: '" + token + "' may be a missing value or a name; say which with --null '" + token
              + "' or --no-nulls";
      assertRefused("", "a,\"" + token + "\"\n", problem);
      assertRefused("--null other", "a," + token + "\n", problem);
      assertRows("--null " + token, "a," + token + "\n", "a,a,1\n", ONE_GAP);
      assertThat(groups("--no-nulls --summary", "a," + token).out()).startsWith("names 2\n");
    }
    assertRows("--null NULL", "a,Null\n", "a,a,1\n", ONE_GAP);
    assertRows("--null NULL --no-nulls", "NULL,Null\n", "Null,Null,1\n", ONE_GAP);
    assertRows("--null NA", "NA,Na\n", "Na,Na,1\n", ONE_GAP);
  }

  @Test
  void fold_ignoresCaseAndForm() {
    assertRows("--fold", "José,A\nJOSE\u0301,b\n", "josé,a,3\na,a,3\nb,a,3\n");
    assertThat(NameRules.fold("Straße STRAẞE")).isEqualTo("strasse strasse");
    assertThat(NameRules.fold("ΟΔΟΣ οδος ǅ")).isEqualTo("οδοσ οδοσ ǆ");
    assertThat(NameRules.fold("\u1100\u1175\u11B7")).isEqualTo("김");
    assertThat(NameRules.fold("ılık x²")).isEqualTo("ılık x²");
  }

  @Test
  void fold_ofAnyFoldedLetter_changesNothing() {
    for (int c = 0x80; c < 0x2200; c++) {
      String once = NameRules.fold(Character.toString(c));
      assertThat(NameRules.fold(once)).isEqualTo(once);
    }
  }

  @Test
  void prefixes_keepTwoIdSpacesApart() {
    assertRows(
        "--prefixes lead:,contact:",
        "1,2\n2,\n",
        "lead:1,contact:2,2\ncontact:2,contact:2,2\nlead:2,lead:2,1\n",
        ONE_GAP);
    for (String overlapping : List.of("id,id2", "x,", "x", "A,a")) {
      assertThat(groups("--fold --prefixes " + overlapping, ""))
          .isEqualTo(Run.refusing("solvekit: --prefixes must be two, neither of which starts with"
              + " the other, such as lead:,contact: and not '" + overlapping + "'"));
    }
  }

  @Test
  void idsThatASpreadsheetRounded_drawOneWarning() {
    assertThat(groups("", "a,b\nc,1.23457E+15\nd,1.23457E+15\n").err())
        .isEqualTo("<stdin>: warning: line 2 has '1.23457E+15'; if a spreadsheet rounded the ids,"
            + " different ones are now one name\n");
  }
}
