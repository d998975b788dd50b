package dev.solvekit.backtracking.problems.sudoku;

import static com.google.common.truth.Truth.assertThat;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Threads;
import dev.solvekit.testing.OutsideData;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Lanes against the search of one puzzle at a time. */
final class BatchTest {
  private static final List<SudokuGrid> MIXED = mixed();

  /** Full, proper, open and unsolvable grids, with a few of other layouts. */
  private static List<SudokuGrid> mixed() {
    Random random = new Random(1);
    List<SudokuGrid> puzzles = new ArrayList<>();
    for (int seed = 0; seed < 40; seed++) {
      SudokuGrid full = SudokuTwinTest.puzzle(SudokuLayout.classic(), seed, 81, false);
      List<Cell> cells = new ArrayList<>(PlainSudoku.cells(9));
      Collections.shuffle(cells, random);
      puzzles.add(full);
      for (int blanks = 1; blanks <= 81; blanks++) {
        full = full.with(cells.get(blanks - 1), 0);
        if (blanks >= 45 && blanks % 3 == 0) {
          puzzles.add(full);
          puzzles.add(full.with(cells.get(random.nextInt(81)), 1 + random.nextInt(9)));
        }
      }
    }
    puzzles.add(SudokuTest.STUBBORN);
    puzzles.add(SudokuGrid.empty(SudokuLayout.ofSize(4)));
    puzzles.add(SudokuGrid.empty(SudokuLayout.classic().withDiagonals()));
    Collections.shuffle(puzzles, random);
    return puzzles;
  }

  /** The same nodes show that the two walk the same tree. */
  private static void checkAgainstOneByOne(List<SudokuGrid> puzzles, long cap, Threads threads) {
    List<Count> alone =
        puzzles.stream().map(puzzle -> Sudoku.count(puzzle, cap)).toList();
    List<Count> together = Sudoku.countEach(puzzles, cap, threads);
    assertThat(together).isEqualTo(alone);
    long nodes = alone.stream().mapToLong(count -> count.work().nodes()).sum();
    together.forEach(count -> assertThat(count.work().nodes()).isEqualTo(nodes));
    assertThat(Sudoku.solveEach(puzzles, threads))
        .isEqualTo(puzzles.stream().map(Sudoku::solve).toList());
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 127, 128, 129, 200, 257, 1083})
  void batchOfAnyLength_agrees(int length) {
    checkAgainstOneByOne(MIXED.subList(0, length), 2, Threads.one());
    checkAgainstOneByOne(MIXED.subList(0, length), 7, Threads.of(2));
  }

  @Test
  void mixedBatch_hasEveryKindOfPuzzle() {
    assertThat(Sudoku.countEach(MIXED, 2, Threads.one()))
        .containsAtLeast(Count.exactly(0), Count.exactly(1), Count.atLeast(2, StopReason.CAP));
  }

  @Test
  void countsTooLongForALane_agree() {
    checkAgainstOneByOne(MIXED.subList(0, 140), 1100, Threads.one());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "easy50",
        "top95",
        "top1465",
        "17-clue",
        "hardest-1106",
        "hardest-11plus",
        "multiple-solutions",
        "rated"
      })
  void publicSet_agrees(String set) {
    List<String> lines = OutsideData.sample(OutsideData.lines("sudoku/" + set + ".txt"), 400);
    List<SudokuGrid> puzzles = IntStream.range(0, Math.max(300, lines.size()))
        .mapToObj(i -> SudokuGrid.parse(lines.get(i % lines.size()).substring(0, 81)))
        .toList();
    checkAgainstOneByOne(puzzles, 2, Threads.one());
  }

  @Test
  void cancelledBatch_keepsWhatItHasSolved() {
    AtomicInteger looks = new AtomicInteger();
    List<Outcome<SudokuGrid>> outcomes = Sudoku.solveEach(
        MIXED,
        Threads.one(),
        Budget.unlimited().withCancellation(() -> looks.incrementAndGet() > 6));
    int stopped = 0;
    for (int i = 0; i < MIXED.size(); i++) {
      if (outcomes.get(i).equals(Outcome.stopped(StopReason.CANCELLED))) {
        stopped++;
      } else {
        assertThat(outcomes.get(i)).isEqualTo(Sudoku.solve(MIXED.get(i)));
      }
    }
    assertThat(stopped).isGreaterThan(0);
    assertThat(stopped).isLessThan(MIXED.size());
  }

  @Test
  void generateEach_givesEachSeedsOwnPuzzle() {
    SudokuGenerator generator = SudokuGenerator.of(SudokuLayout.classic())
        .symmetry(SudokuGenerator.Symmetry.HALF_TURN)
        .grade(Grade.EASY);
    List<Long> seeds = LongStream.range(0, 150).boxed().toList();
    assertThat(generator.generateEach(seeds))
        .isEqualTo(seeds.stream().map(generator::generate).toList());
  }
}
