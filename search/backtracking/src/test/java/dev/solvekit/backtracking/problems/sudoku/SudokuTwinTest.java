package dev.solvekit.backtracking.problems.sudoku;

import static com.google.common.truth.Truth.assertThat;

import dev.solvekit.backtracking.sudoku.solve.SudokuCover;
import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.Threads;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

final class SudokuTwinTest {
  private static final int LIMIT = 40;

  @Provide
  Arbitrary<SudokuLayout> layouts() {
    return Arbitraries.of(
        SudokuLayout.ofSize(1),
        SudokuLayout.ofSize(4),
        SudokuLayout.ofSize(5),
        SudokuLayout.ofSize(6),
        SudokuLayout.boxes(3, 2),
        SudokuLayout.ofSize(6).withDiagonals(),
        SudokuLayout.ofSize(6).withRegion(List.of(Cell.of(0, 0), Cell.of(2, 3), Cell.of(5, 5))),
        SudokuLayout.jigsaw(CharGrid.parse("aaabb\naacbb\ndcccb\nddcee\nddeee")),
        SudokuLayout.classic().withDiagonals());
  }

  @Property(tries = 150)
  void search_classic_findsWhatTheTwinFinds(
      @ForAll long seed, @ForAll @IntRange(min = 28, max = 81) int clues, @ForAll boolean spoilt) {
    checkAgainstTwin(puzzle(SudokuLayout.classic(), seed, clues, spoilt));
  }

  @Property(tries = 150)
  void search_otherLayouts_findsWhatTheTwinFinds(
      @ForAll("layouts") SudokuLayout layout,
      @ForAll long seed,
      @ForAll @IntRange(min = 30, max = 100) int percent,
      @ForAll boolean spoilt) {
    checkAgainstTwin(puzzle(layout, seed, layout.cellCount() * percent / 100, spoilt));
  }

  @Property(tries = 60)
  void search_sparseClassic_bitboardsAgreeWithExactCover(
      @ForAll long seed, @ForAll @IntRange(min = 23, max = 30) int clues, @ForAll boolean spoilt) {
    SudokuGrid puzzle = puzzle(SudokuLayout.classic(), seed, clues, spoilt);
    assertThat(Sudoku.search(puzzle).threads(Threads.of(2)).maxSolutions(2000).count())
        .isEqualTo(SudokuCover.search(puzzle.toPuzzle()).maxSolutions(2000).count());
  }

  private static void checkAgainstTwin(SudokuGrid puzzle) {
    List<SudokuGrid> expected = PlainSudoku.solutions(puzzle, LIMIT);
    List<SudokuGrid> actual = Sudoku.search(puzzle).solutions().limit(LIMIT).toList();

    assertThat(actual).hasSize(expected.size());
    assertThat(actual).containsNoDuplicates();
    actual.forEach(solution -> PlainSudoku.check(puzzle, solution));
    assertThat(Sudoku.solve(puzzle).solution()).isEqualTo(actual.stream().findFirst());
    assertThat(Sudoku.count(puzzle, LIMIT).value()).isEqualTo(expected.size());
    assertThat(Sudoku.hasUniqueSolution(puzzle)).isEqualTo(expected.size() == 1);
  }

  /** Returns some clues of a random full grid; if {@code spoilt}, with one cell set at random. */
  static SudokuGrid puzzle(SudokuLayout layout, long seed, int clues, boolean spoilt) {
    Random random = new Random(seed);
    SudokuGrid grid = new SudokuGrid(
        layout, SudokuCover.shuffledSearch(layout.index(), random).first().orElseThrow());
    List<Cell> cells = new ArrayList<>(PlainSudoku.cells(layout.size()));
    Collections.shuffle(cells, random);
    for (Cell cell : cells.subList(clues, cells.size())) {
      grid = grid.with(cell, 0);
    }
    return spoilt
        ? grid.with(cells.get(random.nextInt(cells.size())), 1 + random.nextInt(layout.size()))
        : grid;
  }
}
