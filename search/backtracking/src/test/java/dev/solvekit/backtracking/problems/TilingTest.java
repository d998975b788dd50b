package dev.solvekit.backtracking.problems;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.testing.EqualsTester;
import dev.solvekit.backtracking.problems.TilingPuzzle.Handling;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.Threads;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.function.Executable;

final class TilingTest {
  private static final Polyomino DOMINO = Polyomino.parse("DD");
  private static final Polyomino ELL = Polyomino.parse("L..\nLLL");
  private static final Polyomino CORNER = Polyomino.parse("C.\nCC");
  private static final Map<Handling, Integer> WAYS =
      Map.of(Handling.FIXED, 1, Handling.ONE_SIDED, 4, Handling.FREE, 8);

  private static TilingPuzzle box(int rows, int columns) {
    return TilingPuzzle.on(BitGrid.generate(rows, columns, (row, column) -> true));
  }

  private static String refusal(Executable call) {
    return assertThrows(IllegalArgumentException.class, call).getMessage();
  }

  @Example
  void supply_countsAlikeCopiesOnce_andCostFindsTheFewestTiles() {
    Polyomino single = Polyomino.parse("o");
    TilingPuzzle strip = box(1, 7).supply(Polyomino.parse("DD"), 2, 3);
    assertThat(strip.supply(single, 3, 3).search().count().orElseThrow()).isEqualTo(10);
    assertThat(strip.supply(single, 0, 5).search().count().orElseThrow()).isEqualTo(10 + 4);
    assertThat(strip.supply(single, 0, 0).search().count().orElseThrow()).isEqualTo(0);
    assertThat(strip
            .supply(single, 0, 5)
            .cost(piece -> 1)
            .search()
            .cheapest()
            .orElseThrow()
            .tiles())
        .hasSize(4);
    assertThrows(IllegalArgumentException.class, () -> strip.supply(single, 2, 1));
  }

  @Example
  void count_pentominoesIn6By10() {
    TilingPuzzle puzzle = box(6, 10).eachOnce(Polyomino.pentominoes());
    assertThat(puzzle.search().threads(Threads.of(2)).count().orElseThrow()).isEqualTo(9356);
    assertThat(
            Polyomino.allIn(puzzle.solve().orElseThrow().drawing()).stream().map(Polyomino::symbol))
        .containsExactly('F', 'I', 'L', 'N', 'P', 'T', 'U', 'V', 'W', 'X', 'Y', 'Z')
        .inOrder();
  }

  @Property(tries = 60)
  void solutions_anyRegion_areThoseOfRecursion(@ForAll long seed, @ForAll Handling handling) {
    Random random = new Random(seed);
    BitGrid region = BitGrid.generate(4, 4, (row, column) -> random.nextInt(8) > 0);
    List<Tiling> tilings = TilingPuzzle.on(region)
        .eachOnce(List.of(ELL))
        .eachAtMostOnce(List.of(CORNER))
        .anyNumberOf(List.of(DOMINO))
        .handling(handling)
        .search()
        .solutions()
        .toList();
    Set<Set<Tiling.Tile>> expected = new HashSet<>();
    tileByRecursion(new TreeSet<>(region.cells()), Set.of(), handling, expected);

    assertThat(tilings.stream().map(tiling -> Set.copyOf(tiling.tiles())))
        .containsExactlyElementsIn(expected);
  }

  private static void tileByRecursion(
      SortedSet<Cell> bare, Set<Tiling.Tile> laid, Handling handling, Set<Set<Tiling.Tile>> found) {
    List<Polyomino> used = laid.stream().map(Tiling.Tile::piece).toList();
    if (bare.isEmpty() && used.contains(ELL)) {
      found.add(laid);
    }
    for (Polyomino piece : bare.isEmpty() ? List.<Polyomino>of() : List.of(ELL, CORNER, DOMINO)) {
      for (List<Cell> cells : IntStream.range(0, WAYS.get(handling))
          .mapToObj(way -> orient(piece.cells(), way))
          .map(shape -> shape.stream()
              .map(cell -> bare.first().plus(cell.minus(shape.get(0))))
              .toList())
          .distinct()
          .toList()) {
        if (bare.containsAll(cells) && (piece.equals(DOMINO) || !used.contains(piece))) {
          TreeSet<Cell> left = new TreeSet<>(bare);
          cells.forEach(left::remove);
          Set<Tiling.Tile> more = new HashSet<>(laid);
          more.add(new Tiling.Tile(piece, cells));
          tileByRecursion(left, more, handling, found);
        }
      }
    }
  }

  /** Ways 0 to 3 are quarter turns, and 4 to 7 their mirror images. */
  private static List<Cell> orient(List<Cell> cells, int way) {
    int cosine = new int[] {1, 0, -1, 0}[way % 4];
    int sine = new int[] {0, 1, 0, -1}[way % 4];
    return cells.stream()
        .map(cell -> Cell.of(
            (way < 4 ? 1 : -1) * (cosine * cell.row() - sine * cell.column()),
            sine * cell.row() + cosine * cell.column()))
        .sorted()
        .toList();
  }

  @Example
  void solve_drawnRegion_drawsThePieces() {
    Tiling tiling = TilingPuzzle.on(BitGrid.parse("#...#\n###.#"))
        .anyNumberOf(List.of(DOMINO))
        .eachOnce(List.of(ELL))
        .solve()
        .orElseThrow();
    assertThat(tiling.toString()).isEqualTo("L...D\nLLL.D");
    assertThat(tiling.tiles().stream().map(Tiling.Tile::piece))
        .containsExactly(ELL, DOMINO)
        .inOrder();
  }

  @Example
  void solve_areaThatCannotMatch_isImpossibleAtOnce() {
    List<Polyomino> twelve = Polyomino.pentominoes();
    for (TilingPuzzle puzzle : List.of(
        box(15, 15).anyNumberOf(List.of(DOMINO, ELL)),
        box(8, 8).eachOnce(twelve),
        box(5, 11).eachOnce(twelve).anyNumberOf(List.of(Polyomino.parse("o"))),
        box(5, 13).eachAtMostOnce(twelve),
        box(2, 2))) {
      assertThat(puzzle.solve()).isEqualTo(Outcome.impossible());
      assertThat(puzzle.solve().work().nodes()).isEqualTo(1);
    }
    assertThat(box(1, 2).eachAtMostOnce(List.of(DOMINO)).solve().solution()).isPresent();
  }

  @Example
  void puzzle_badArguments_areRefused() {
    assertThat(refusal(() -> box(2, 2).eachOnce(List.of(DOMINO)).anyNumberOf(List.of(DOMINO))))
        .isEqualTo("piece 'D' is given twice");
    assertThat(refusal(() -> box(300, 300).anyNumberOf(Polyomino.pentominoes()).search()))
        .isEqualTo(
            "90000 cells of region times 315 of oriented pieces is past the limit of 16777216");
  }

  @Example
  void polyomino_roundTripsWithoutItsMargin() {
    Polyomino piece = Polyomino.parse("....\n..#.\n.##.");
    assertThat(piece.toString()).isEqualTo(".#\n##");
    assertThat(piece.cells())
        .containsExactly(Cell.of(0, 1), Cell.of(1, 0), Cell.of(1, 1))
        .inOrder();
    new EqualsTester()
        .addEqualityGroup(
            piece, Polyomino.parse(piece.format()), Polyomino.of('#', BitGrid.parse(".#\n##")))
        .addEqualityGroup(Polyomino.parse(".a\naa"))
        .addEqualityGroup(Polyomino.parse("##"))
        .addEqualityGroup(domino("##."), domino("##."))
        .addEqualityGroup(domino("##"))
        .addEqualityGroup(domino(".##"))
        .testEquals();
    assertThat(Polyomino.allIn(CharGrid.parse("b.a\nb..")))
        .containsExactly(Polyomino.parse("a"), Polyomino.parse("b\nb"))
        .inOrder();
  }

  private static Tiling domino(String region) {
    return TilingPuzzle.on(BitGrid.parse(region))
        .eachOnce(List.of(DOMINO))
        .solve()
        .orElseThrow();
  }

  @Example
  void polyomino_badDrawing_isRefused() {
    assertThat(refusal(() -> Polyomino.parse(".a\nab")))
        .isEqualTo("line 2, column 2: expected 'a' or '.', found 'b'");
    assertThat(refusal(() -> Polyomino.parse("..")))
        .isEqualTo("line 1, column 3: expected a cell of the piece, found the end of the text");
    assertThat(refusal(() -> Polyomino.of('.', BitGrid.parse("#"))))
        .isEqualTo("a piece cannot be drawn with '.'");
    assertThat(refusal(() -> Polyomino.of(' ', BitGrid.parse("#"))))
        .isEqualTo("a piece cannot be drawn with ' '");
    assertThat(refusal(() -> Polyomino.of('a', BitGrid.parse("."))))
        .isEqualTo("piece 'a' has no cells");
  }
}
