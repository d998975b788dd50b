package dev.solvekit.dp.states;

import dev.solvekit.core.StopReason;
import dev.solvekit.core.internal.LimitReached;
import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.dp.order.DepthFirst;
import dev.solvekit.dp.order.LazyTable;
import dev.solvekit.dp.states.StateProblem.Kind;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** The values of a problem's states, by rank, and the order in which they are worked out. */
public abstract class StateStore extends LazyTable {
  public final StateProblem problem;
  final StateCursor cursor;

  StateStore(StateProblem problem) {
    this.problem = problem;
    this.cursor = new StateCursor(problem);
  }

  /** Returns the table of a recurrence that pulls. */
  public static StateStore pulling(
      StateProblem problem, Function<List<List<Integer>>, RuntimeException> cycleError) {
    return problem.isSwept()
        ? new SweptStore.Pulling(problem)
        : new MemoStore(problem, memoFor(problem, cycleError));
  }

  /** Returns the table of a recurrence that pushes 1 from each of the ranks in {@code starts}. */
  public static StateStore pushing(
      StateProblem problem,
      long[] starts,
      Function<List<List<Integer>>, RuntimeException> cycleError) {
    return problem.isSwept()
        ? new SweptStore.Pushing(problem, starts)
        : new TopologicalStore(problem, starts, memoFor(problem, cycleError));
  }

  private static DepthFirst memoFor(
      StateProblem problem, Function<List<List<Integer>>, RuntimeException> cycleError) {
    return new DepthFirst(cycle ->
        cycleError.apply(Arrays.stream(cycle).mapToObj(problem.order()::stateAt).toList()));
  }

  /** Returns whether the value of a rank can be read now. */
  abstract boolean holds(long rank);

  /**
   * Works out the ranks from {@code from} to before {@code to}, at most {@link Meter#MAX_STRIDE},
   * so that they can be read until the next call. It may go on up to before {@code horizon}.
   */
  abstract void cover(long from, long to, long horizon, Meter meter);

  /** Returns the bits of a rank that can be read. */
  public long bitsAt(long rank) {
    return cursor.values[(int) (rank - cursor.firstRank)];
  }

  /** Copies the bits of so many ranks that can be read. */
  void copy(long from, int count, long[] into) {
    for (int i = 0; i < count; i++) {
      into[i] = bitsAt(from + i);
    }
  }

  /** Drops no value from now on. */
  public void keepAll() {}

  /** Works out a rank, and returns its bits. */
  public long solve(long rank, Meter meter) {
    cover(rank, rank + 1, rank + 1, meter);
    return bitsAt(rank);
  }

  /** Returns whether a rank can be read without a query. */
  public final boolean isKnown(long rank) {
    return !isBusy() && holds(rank);
  }

  /**
   * Returns the object that {@code bits} stand for. Only a count that was never added to has none.
   */
  public final Object objectOf(long bits) {
    return bits == 0 ? BigInteger.ZERO : cursor.objectOf(bits);
  }

  /** Stops the query before any of a table's arrays is made, if not all of them fit. */
  final void checkRoom(long slots, int bytesPerSlot, Memory memory) {
    int references = problem.kind() == Kind.OBJECTS ? Memory.REFERENCE_BYTES : 0;
    if (slots > Memory.MAX_ARRAY_LENGTH) {
      throw new LimitReached(StopReason.MEMORY);
    }
    memory.reserve(slots * (bytesPerSlot + references));
    memory.release(slots * (bytesPerSlot + references));
  }

  final void allocateObjects(long slots, Memory memory) {
    if (problem.kind() == Kind.OBJECTS) {
      cursor.objects = memory.allocate(slots, Memory.REFERENCE_BYTES, Object[]::new);
    }
  }

  /** Adds 1 to the total of a rank, before any move has reached it or after all have. */
  final void addStart(long rank, Memory memory) {
    int slot = (int) (rank - cursor.firstRank);
    long bits = cursor.values[slot];
    cursor.values[slot] = switch (problem.kind()) {
      case OBJECTS -> cursor.keep(slot, ((BigInteger) objectOf(bits)).add(BigInteger.ONE), memory);
      case DOUBLES -> Double.doubleToRawLongBits(Double.longBitsToDouble(bits) + 1);
      default ->
        problem.modulus() == null
            ? Math.incrementExact(bits)
            : problem.modulus().reduce(bits + 1);
    };
  }

  /** Goes back to before the first query. Allocates nothing. */
  abstract void clear();

  @Override
  protected final void dropObjects() {
    if (problem.kind() == Kind.OBJECTS) {
      cursor.objects = StateCursor.NO_OBJECTS;
      clear();
    }
  }
}
