package dev.solvekit.backtracking.problems.sudoku;

/**
 * A way to make progress on a puzzle. Simplest first, which is the order they are tried in. These
 * define the {@link Grade}s, so the list is closed: another would change the grades of puzzles.
 */
public enum Technique {
  /** A digit has one place left in a unit. */
  HIDDEN_SINGLE(Grade.EASY),
  /** A cell has one candidate left. */
  NAKED_SINGLE(Grade.EASY),
  /** All of a digit's places in one unit lie in a second, so it leaves the rest of the second. */
  LOCKED_CANDIDATES(Grade.MEDIUM),
  /** Two cells of a unit have the same two candidates only, which leave the rest of the unit. */
  NAKED_PAIR(Grade.MEDIUM),
  /** Two digits have the same two places in a unit only, so those lose their other candidates. */
  HIDDEN_PAIR(Grade.MEDIUM),
  /** None of the others applies, and the digit comes from trying. */
  SEARCH(Grade.HARD);

  private final Grade grade;

  Technique(Grade grade) {
    this.grade = grade;
  }

  /** Returns the grade of a puzzle that needs this technique and no later one. */
  public Grade grade() {
    return grade;
  }
}
