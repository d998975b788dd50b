package dev.solvekit.backtracking.problems.sudoku;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.solvekit.backtracking.sudoku.generate.Generation;
import dev.solvekit.backtracking.sudoku.generate.Wishes;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Makes puzzles that have exactly one solution, by filling a grid at random and taking clues away.
 *
 * <pre>{@code
 * SudokuGrid daily = SudokuGenerator.of(SudokuLayout.classic())
 *     .symmetry(SudokuGenerator.Symmetry.HALF_TURN)
 *     .grade(Grade.MEDIUM)
 *     .generate(LocalDate.of(2027, 1, 1).toEpochDay())
 *     .orElseThrow();
 * }</pre>
 *
 * <p>A classic puzzle takes about a millisecond. The nodes are those of the searches and gradings
 * that it runs, about one for each cell of each attempt. Immutable and thread-safe.
 */
public final class SudokuGenerator {
  /** What leaves the pattern of clues as it is. These are all the kinds that a square has. */
  public enum Symmetry {
    /** Nothing. */
    NONE,
    /** Turning the grid upside down, as in most newspapers. */
    HALF_TURN,
    /** Turning the grid on its side. */
    QUARTER_TURN,
    /** Swapping left and right. */
    MIRROR,
    /** Swapping left and right, or top and bottom. */
    BOTH_MIRRORS,
    /** Swapping rows and columns. */
    DIAGONAL,
    /** Reflecting in either diagonal. */
    BOTH_DIAGONALS,
    /** Any turn or reflection. */
    FULL;

    /** Returns {@code cell} and its images, some of them perhaps more than once. */
    Stream<Cell> orbit(Cell cell, int size) {
      Cell mirrored = Cell.of(cell.row(), size - 1 - cell.column());
      Cell transposed = Cell.of(cell.column(), cell.row());
      Cell turned = Cell.of(cell.column(), size - 1 - cell.row());
      return switch (this) {
        case NONE -> Stream.of(cell);
        case HALF_TURN -> Stream.of(cell, Cell.of(size - 1 - cell.row(), size - 1 - cell.column()));
        case QUARTER_TURN -> HALF_TURN.orbits(cell, turned, size);
        case MIRROR -> Stream.of(cell, mirrored);
        case BOTH_MIRRORS -> HALF_TURN.orbits(cell, mirrored, size);
        case DIAGONAL -> Stream.of(cell, transposed);
        case BOTH_DIAGONALS -> HALF_TURN.orbits(cell, transposed, size);
        case FULL -> QUARTER_TURN.orbits(cell, mirrored, size);
      };
    }

    private Stream<Cell> orbits(Cell one, Cell other, int size) {
      return Stream.concat(orbit(one, size), orbit(other, size));
    }
  }

  private static final int LARGEST_MINIMAL_BY_DEFAULT = 9;

  /** The ratings that a puzzle may have, in tenths, and a technique that it must need. */
  private record Target(int lowest, int highest, Optional<SolvingTechnique> technique) {
    static final Target ANY = new Target(0, Integer.MAX_VALUE, Optional.empty());

    /** A step is seldom rated a whole point above its technique. */
    int hardestTried() {
      return Math.min(highest, technique.map(one -> one.rung().tenths() + 10).orElse(highest));
    }

    boolean isMetBy(Rating rating) {
      long tenths = Math.round(10 * rating.value());
      return rating.isComplete()
          && tenths >= lowest
          && tenths <= highest
          && (technique.isEmpty() || technique.equals(rating.hardest().map(LogicStep::technique)));
    }
  }

  private final SudokuLayout layout;
  private final Symmetry symmetry;
  private final Optional<Grade> grade;
  private final boolean minimal;
  private final Optional<Target> target;

  private SudokuGenerator(
      SudokuLayout layout,
      Symmetry symmetry,
      Optional<Grade> grade,
      boolean minimal,
      Optional<Target> target) {
    this.layout = layout;
    this.symmetry = requireNonNull(symmetry);
    this.grade = grade;
    this.minimal = minimal;
    this.target = target;
  }

  /** Returns the generator of puzzles on {@code layout}, of any grade and without symmetry. */
  public static SudokuGenerator of(SudokuLayout layout) {
    return new SudokuGenerator(
        layout,
        Symmetry.NONE,
        Optional.empty(),
        layout.size() <= LARGEST_MINIMAL_BY_DEFAULT,
        Optional.empty());
  }

  /** Returns this generator with clues that are kept or taken away together with their images. */
  public SudokuGenerator symmetry(Symmetry symmetry) {
    return new SudokuGenerator(layout, symmetry, grade, minimal, target);
  }

  /** Returns this generator with puzzles of exactly {@code grade}. */
  public SudokuGenerator grade(Grade grade) {
    return new SudokuGenerator(layout, symmetry, Optional.of(grade), minimal, target);
  }

  /**
   * Returns this generator with or without the promise that a puzzle is <i>minimal</i>: no clue can
   * go, with its images, without letting in a second solution. That is the default up to 9×9. For
   * larger grids it is slow, and by default their clues go only as far as the techniques of the
   * grade can follow, or for a hard puzzle a short search.
   */
  public SudokuGenerator minimal(boolean minimal) {
    return new SudokuGenerator(layout, symmetry, grade, minimal, target);
  }

  /**
   * Returns this generator with puzzles that {@link SudokuLogic#all} finishes, and rates from
   * {@code lowest} to {@code highest}.
   *
   * @throws IllegalArgumentException if no rating of 1.0 or more, with one decimal, lies between
   */
  public SudokuGenerator rating(double lowest, double highest) {
    // The margin keeps a rating such as 4.3 in the range, however its product is rounded.
    int from = (int) Math.max(10, Math.ceil(10 * lowest - 1e-6));
    int to = (int) Math.floor(10 * highest + 1e-6);
    checkArgument(lowest <= highest && from <= to, "no rating lies from %s to %s", lowest, highest);
    return with(new Target(from, to, target.orElse(Target.ANY).technique()));
  }

  /** Returns this generator with puzzles whose hardest step is one of {@code technique}. */
  public SudokuGenerator needing(SolvingTechnique technique) {
    Target old = target.orElse(Target.ANY);
    return with(new Target(old.lowest(), old.highest(), Optional.of(technique)));
  }

  private SudokuGenerator with(Target newTarget) {
    return new SudokuGenerator(layout, symmetry, grade, minimal, Optional.of(newTarget));
  }

  /** Returns {@link #generate(long, Budget)} without a limit. */
  public Outcome<SudokuGrid> generate(long seed) {
    return generate(seed, Budget.unlimited());
  }

  /**
   * Returns the puzzle for {@code seed}, which is the same on every run of this version. It is
   * impossible if no grid fits the layout. It stops for {@link StopReason#CAP} after 2,000 puzzles
   * of other grades: no 4×4 puzzle is hard, for one. For a rating or a technique it tries 50,000.
   */
  public Outcome<SudokuGrid> generate(long seed, Budget budget) {
    return generateEach(List.of(seed), budget).get(0);
  }

  /** Returns {@link #generateEach(List, Budget)} without a limit. */
  public List<Outcome<SudokuGrid>> generateEach(List<Long> seeds) {
    return generateEach(seeds, Budget.unlimited());
  }

  /**
   * Returns what {@link #generate(long, Budget)} does for each seed, but checks their clues side by
   * side, which is faster. They share the budget, and each result reports the work of all.
   */
  public List<Outcome<SudokuGrid>> generateEach(List<Long> seeds, Budget budget) {
    return new Generation(wishes(), budget)
        .run(List.copyOf(seeds)).stream()
            .map(outcome -> outcome.<SudokuGrid>map(digits -> new SudokuGrid(layout, digits)))
            .toList();
  }

  private Wishes wishes() {
    Grade ceiling = grade.orElse(target.isPresent() ? Grade.HARD : Grade.MEDIUM);
    return new Wishes(
        layout.index(),
        this::orbitOf,
        grade.map(Grade::need),
        minimal,
        ceiling.need(),
        target.map(wanted -> (digits, budget) -> meets(wanted, digits, budget)));
  }

  /** Harder techniques are not even tried, which spares most puzzles their slowest steps. */
  private Outcome<Boolean> meets(Target wanted, byte[] digits, Budget budget) {
    return SudokuLogic.rateUpTo(wanted.hardestTried(), new SudokuGrid(layout, digits), budget)
        .map(wanted::isMetBy);
  }

  private List<Integer> orbitOf(int index) {
    return symmetry
        .orbit(layout.cellAt(index), layout.size())
        .map(cell -> layout.indexOf(cell.row(), cell.column()))
        .distinct()
        .sorted()
        .toList();
  }
}
