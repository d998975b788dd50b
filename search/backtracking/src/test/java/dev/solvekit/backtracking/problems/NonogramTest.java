package dev.solvekit.backtracking.problems;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.testing.EqualsTester;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.InputFormatException;
import dev.solvekit.testing.OutsideData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class NonogramTest {
  private static final String TIDY = "width 3\nheight 3\n\nrows\n3\n0\n1,1\n\ncolumns\n1,1\n1\n1,1";

  /** Reads the clues off a picture, rows and then columns, without the solver's code. */
  private static List<List<Integer>> cluesOf(BitGrid picture) {
    List<List<Integer>> clues = new ArrayList<>();
    for (BitGrid grid : List.of(picture, picture.transpose())) {
      for (int row = 0; row < grid.rows(); row++) {
        List<Integer> clue = new ArrayList<>();
        for (int column = 0, run = 0; column <= grid.columns(); column++) {
          boolean isBlack = column < grid.columns() && grid.get(row, column);
          if (!isBlack && run > 0) {
            clue.add(run);
          }
          run = isBlack ? run + 1 : 0;
        }
        clues.add(clue);
      }
    }
    return clues;
  }

  @Test
  void search_everyPuzzleOf3By4_givesJustThePicturesWithItsClues() {
    Map<List<List<Integer>>, List<BitGrid>> byClues = IntStream.range(0, 1 << 12)
        .mapToObj(bits ->
            BitGrid.generate(3, 4, (row, column) -> (bits >> (4 * row + column) & 1) != 0))
        .collect(Collectors.groupingBy(NonogramTest::cluesOf));
    byClues.forEach((clues, pictures) -> {
      Nonogram puzzle = Nonogram.of(clues.subList(0, 3), clues.subList(3, 7));
      assertThat(puzzle.search().solutions().toList()).containsExactlyElementsIn(pictures);
      assertThat(puzzle.hasUniqueSolution()).isEqualTo(pictures.size() == 1);
      assertThat(Nonogram.ofPicture(pictures.get(0))).isEqualTo(puzzle);
    });
  }

  @Test
  void solve_linesOfOverAWordOfStates_keepsTheClues() {
    Random random = new Random(1);
    BitGrid picture = BitGrid.generate(30, 150, (row, column) -> random.nextInt(10) < 8);
    assertThat(cluesOf(Nonogram.ofPicture(picture).solve().orElseThrow()))
        .isEqualTo(cluesOf(picture));
  }

  @Test
  void solve_totalsThatDiffer_isImpossibleWithoutSearch() {
    List<List<Integer>> ones = Collections.nCopies(30, List.of(1));
    assertThat(Nonogram.of(ones, ones.subList(0, 29))
            .search()
            .count(Budget.unlimited().withMaxNodes(1)))
        .isEqualTo(Count.exactly(0));
  }

  @Test
  void publicPuzzles_haveTheirGoalAndNoOtherSolution() throws IOException {
    List<Path> files;
    try (Stream<Path> all = Files.list(OutsideData.path("nonogram"))) {
      files = all.filter(file -> file.toString().endsWith(".non")).toList();
    }
    assertThat(files).isNotEmpty();
    for (Path file : files) {
      String text = Files.readString(file);
      Nonogram puzzle = Nonogram.parse(text);
      String digits = puzzle
          .solve()
          .orElseThrow()
          .format()
          .replace("\n", "")
          .replace('#', '1')
          .replace('.', '0');
      assertThat(text).contains("goal \"" + digits + "\"");
      assertThat(puzzle.hasUniqueSolution()).isTrue();
    }
  }

  @Test
  void parse_looseText_changesNothing() {
    assertThat(Nonogram.parse(TIDY).format()).isEqualTo(TIDY);
    new EqualsTester()
        .addEqualityGroup(
            Nonogram.parse(TIDY),
            Nonogram.parse(TIDY.replace("\n", " \r\n\r\n")),
            Nonogram.parse(TIDY.replace("\n0\n", "\n\n").replace('\n', '\r')),
            Nonogram.parse(
                "\uFEFF# note\ntitle \"2\"\nColumns\n1 1\n1\n1 , 1\nROWS\n 3\n0\n1\t1\nheight\t3\nwidth 3\ngoal 111000101\n"))
        .addEqualityGroup(Nonogram.parse("width 1\nheight 1\nrows\n1\ncolumns\n1"))
        .testEquals();
  }

  @ParameterizedTest
  @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
      rows/3/       ; rows/2,1/      ;  5; 1; the clue of row 1 cannot fit: it needs 4 cells, and there are 3
      columns/1,1   ; columns/1,0    ; 10; 1; the clue of column 1 has a block of 0 cells
      rows/3/       ; rows/2a,1b/    ;  5; 2; this is a colour nonogram, and only black-and-white ones can be solved
      rows          ; color a #f00/rows; 4; 1; this is a colour nonogram, and only black-and-white ones can be solved
      0/1,1/        ; 0/             ;  4; 1; the height is 3, but there are clues for 2 rows (a white line's clue is 0)
      rows/3/       ; rows/3/3/      ;  4; 1; the height is 3, but there are clues for 4 rows (a white line's clue is 0)
      rows/3/       ; rows/-3/       ;  5; 1; expected the length of a block, found '-'
      width 3/      ; /              ; 12; 4; expected a line that starts with 'width', found the end of the text
      width 3       ; width 3 4      ;  1; 9; expected the end of the line, found '4'
      width 3       ; width 0        ;  1; 1; the width must be 1 or more
      width 3       ; width 99999    ;  2; 1; the puzzle is too large: the limit is 262144 cells
      columns       ; rows           ;  9; 1; 'rows' is given twice, but a text holds one puzzle
      rows          ; row            ;  5; 1; expected a keyword, such as 'width' or 'rows', found '3'
      """)
  void parse_badText_namesThePlaceAndTheCause(
      String good, String bad, long line, long column, String problem) {
    String text = TIDY.replace(good.replace('/', '\n'), bad.replace('/', '\n'));
    assertThat(assertThrows(InputFormatException.class, () -> Nonogram.parse(text)))
        .hasMessageThat()
        .isEqualTo("line " + line + ", column " + column + ": " + problem);
  }

  @Test
  void of_clueThatCannotFit_isNamed() {
    assertThat(assertThrows(
            IllegalArgumentException.class,
            () -> Nonogram.of(List.of(List.of(1)), List.of(List.of(1), List.of(2)))))
        .hasMessageThat()
        .isEqualTo("the clue of column 1 cannot fit: it needs 2 cells, and there are 1");
  }
}
