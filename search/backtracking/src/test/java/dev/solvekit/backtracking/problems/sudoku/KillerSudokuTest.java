package dev.solvekit.backtracking.problems.sudoku;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.groupingBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.testing.EqualsTester;
import dev.solvekit.backtracking.problems.sudoku.KillerSudoku.Cage;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Count;
import dev.solvekit.core.InputFormatException;
import dev.solvekit.testing.OutsideData;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class KillerSudokuTest {
  private static final String ROWS =
      "aaaaaaaaabbbbbbbbbcccccccccdddddddddeeeeeeeeefffffffffggggggggghhhhhhhhhiiiiiiijj"
          + " a=45,b=45,c=45,d=45,e=45,f=45,g=45,h=45,i=42,j=3";

  private static boolean keeps(SudokuGrid grid, Cage cage) {
    return cage.cells().stream().mapToInt(grid::get).distinct().sum() == cage.sum()
        && cage.cells().stream().map(grid::get).distinct().count()
            == cage.cells().size();
  }

  /** Gives 30 random digits as cages of one cell, and cages the others at random. */
  @Test
  void search_givesTheSudokusSolutionsThatKeepTheCages() {
    for (int seed = 0; seed < 20; seed++) {
      Random random = new Random(seed);
      SudokuGrid solution = SudokuGenerator.of(SudokuLayout.classic())
          .generate(seed)
          .flatMap(Sudoku::solve)
          .orElseThrow();
      List<Cell> cells =
          new ArrayList<>(IntStream.range(0, 81).mapToObj(KillerSudoku::cellAt).toList());
      Collections.shuffle(cells, random);
      SudokuGrid givens = SudokuGrid.empty(SudokuLayout.classic());
      List<Cage> cages = new ArrayList<>();
      for (Cell cell : cells.subList(0, 30)) {
        givens = givens.with(cell, solution.get(cell));
        cages.add(new Cage(solution.get(cell), List.of(cell)));
      }
      for (Cell cell : cells.subList(30, 81).stream().sorted().toList()) {
        Cage last = cages.get(cages.size() - 1);
        boolean joins = cages.size() > 30
            && random.nextInt(6) > 0
            && last.cells().stream().allMatch(other -> solution.get(other) != solution.get(cell));
        List<Cell> caged =
            new ArrayList<>(joins ? cages.remove(cages.size() - 1).cells() : List.of());
        caged.add(cell);
        cages.add(new Cage(caged.stream().mapToInt(solution::get).sum(), caged));
      }
      KillerSudoku puzzle = KillerSudoku.of(cages);
      assertThat(KillerSudoku.parse(puzzle.format())).isEqualTo(puzzle);
      assertThat(puzzle.search().solutions().toList())
          .containsExactlyElementsIn(Sudoku.search(givens)
              .solutions()
              .filter(grid -> cages.stream().allMatch(cage -> keeps(grid, cage)))
              .toList());
    }
  }

  @Test
  void publicPuzzles_haveTheirSolutionAndNoOther() {
    List<String> lines = OutsideData.lines("killer/puzzles.txt");
    assertThat(lines).isNotEmpty();
    // The last takes longer than all the module's other tests.
    for (String line : OutsideData.isExhaustive() ? lines : lines.subList(0, lines.size() - 1)) {
      KillerSudoku puzzle = KillerSudoku.parse(line.substring(0, line.lastIndexOf(' ')));
      assertThat(puzzle.search().solutions().toList())
          .containsExactly(SudokuGrid.parse(line.substring(line.lastIndexOf(' '))));
    }
  }

  @Test
  void cagesOfOneCellInTheTopRows_leaveOneSolutionOrSeveral() {
    SudokuGrid solution = SudokuTwinTest.puzzle(SudokuLayout.classic(), 1, 81, false);
    for (int givenRows : new int[] {6, 8}) {
      List<Cage> cages = PlainSudoku.cells(9).stream()
          .collect(groupingBy(cell -> cell.row() < givenRows ? cell : Cell.of(cell.row(), 0)))
          .values()
          .stream()
          .map(cells -> new Cage(cells.stream().mapToInt(solution::get).sum(), cells))
          .toList();
      assertThat(KillerSudoku.of(cages).hasUniqueSolution()).isEqualTo(givenRows == 8);
    }
  }

  @Test
  void sumsThatMiss405_areImpossibleWithoutSearch() {
    assertThat(KillerSudoku.parse(ROWS).hasUniqueSolution()).isFalse();
    assertThat(KillerSudoku.parse(ROWS.replace("j=3", "j=4"))
            .search()
            .count(Budget.unlimited().withMaxNodes(1)))
        .isEqualTo(Count.exactly(0));
  }

  @Test
  void parse_otherNamesAndSpacing_changeNothing() {
    new EqualsTester()
        .addEqualityGroup(
            KillerSudoku.parse(ROWS),
            KillerSudoku.parse(" " + ROWS.replace('b', 'A').replace(",", " , ") + "\r\n"))
        .addEqualityGroup(KillerSudoku.parse(ROWS.replace("j=3", "j=4")))
        .testEquals();
  }

  @ParameterizedTest
  @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
      b=45,; ""      ;  10; cage 'b' has no sum
      b=45 ; a=45    ;  88; cage 'a' has two sums
      b=45 ; B=45    ;  88; cage 'B' has a sum but no cells
      j=3  ; j=18    ; 128; cage 'j': the sum 18 cannot fit a cage of 2 cells, which make from 3 to 17
      ab   ; aa      ;  83; cage 'a': a cage has from 1 to 9 cells, not 10
      jj   ; j       ;  81; expected a letter or digit for the cage of each of 81 cells, found a space
      jj   ; jjj     ;  82; expected a space after the cages of 81 cells, found 'j'
      j=3  ; j=      ; 130; expected the sum of cage 'j', found the end of the text
      """)
  void parse_badText_namesThePlaceAndTheCause(
      String good, String bad, long column, String problem) {
    assertThat(assertThrows(
            InputFormatException.class, () -> KillerSudoku.parse(ROWS.replace(good, bad))))
        .hasMessageThat()
        .isEqualTo("line 1, column " + column + ": " + problem);
  }

  @Test
  void of_cagesThatDoNotDivideTheGrid_areRefused() {
    Cage corner = new Cage(1, List.of(Cell.of(0, 0)));
    assertThat(assertThrows(IllegalArgumentException.class, () -> KillerSudoku.of(List.of(corner))))
        .hasMessageThat()
        .endsWith("is in no cage");
    assertThat(assertThrows(
            IllegalArgumentException.class, () -> KillerSudoku.of(List.of(corner, corner))))
        .hasMessageThat()
        .endsWith("is in a cage twice");
    assertThat(assertThrows(
            IllegalArgumentException.class,
            () -> KillerSudoku.of(List.of(new Cage(1, List.of(Cell.of(0, 9)))))))
        .hasMessageThat()
        .endsWith("is outside the grid");
  }
}
