package dev.solvekit.simulation.problems;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.IntGrid;
import dev.solvekit.core.Outcome;
import dev.solvekit.simulation.Turn;
import dev.solvekit.simulation.TurnRun;
import java.util.List;
import java.util.stream.Stream;

/**
 * A game that plays itself: pieces walk over a coloured board and pile up, until a pile is high
 * enough.
 *
 * <p>In a turn every piece acts once, in order. If the square ahead is blue or off the board, it
 * turns round; if that one is too, it stays. Otherwise it moves there with all the pieces above it,
 * and they land on top of what is there: as they were on white, upside down on red. The game ends
 * the moment that a pile has the winning height.
 *
 * <pre>{@code
 * StackingGame game = StackingGame.of(IntGrid.parse("0 0 1"), List.of(
 *     new StackingGame.Piece(Cell.of(0, 0), Direction.RIGHT),
 *     new StackingGame.Piece(Cell.of(0, 2), Direction.LEFT)));
 * Turn<StackingPosition> end = game.winningHeight(2).maxTurns(1000).solve().orElseThrow();
 * end.number();        // 1
 * end.state().piles(); // {(0, 1)=[0, 1]}
 * }</pre>
 *
 * <p>A node is one turn, which takes time linear in the pieces that move and allocates nothing. A
 * call holds a few copies of the board, whatever the number of turns. Immutable and thread-safe.
 */
public final class StackingGame {
  /** The colour of a square on which pieces land as they are. */
  public static final int WHITE = 0;

  /** The colour of a square on which pieces land upside down. */
  public static final int RED = 1;

  /** The colour of a square that no piece enters. */
  public static final int BLUE = 2;

  private static final int USUAL_WINNING_HEIGHT = 4;

  private final IntGrid board;
  private final List<Piece> pieces;
  private final int winningHeight;
  private final long maxTurns;
  private final TurnRun<Piles> run;

  /** Where a piece stands, and the way it faces. */
  public record Piece(Cell cell, Direction direction) {
    /** Refuses null. */
    public Piece {
      requireNonNull(cell);
      requireNonNull(direction);
    }
  }

  private StackingGame(
      IntGrid board, List<Piece> pieces, int winningHeight, long maxTurns, TurnRun<Piles> run) {
    this.board = board;
    this.pieces = pieces;
    this.winningHeight = winningHeight;
    this.maxTurns = maxTurns;
    this.run = run;
  }

  /**
   * Returns the game with a winning height of 4 and no cap. Pieces are numbered from 0 in the order
   * given; of those that start on one square, the later is on top.
   *
   * @throws IllegalArgumentException if a square has no known colour, or a piece is off the board
   */
  public static StackingGame of(IntGrid board, List<Piece> pieces) {
    for (int square = 0; square < board.cellCount(); square++) {
      if (board.get(square) < WHITE || board.get(square) > BLUE) {
        throw new IllegalArgumentException("square " + board.cellAt(square) + " has colour "
            + board.get(square) + ", not 0 (white), 1 (red) or 2 (blue)");
      }
    }
    List<Piece> own = List.copyOf(pieces);
    for (int piece = 0; piece < own.size(); piece++) {
      Cell cell = own.get(piece).cell();
      checkArgument(board.contains(cell), "piece %s is off the board, at %s", piece, cell);
    }
    return setUp(board, own, USUAL_WINNING_HEIGHT, Long.MAX_VALUE);
  }

  private static StackingGame setUp(IntGrid board, List<Piece> pieces, int height, long maxTurns) {
    TurnRun<Piles> run =
        TurnRun.inPlace(new Piles(board, pieces, height), Piles::playTurn, Piles::new);
    return new StackingGame(board, pieces, height, maxTurns, run.maxTurns(maxTurns));
  }

  /** Returns this game, ending at a pile of {@code height} or more pieces. */
  public StackingGame winningHeight(int height) {
    checkArgument(height >= 1, "the winning height is at least 1, not %s", height);
    return setUp(board, pieces, height, maxTurns);
  }

  /** Returns this game with a cap: turn {@code turns} is the last that is played. */
  public StackingGame maxTurns(long turns) {
    checkArgument(turns >= 0, "negative turn cap: %s", turns);
    return new StackingGame(board, pieces, winningHeight, turns, run.maxTurns(turns));
  }

  /** Calls {@link #solve(Budget)} with no limit. */
  public Outcome<Turn<StackingPosition>> solve() {
    return solve(Budget.unlimited());
  }

  /**
   * Returns the turn during which the game ends, with the position at that moment. It is impossible
   * if the game is proven never to end. It is stopped by {@code CAP} if the cap comes before the
   * end or that proof; without a cap one of the two always comes.
   */
  public Outcome<Turn<StackingPosition>> solve(Budget budget) {
    if (pieces.size() < winningHeight) {
      return Outcome.impossible();
    }
    return run.until(Piles::isOver, budget).map(turn -> turn.map(Piles::toPosition));
  }

  /** Calls {@link #after(long, Budget)} with no limit. */
  public Outcome<StackingPosition> after(long turns) {
    return after(turns, Budget.unlimited());
  }

  /**
   * Returns the position after {@code turns} turns, or the final one if the game ends sooner. Once
   * the game repeats, any turn is within reach: see {@link TurnRun#after(long, Budget)}.
   */
  public Outcome<StackingPosition> after(long turns, Budget budget) {
    return run.after(turns, budget).map(Piles::toPosition);
  }

  /** Calls {@link #trace(Budget)} with no limit. */
  public Stream<Turn<StackingPosition>> trace() {
    return trace(Budget.unlimited());
  }

  /**
   * Returns the positions from the start, turn 0, to the end of the game, as they are asked for. At
   * the cap or the end of the budget the stream throws {@link dev.solvekit.core.StoppedException}.
   */
  public Stream<Turn<StackingPosition>> trace(Budget budget) {
    return run.trace(Piles::isOver, budget).map(turn -> turn.map(Piles::toPosition));
  }
}
