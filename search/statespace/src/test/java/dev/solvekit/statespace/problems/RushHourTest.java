package dev.solvekit.statespace.problems;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.statespace.Expect.badText;

import com.google.common.collect.Iterables;
import com.google.common.testing.EqualsTester;
import dev.solvekit.core.Count;
import dev.solvekit.core.Direction;
import dev.solvekit.core.Offset;
import dev.solvekit.core.Outcome;
import dev.solvekit.statespace.Plain;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.Survey;
import dev.solvekit.statespace.grid.Arrangement;
import dev.solvekit.statespace.grid.GridPuzzle;
import dev.solvekit.statespace.grid.Move;
import dev.solvekit.statespace.problems.RushHour.Slide;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

final class RushHourTest {
  private static PlainBoard slid(PlainBoard from, Slide slide) {
    char letter = slide.vehicle();
    boolean inRow = from.cells().contains("" + letter + letter);
    Direction forward = inRow ? Direction.RIGHT : Direction.DOWN;
    PlainBoard board = from;
    for (int step = 0; step < Math.abs(slide.distance()) && board != null; step++) {
      board = board.stepped(letter, slide.distance() > 0 ? forward : forward.opposite());
    }
    return board;
  }

  private static boolean isSolved(PlainBoard board) {
    return (board.cells().lastIndexOf('A') + 1) % board.columns() == 0;
  }

  private static Map<PlainBoard, Integer> depths(PlainBoard start) {
    return Plain.depths(
        List.of(start),
        from -> from.letters().stream()
            .flatMap(letter ->
                IntStream.rangeClosed(-4, 4).mapToObj(by -> slid(from, new Slide(letter, by))))
            .filter(Objects::nonNull)
            .toList());
  }

  private static int plainMoves(PlainBoard start) {
    return Plain.fewest(depths(start), RushHourTest::isSolved).orElse(-1);
  }

  /** Returns the number of moves, which it has replayed, or -1. */
  private static int solve(RushHour jam) {
    Outcome<Route<RushHour, Slide>> outcome = jam.solve();
    if (outcome instanceof Outcome.Impossible) {
      return -1;
    }
    PlainBoard board = PlainBoard.of(jam.grid());
    for (Slide slide : outcome.orElseThrow().moves()) {
      board = slid(board, slide);
    }
    assertThat(isSolved(board)).isTrue();
    assertThat(PlainBoard.of(outcome.orElseThrow().end().grid())).isEqualTo(board);
    return outcome.orElseThrow().length();
  }

  @Property(tries = 60)
  void solve_agreesWithThePlainRules(@ForAll long seed) {
    PlainBoard start = new PlainBoard("..........AA............x", 5)
        .strewn(
            "BCDEFGH",
            List.of(Offset.of(1, 2), Offset.of(2, 1), Offset.of(3, 1)),
            new Random(seed));
    Map<PlainBoard, Integer> depths = depths(start);
    RushHour jam = RushHour.parse(start.format());
    assertThat(solve(jam))
        .isEqualTo(Plain.fewest(depths, RushHourTest::isSolved).orElse(-1));
    assertThat(jam.countReachable()).isEqualTo(Count.exactly(depths.size()));
  }

  @Test
  void solve_knownBoards_withTheirClusters() {
    for (List<String> known : PlainBoard.records("rush-hour-database.txt", 100)) {
      RushHour jam = RushHour.parse(known.get(1));
      assertThat(solve(jam)).isEqualTo(Integer.parseInt(known.get(0)));
      assertThat(jam.countReachable().orElseThrow()).isEqualTo(Long.parseLong(known.get(2)));
    }
    for (List<String> known : PlainBoard.records("rush-hour-cards.txt", 40)) {
      assertThat(solve(RushHour.parse(known.get(1)))).isEqualTo(Integer.parseInt(known.get(0)));
    }
  }

  /** Each row of the database is the hardest start of its cluster. */
  @Test
  void survey_fromAnyPositionOfAKnownCluster_givesItsSizeAndMoves() {
    Random random = new Random(1);
    for (List<String> known : PlainBoard.records("rush-hour-database.txt", 100)) {
      RushHour jam = RushHour.parse(known.get(1));
      GridPuzzle puzzle = jam.puzzle();
      Arrangement now = puzzle.start();
      for (int left = 40; left > 0; left--) {
        Collection<Arrangement> next = puzzle.movesFrom(now).values();
        now = Iterables.get(next, random.nextInt(next.size()));
      }
      RushHour elsewhere = jam.boardOf(now);
      Survey<Arrangement, Move> survey = elsewhere.puzzle().survey().orElseThrow();
      assertThat(survey.positions()).isEqualTo(Long.parseLong(known.get(2)));
      assertThat(survey.positionsPerDepth()).hasSize(Integer.parseInt(known.get(0)) + 1);
      assertThat(solve(elsewhere.boardOf(survey.hardest().orElseThrow())))
          .isEqualTo(Integer.parseInt(known.get(0)));
    }
  }

  @Property(tries = 3)
  void generate_needsTheMovesAndEveryVehicle(@ForAll long seed) {
    RushHour jam = RushHour.generate(14, seed).orElseThrow();
    PlainBoard board = PlainBoard.of(jam.grid());
    int moves = plainMoves(board);
    assertThat(moves).isAtLeast(14);
    assertThat(solve(jam)).isEqualTo(moves);
    for (char letter : board.letters()) {
      if (letter != 'A') {
        assertThat(solve(RushHour.parse(jam.format().replace(letter, 'o')))).isLessThan(moves);
      }
    }
    assertThat(RushHour.generate(52, seed)).isEqualTo(Outcome.impossible());
  }

  @Test
  void solve_boardPast64Cells() {
    RushHour jam = RushHour.parse("AA..B..../....B..../....CC..." + "/.........".repeat(6));
    assertThat(solve(jam)).isEqualTo(3);
  }

  @Test
  void format_roundTrips() {
    String line = "ooBoooooBoooAABooo" + "o".repeat(17) + "x";
    new EqualsTester()
        .addEqualityGroup(
            RushHour.parse(line), RushHour.parse("..B.../..B.../AAB.../....../....../.....x"))
        .addEqualityGroup(RushHour.parse("AA/.."))
        .testEquals();
    assertThat(RushHour.parse(line).toString()).isEqualTo(line);
    assertThat(RushHour.parse("AA/..").format()).isEqualTo("AA/oo");
    assertThat(List.of(new Slide('B', 2), new Slide('C', -1)).toString()).isEqualTo("[B+2, C-1]");
  }

  @Test
  void parse_badText_namesThePlace() {
    String crooked = "expected vehicle 'B' to be one straight line of two or more cells";
    badText(() -> RushHour.parse("AAoo"), 1, 5, "expected 36 cells, found 4");
    badText(() -> RushHour.parse("AAo/ooo"), 1, 8, "expected a square of 3 rows, found 2");
    badText(() -> RushHour.parse("BB/oo"), 1, 1, "expected one red car 'A', found none");
    badText(() -> RushHour.parse("oA/oA"), 1, 2, "expected the red car 'A' to lie in a row");
    badText(() -> RushHour.parse("AA/oB"), 1, 5, crooked);
    badText(() -> RushHour.parse("AAB/Boo/ooo"), 1, 3, crooked);
    badText(() -> RushHour.parse("AAo/BoB/ooo"), 1, 5, crooked);
    badText(() -> RushHour.parse("AAo/BBo/BBo"), 1, 5, crooked);
    badText(
        () -> RushHour.parse("AAb"),
        1,
        3,
        "expected 'o' or '.' for floor, 'x' for a wall, or a capital letter, found 'b'");
  }
}
