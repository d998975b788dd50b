package dev.solvekit.cli.groups.read;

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
  void nullTokens_takeAnyTextAndEverySpellingOfIt() {
    assertRows("--null=--", "a,--\n", "a,a,1\n", ONE_GAP);
    assertRows("--null -- --null=--fold", "A,--\n", "A,A,1\n", ONE_GAP);
    assertThat(groups("--null --fold", "").status()).isEqualTo(2);
    assertRows("--fold --null Unknown", "a,UNKNOWN\n", "a,a,1\n", ONE_GAP);
    assertRows("--integers --null -1", "a,-1.0\n", "a,a,1\n", ONE_GAP);
  }

  @Test
  void wordsThatMayBeMissingValues_drawAWarningOrWithStrictAnError() {
    for (String token : List.of("NA", "NaN", "nan", "NaT", "None", "<NA>")) {
      String input = "a,%s\nb,c\n%<s,%<s\n".formatted(token);
      String problem =
          "'%s' in 2 rows (lines 1, 3) may be a missing value or a name;".formatted(token)
              + " say which with --null '%s' or --no-nulls".formatted(token);
      String summary = "names 4\ngroups 2\nlargest 2\n";
      assertThat(groups("--summary", input))
          .isEqualTo(new Run(0, summary, "<stdin>: warning: " + problem + "\n"));
      assertRefused("--strict", input, "1:3: " + problem);
      assertThat(groups("--summary --strict --no-nulls", input)).isEqualTo(Run.answering(summary));
      assertThat(groups("--summary --strict --null " + token, input).out()).startsWith("names 3\n");
    }
    assertThat(groups("--strict", "NA,None\n".repeat(7)).err())
        .matches(
            "<stdin>:1:1: 'NA' in 7 rows \\(lines 1, 2, 3, 4, 5, ...\\).*\n<stdin>:1:4: 'None'.*\n");
    assertRows("--strict", "NAN,Na\n", "NAN,NAN,2\nNa,NAN,2\n");
  }

  @Test
  void anIntegerBesideItsFloat_drawsAWarningUntilIntegersMakesThemOne() {
    String input = "11,12.0\n12,13.0\n";
    String problem = "'12' and '12.0' are two names; --integers drops the .0 that stands in 2 rows"
        + " (lines 1, 2) and makes them one";
    assertRows("", input, "11,11,2\n12.0,11,2\n12,12,2\n13.0,12,2\n", "warning: " + problem);
    assertRefused("--strict", input, "1:4: " + problem);
    assertRows("--integers --strict", input, "11,11,3\n12,11,3\n13,11,3\n");
    assertRows(
        "--integers", "-07.00,v1.0\n1.50,.0\n", "-07,-07,2\nv1.0,-07,2\n1.50,.0,2\n.0,.0,2\n");
    assertThat(groups("--strict", "1.0,1.00\n").status()).isEqualTo(2);
    assertThat(groups("--strict", "1.0,2\n").status()).isEqualTo(0);
    assertThat(groups("--strict --prefixes a,b", "1.0,1\n").status()).isEqualTo(0);
    assertThat(groups("--strict --prefixes a,b", "1.0,2\n1,2\n").err()).contains("'a1' and 'a1.0'");
    assertRows("--integers --prefixes a,b", "name,group,size\na1.0,a1.0,1\n", "a1,a1,1\n");
  }

  @Test
  void fold_ignoresCaseAndForm() {
    assertRows("--fold", "José,A\nJOSE\u0301,b\n", "josé,a,3\na,a,3\nb,a,3\n");
    assertThat(Spelling.fold("Straße STRAẞE")).isEqualTo("strasse strasse");
    assertThat(Spelling.fold("ΟΔΟΣ οδος ǅ")).isEqualTo("οδοσ οδοσ ǆ");
    assertThat(Spelling.fold("\u1100\u1175\u11B7")).isEqualTo("김");
    assertThat(Spelling.fold("ılık x²")).isEqualTo("ılık x²");
  }

  @Test
  void fold_ofAnyFoldedLetter_changesNothing() {
    for (int c = 0x80; c < 0x2200; c++) {
      String once = Spelling.fold(Character.toString(c));
      assertThat(Spelling.fold(once)).isEqualTo(once);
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
          .isEqualTo(Run.refusing("solvekit: --prefixes must be 2, one for each column, and none"
              + " may start with another, as in lead:,contact: and not '" + overlapping + "'"));
    }
  }

  @Test
  void idsThatASpreadsheetRounded_drawOneWarning() {
    assertThat(groups("", "a,b\nc,1.23457E+15\nd,1.23457E+15\n").err())
        .isEqualTo("<stdin>: warning: line 2 has '1.23457E+15'; if a spreadsheet rounded the ids,"
            + " different ones are now one name\n");
  }
}
