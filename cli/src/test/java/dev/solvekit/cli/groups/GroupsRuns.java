package dev.solvekit.cli.groups;

import static com.google.common.truth.Truth.assertThat;

import dev.solvekit.cli.Run;

/** Short ways to run {@code groups} on standard input. */
public final class GroupsRuns {
  public static final String HEADER = "name,group,size\n";

  /** Two pairs that share a name, and what they give. */
  public static final String CLEAN = "bo,ann\nbo,cy\n";

  public static final String CLEAN_GROUPS = HEADER + "bo,ann,3\nann,ann,3\ncy,ann,3\n";

  private GroupsRuns() {}

  public static Run groups(String options, String input) {
    return Run.of("groups " + options, input);
  }

  /** Asserts that {@code input} reads as {@link #CLEAN} does, with just these notes. */
  public static void assertClean(String options, String input, String... notes) {
    assertThat(groups(options, input)).isEqualTo(new Run(0, CLEAN_GROUPS, told(notes)));
  }

  public static void assertRows(String options, String input, String rows, String... notes) {
    assertThat(groups(options, input)).isEqualTo(new Run(0, HEADER + rows, told(notes)));
  }

  /**
   * Asserts status 2, no output, and {@code placeAndProblem} as the last line on standard error.
   */
  public static void assertRefused(String options, String input, String placeAndProblem) {
    Run run = groups(options, input);
    assertThat(run.err()).endsWith("<stdin>:" + placeAndProblem + "\n");
    assertThat(run.out()).isEmpty();
    assertThat(run.status()).isEqualTo(2);
  }

  public static String headerNote(int line, String cells) {
    return "line " + line + " (" + cells + ") is taken for a header; --no-header makes it a pair";
  }

  private static String told(String... notes) {
    StringBuilder err = new StringBuilder();
    for (String note : notes) {
      err.append("<stdin>: ").append(note).append('\n');
    }
    return err.toString();
  }
}
