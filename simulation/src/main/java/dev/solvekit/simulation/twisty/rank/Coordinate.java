package dev.solvekit.simulation.twisty.rank;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A coordinate with its move table. Its values are just those that the moves can reach, numbered
 * from 0 at the goal, so every law of the puzzle, such as a parity, makes it smaller without being
 * known. Immutable.
 */
public final class Coordinate implements Factor {
  /** A join is not tried if it would need an index this many times as large as its limit. */
  private static final int MOST_SPARSE = 16;

  public final int size;

  /** At {@code value * moves + move}, the value after the move. */
  public final int[] afterMove;

  private final ToIntFunction<char[]> locator;

  Coordinate(int size, int[] afterMove, ToIntFunction<char[]> locator) {
    this.size = size;
    this.afterMove = afterMove;
    this.locator = locator;
  }

  /** Returns the coordinate that tells nothing. */
  public static Coordinate constant(MoveSet moves) {
    return new Coordinate(1, new int[moves.size()], position -> 0);
  }

  /** Returns the value in a position that can be solved. */
  public int valueIn(char[] position) {
    return locator.applyAsInt(position);
  }

  /** Returns the coordinate that tells both, or null if it has more than {@code limit} values. */
  public @Nullable Coordinate join(Coordinate other, long limit, Meter meter) {
    if (size == 1 || other.size == 1) {
      Coordinate larger = size == 1 ? other : this;
      return larger.size <= limit ? larger : null;
    }
    long pairCount = (long) size * other.size;
    if (pairCount > MOST_SPARSE * limit) {
      return null;
    }
    Memory memory = meter.memory();
    // By pair of values, one more than its number; and by number, the pair.
    int[] numbers = memory.ints(pairCount);
    int[] pairs = memory.ints(Math.min(pairCount, limit));
    int count = numberPairs(other, numbers, pairs, meter);
    int[] joined = count > pairs.length ? null : moveTable(other, numbers, pairs, count, meter);
    memory.release(pairs);
    if (joined == null) {
      memory.release(numbers);
      return null;
    }
    ToIntFunction<char[]> first = locator;
    ToIntFunction<char[]> second = other.locator;
    int rowLength = other.size;
    return new Coordinate(
        count,
        joined,
        each -> numbers[first.applyAsInt(each) * rowLength + second.applyAsInt(each)] - 1);
  }

  /** Returns how many pairs the moves reach, or one more than there is room for. */
  private int numberPairs(Coordinate other, int[] numbers, int[] pairs, Meter meter) {
    int moves = afterMove.length / size;
    int count = 1;
    numbers[0] = count;
    for (int number = 0; number < count; number++) {
      meter.tick();
      int row = pairs[number] / other.size * moves;
      int otherRow = pairs[number] % other.size * moves;
      for (int move = 0; move < moves; move++) {
        int pair = afterMove[row + move] * other.size + other.afterMove[otherRow + move];
        if (numbers[pair] == 0) {
          if (count == pairs.length) {
            return count + 1;
          }
          pairs[count++] = pair;
          numbers[pair] = count;
        }
      }
    }
    return count;
  }

  private int[] moveTable(Coordinate other, int[] numbers, int[] pairs, int count, Meter meter) {
    int moves = afterMove.length / size;
    int[] table = meter.memory().ints((long) count * moves);
    for (int number = 0; number < count; number++) {
      meter.tick();
      int row = pairs[number] / other.size * moves;
      int otherRow = pairs[number] % other.size * moves;
      for (int move = 0; move < moves; move++) {
        table[number * moves + move] =
            numbers[afterMove[row + move] * other.size + other.afterMove[otherRow + move]] - 1;
      }
    }
    return table;
  }

  @Override
  public long size() {
    return size;
  }

  @Override
  public long solved() {
    return 0;
  }

  @Override
  public void addNeighbours(long value, long weight, long[] ranks) {
    int row = (int) value * ranks.length;
    for (int move = 0; move < ranks.length; move++) {
      ranks[move] += weight * afterMove[row + move];
    }
  }
}
