package dev.solvekit.statespace.problems;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.statespace.Expect.badText;

import com.google.common.testing.EqualsTester;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Direction;
import dev.solvekit.core.Offset;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.statespace.Plain;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.problems.Klotski.Shift;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

final class KlotskiTest {
  private static boolean isSolved(PlainBoard board) {
    return board.cells().lastIndexOf('A') == board.cells().length() - 2;
  }

  /** Returns the number of shifts, which it has replayed, or -1. */
  private static int replay(Klotski start, Outcome<Route<Klotski, Shift>> outcome, int maxSteps) {
    if (outcome instanceof Outcome.Impossible) {
      return -1;
    }
    PlainBoard board = PlainBoard.of(start.grid());
    for (Shift shift : outcome.orElseThrow().moves()) {
      assertThat(shift.steps().size()).isAtMost(maxSteps);
      for (Direction step : shift.steps()) {
        board = board.stepped(shift.block(), step);
      }
    }
    assertThat(isSolved(board)).isTrue();
    assertThat(outcome.orElseThrow().end().format()).isEqualTo(board.format());
    return outcome.orElseThrow().length();
  }

  private static List<PlainBoard> steps(PlainBoard from, char letter) {
    return Stream.of(Direction.values())
        .map(direction -> from.stepped(letter, direction))
        .filter(Objects::nonNull)
        .toList();
  }

  private static int fewest(
      PlainBoard start, BiFunction<PlainBoard, Character, Collection<PlainBoard>> moves) {
    Map<PlainBoard, Integer> depths = Plain.depths(
        List.of(start),
        from -> from.letters().stream()
            .flatMap(letter -> moves.apply(from, letter).stream())
            .toList());
    return Plain.fewest(depths, KlotskiTest::isSolved).orElse(-1);
  }

  @Property(tries = 25)
  void solve_agreesWithThePlainRules(@ForAll long seed) {
    PlainBoard start = new PlainBoard("AA.#AA......", 4)
        .strewn(
            "BCDE", List.of(Offset.of(1, 1), Offset.of(1, 2), Offset.of(2, 1)), new Random(seed));
    Klotski klotski = Klotski.parse(start.format());
    assertThat(replay(klotski, klotski.solveInSteps(), 1))
        .isEqualTo(fewest(start, KlotskiTest::steps));
    assertThat(replay(klotski, klotski.solve(), 12))
        .isEqualTo(fewest(
            start,
            (from, letter) ->
                Plain.depths(List.of(from), at -> steps(at, letter)).keySet()));
  }

  @Test
  void solve_knownLayouts() {
    for (List<String> known : PlainBoard.records("klotski.txt", 6)) {
      Klotski klotski = Klotski.parse(known.get(4));
      assertThat(replay(klotski, klotski.solve(), 2)).isEqualTo(Integer.parseInt(known.get(1)));
      assertThat(replay(klotski, klotski.solveInSteps(), 1))
          .isEqualTo(Integer.parseInt(known.get(2)));
      assertThat(klotski.countReachable().orElseThrow()).isEqualTo(Long.parseLong(known.get(3)));
    }
  }

  @Test
  void solve_stoppedWhileSpellingOutAMove_knowsTheLength() {
    assertThat(Klotski.parse("A../...").solve(Budget.unlimited().withMaxNodes(1)))
        .isEqualTo(Outcome.stopped(StopReason.NODES).withLowerBound(1));
  }

  @Test
  void parse_isStrictAndRoundTrips() {
    new EqualsTester()
        .addEqualityGroup(Klotski.parse("A../..B"), Klotski.parse("A..\n..B"))
        .addEqualityGroup(Klotski.parse("A../.B."))
        .testEquals();
    assertThat(Klotski.parse("A..\n..#").toString()).isEqualTo("A../..#");
    assertThat(new Shift('G', List.of(Direction.DOWN, Direction.LEFT)).toString())
        .isEqualTo("G:DL");
    badText(() -> Klotski.parse("B.."), 1, 1, "expected one block 'A', found none");
    badText(() -> Klotski.parse(".A"), 1, 2, "expected block 'A' to fit the centre of 2 columns");
    badText(() -> Klotski.parse("ABB/B.B"), 1, 2, "expected block 'B' to be one filled rectangle");
    badText(
        () -> Klotski.parse("Ao."),
        1,
        2,
        "expected '.' for floor, '#' for a wall, or a capital letter, found 'o'");
  }
}
