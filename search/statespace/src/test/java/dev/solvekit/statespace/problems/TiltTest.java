package dev.solvekit.statespace.problems;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.statespace.Expect.badText;

import com.google.common.testing.EqualsTester;
import dev.solvekit.core.Direction;
import dev.solvekit.core.Offset;
import dev.solvekit.core.Outcome;
import dev.solvekit.statespace.Plain;
import dev.solvekit.statespace.Route;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

final class TiltTest {
  /** Returns the number of tilts, which it has replayed, or -1. */
  private static int solve(String text) {
    Outcome<Route<Tilt, Direction>> outcome = Tilt.parse(text).solve();
    if (outcome instanceof Outcome.Impossible) {
      return -1;
    }
    Route<Tilt, Direction> route = outcome.orElseThrow();
    PlainBoard board = PlainBoard.of(Tilt.parse(text).grid());
    for (int i = 0; i < route.length(); i++) {
      board = board.tilted(route.moves().get(i));
      assertThat(route.states().get(i + 1).format()).isEqualTo(board.format());
    }
    assertThat(board.cells()).doesNotContain("G");
    return route.length();
  }

  @Property(tries = 200)
  void solve_agreesWithThePlainRules(@ForAll long seed) {
    PlainBoard start = new PlainBoard(".".repeat(20), 5)
        .strewn("O###GGBBG", List.of(Offset.of(1, 1)), new Random(seed));
    assertThat(solve(start.format())).isEqualTo(plainTilts(start));
  }

  @Property(tries = 5)
  void generate_needsTheTilts(@ForAll long seed) {
    Tilt board = Tilt.generate(15, seed).orElseThrow();
    assertThat(plainTilts(PlainBoard.of(board.grid()))).isAtLeast(15);
    assertThat(solve(board.format())).isEqualTo(plainTilts(PlainBoard.of(board.grid())));
  }

  private static int plainTilts(PlainBoard start) {
    Map<PlainBoard, Integer> depths = Plain.depths(
        List.of(start),
        from -> Stream.of(Direction.values())
            .map(from::tilted)
            .filter(Objects::nonNull)
            .toList());
    return Plain.fewest(depths, board -> !board.cells().contains("G")).orElse(-1);
  }

  @Test
  void solve_knownBoards() {
    for (String file : List.of("tilt-cards.txt", "tilt-boards.txt")) {
      for (List<String> known : PlainBoard.records(file, file.contains("cards") ? 40 : 5)) {
        assertThat(solve(known.get(2))).isEqualTo(Integer.parseInt(known.get(1)));
      }
    }
  }

  @Test
  void parse_isStrictAndRoundTrips() {
    new EqualsTester()
        .addEqualityGroup(Tilt.parse("G./.O"), Tilt.parse("G .\r\n. O\r\n"))
        .addEqualityGroup(Tilt.parse("B./.O"))
        .testEquals();
    assertThat(Tilt.parse("G.\n.O").toString()).isEqualTo("G./.O");
    assertThat(solve("O.")).isEqualTo(0);
    badText(() -> Tilt.parse("G./.."), 1, 1, "expected one hole 'O', found none");
    badText(
        () -> Tilt.parse("Gx"), 1, 2, "expected '.', '#', 'O' (the letter), 'G' or 'B', found 'x'");
    badText(() -> Tilt.parse("O" + "B".repeat(1025)), 1, 1026, "expected at most 1024 pieces");
  }
}
