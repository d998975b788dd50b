package dev.solvekit.simulation.problems;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.simulation.Refusals.assertRefused;

import com.google.common.testing.EqualsTester;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.simulation.Turn;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

final class StackingGameTest {
  private static StackingGame.Piece piece(int row, int column, Direction direction) {
    return new StackingGame.Piece(Cell.of(row, column), direction);
  }

  /** One piece walks along a corridor to another that cannot move, and arrives in {@code turn}. */
  private static StackingGame endingOn(int turn) {
    return StackingGame.of(
            IntGrid.generate(1, turn + 1, (row, column) -> StackingGame.WHITE),
            List.of(piece(0, 0, Direction.RIGHT), piece(0, turn, Direction.UP)))
        .winningHeight(2);
  }

  @Property(tries = 300)
  void everyAnswer_randomGames_matchesTheNaiveGame(@ForAll long seed) {
    Random random = new Random(seed);
    IntGrid board = IntGrid.generate(
        1 + random.nextInt(5), 1 + random.nextInt(5), (row, column) -> random.nextInt(5) / 2);
    List<StackingGame.Piece> pieces = Stream.generate(() -> new StackingGame.Piece(
            board.cellAt(random.nextInt(board.cellCount())),
            List.of(Direction.values()).get(random.nextInt(4))))
        .limit(random.nextInt(9))
        .toList();
    int height = 2 + random.nextInt(6);
    StackingGame game = StackingGame.of(board, pieces).winningHeight(height);
    NaiveStackingGame naive = new NaiveStackingGame(board, pieces, height);

    Set<String> seen = new HashSet<>();
    Iterator<Turn<StackingPosition>> trace = game.trace().iterator();
    // The rare game that takes longer to end or repeat is checked on its first turns alone.
    for (; seen.size() < 2000; naive.playTurn()) {
      Turn<StackingPosition> turn = trace.next();
      assertThat(turn.number()).isEqualTo(seen.size());
      assertThat(turn.state().pieces()).isEqualTo(naive.pieces);
      assertThat(turn.state().toString()).isEqualTo(naive.piles.toString());
      assertThat(turn.state().isOver()).isEqualTo(naive.isOver());
      if (naive.isOver() || !seen.add(naive.pieces + " " + naive.piles)) {
        assertThat(trace.hasNext()).isEqualTo(!naive.isOver());
        assertThat(game.solve())
            .isEqualTo(naive.isOver() ? Outcome.solved(turn) : Outcome.impossible());
        assertThat(game.after(turn.number())).isEqualTo(Outcome.solved(turn.state()));
        return;
      }
    }
  }

  @Test
  void solve_aroundTheCap_tellsTurn1000From1001() {
    Turn<StackingPosition> end = endingOn(1000).maxTurns(1000).solve().orElseThrow();
    assertThat(end.number()).isEqualTo(1000);
    assertThat(end.state().piles()).containsExactly(Cell.of(0, 1000), List.of(1, 0));
    assertThat(end.state().board().columns()).isEqualTo(1001);
    assertThat(endingOn(1001).maxTurns(1000).solve())
        .isEqualTo(Outcome.stopped(StopReason.CAP).withLowerBound(1001));
  }

  @Test
  void solve_tooFewPiecesForThePile_isImpossibleWhateverTheCap() {
    assertThat(endingOn(9).winningHeight(3).maxTurns(0).solve()).isEqualTo(Outcome.impossible());
    assertThat(endingOn(9).winningHeight(1).solve().orElseThrow().number()).isEqualTo(0);
  }

  @Test
  void after_turn10To18_skipsLapsOrStaysAtTheEnd() {
    long far = 1_000_000_000_000_000_000L;
    StackingGame shuttle =
        StackingGame.of(IntGrid.parse("0 1 0 0"), List.of(piece(0, 0, Direction.RIGHT)));
    // There and back takes six turns, and 10^18 leaves 4.
    assertThat(shuttle.after(far).orElseThrow().pieces())
        .containsExactly(piece(0, 2, Direction.LEFT));
    assertThat(endingOn(5).after(far).orElseThrow())
        .isEqualTo(endingOn(5).solve().orElseThrow().state());
  }

  @Test
  void position_equalsByValue() {
    new EqualsTester()
        .addEqualityGroup(
            endingOn(5).after(1).orElseThrow(), endingOn(5).after(1).orElseThrow())
        .addEqualityGroup(endingOn(5).after(2).orElseThrow())
        .addEqualityGroup(endingOn(5).after(0).orElseThrow())
        .addEqualityGroup(endingOn(5).winningHeight(1).after(0).orElseThrow())
        .testEquals();
  }

  @Test
  void badArguments_areRefusedByName() {
    for (int colour : new int[] {-1, 3}) {
      assertRefused(
          () -> StackingGame.of(IntGrid.parse("0 " + colour), List.of()),
          "square (0, 1) has colour " + colour + ", not 0 (white), 1 (red) or 2 (blue)");
    }
    assertRefused(
        () -> StackingGame.of(IntGrid.parse("0 2"), List.of(piece(1, 0, Direction.UP))),
        "piece 0 is off the board, at (1, 0)");
    assertRefused(() -> endingOn(1).winningHeight(0), "the winning height is at least 1, not 0");
    assertRefused(() -> endingOn(1).maxTurns(-1), "negative turn cap: -1");
  }
}
