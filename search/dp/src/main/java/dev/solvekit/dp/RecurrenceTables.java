package dev.solvekit.dp;

import dev.solvekit.core.Cell;
import dev.solvekit.core.internal.Memory;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/** The tables that a user's {@link Recurrence} fills. */
final class RecurrenceTables {
  private RecurrenceTables() {}

  static DpTable.OfLong ofLongs(StateGraph graph, Recurrence.OfLong recurrence) {
    LongMemo memo = new Primitives<>(graph, DpState.OfLong::new, recurrence::valueOf);
    return new DpTable.OfLong(
        new Walk(graph, memo), 0, state -> memo.valueOf(graph.checkData(state)));
  }

  static DpTable.OfDouble ofDoubles(StateGraph graph, Recurrence.OfDouble recurrence) {
    LongMemo bits = new Primitives<>(
        graph, DpState.OfDouble::new, at -> Double.doubleToRawLongBits(recurrence.valueOf(at)));
    return new DpTable.OfDouble(
        new Walk(graph, bits), 0, state -> bits.valueOf(graph.checkData(state)));
  }

  static <T> DpTable<T> ofObjects(StateGraph graph, Recurrence<T> recurrence) {
    References<T> memo = new References<>(graph, recurrence);
    return new DpTable<>(new Walk(graph, memo), 0, state -> memo.valueOf(graph.checkData(state)));
  }

  private static final class Primitives<S extends DpState> extends LongMemo {
    private final S at;
    private final ToLongFunction<S> recurrence;

    Primitives(StateGraph graph, Function<LongMemo, S> newView, ToLongFunction<S> recurrence) {
      super(graph);
      this.recurrence = recurrence;
      this.at = newView.apply(this);
    }

    @Override
    public int batchSize() {
      return 1;
    }

    @Override
    public void evaluate(int[] states, int count, Memory memory) {
      for (int i = 0; i < count; i++) {
        at.moveTo(states[i]);
        values[states[i]] = recurrence.applyAsLong(at);
      }
    }
  }

  private static final class References<T> implements Memo {
    /** What each of the user's values is charged. */
    private static final int OBJECT_BYTES = 32;

    private static final Object[] NO_VALUES = {};

    private final StateGraph graph;
    private final Recurrence<T> recurrence;
    private final DpState.OfObject<T> at;
    private Object[] values = NO_VALUES;

    References(StateGraph graph, Recurrence<T> recurrence) {
      this.graph = graph;
      this.recurrence = recurrence;
      this.at = new DpState.OfObject<>(graph, this::valueOf);
    }

    @SuppressWarnings("unchecked") // Only the recurrence's results are stored.
    T valueOf(int state) {
      return (T) values[state];
    }

    @Override
    public boolean forgetValues() {
      values = NO_VALUES;
      return true;
    }

    @Override
    public void allocate(Memory memory) {
      values = memory.allocate(graph.stateCount(), Memory.REFERENCE_BYTES, Object[]::new);
    }

    @Override
    public int batchSize() {
      return 1;
    }

    @Override
    public void evaluate(int[] states, int count, Memory memory) {
      for (int i = 0; i < count; i++) {
        memory.reserve(OBJECT_BYTES);
        at.moveTo(states[i]);
        T value = recurrence.valueOf(at);
        if (value == null) {
          throw new NullPointerException(
              "the recurrence gave null at " + Cell.of(at.row(), at.column()));
        }
        values[states[i]] = value;
      }
    }
  }
}
