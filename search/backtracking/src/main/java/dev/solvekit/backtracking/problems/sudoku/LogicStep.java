package dev.solvekit.backtracking.problems.sudoku;

import dev.solvekit.backtracking.problems.sudoku.Hint.Candidate;
import dev.solvekit.backtracking.sudoku.logic.Candidates;
import dev.solvekit.backtracking.sudoku.logic.Finding;
import dev.solvekit.backtracking.sudoku.logic.Ladder;
import dev.solvekit.backtracking.sudoku.logic.Wording;
import dev.solvekit.core.Cell;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One use of a technique, with what an app needs to show it. It either places a digit or removes
 * candidates. Immutable and thread-safe.
 */
public final class LogicStep {
  /**
   * An inference of a chain. If it is strong, {@code to} is true because {@code from} is false; if
   * not, {@code to} is false because {@code from} is true. In a dynamic chain several strong links
   * may be needed together, and a group of cells is named by its first.
   */
  public record Link(Candidate from, Candidate to, boolean isStrong) {}

  private final SudokuLayout layout;
  private final Ladder.Step<SolvingTechnique> step;

  LogicStep(SudokuLayout layout, Ladder.Step<SolvingTechnique> step) {
    this.layout = layout;
    this.step = step;
  }

  /** Returns the technique. */
  public SolvingTechnique technique() {
    return step.technique();
  }

  /** Returns the rating of this use of it, which has one decimal. */
  public double rating() {
    return step.tenths() / 10.0;
  }

  /** Returns the candidates that make the pattern. */
  public List<Candidate> pattern() {
    return candidates(finding().pattern());
  }

  /** Returns the units in which to see the pattern; none if it is not tied to any. */
  public List<List<Cell>> units() {
    return Arrays.stream(finding().units()).mapToObj(layout.units()::get).toList();
  }

  /** Returns a chain's inferences, each after those that it rests on; none for other patterns. */
  public List<Link> links() {
    return finding().links().stream()
        .map(link ->
            new Link(layout.candidate(link.from()), layout.candidate(link.to()), link.isStrong()))
        .toList();
  }

  /** Returns the digit that this step writes in, if it does. */
  public Optional<Candidate> placed() {
    int placed = finding().placed();
    return placed == Candidates.NONE ? Optional.empty() : Optional.of(layout.candidate(placed));
  }

  /** Returns the candidates that this step rules out, in reading order; none if it places one. */
  public List<Candidate> removed() {
    return candidates(Arrays.stream(finding().removed()).sorted().toArray());
  }

  /**
   * Returns the reasoning in English, such as {@code in box 1, 5 must lie in row 2, so 5 leaves
   * r2c7}. It counts from 1, as players do, and its wording may change between versions.
   */
  public String sentence() {
    return sentence(SudokuText.USUAL_SYMBOLS.substring(0, layout.size()));
  }

  /** Returns the {@link #sentence()} with the digits written as {@code symbols}. */
  public String sentence(String symbols) {
    SudokuText.checkSymbols(symbols, layout.size());
    return finding().sentence(new Wording(layout.index(), symbols));
  }

  SudokuLayout layout() {
    return layout;
  }

  Finding finding() {
    return step.finding();
  }

  private List<Candidate> candidates(int[] packed) {
    return Arrays.stream(packed).mapToObj(layout::candidate).toList();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LogicStep that
        && layout.equals(that.layout)
        && toString().equals(that.toString())
        && pattern().equals(that.pattern());
  }

  @Override
  public int hashCode() {
    return Objects.hash(step.tenths(), pattern());
  }

  /** Returns the rating, the technique and the sentence. */
  @Override
  public String toString() {
    return rating() + " " + technique() + ": " + sentence();
  }
}
