package dev.solvekit.dp;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.solvekit.core.Axis;
import dev.solvekit.core.internal.Ranking;
import dev.solvekit.dp.counting.Modulus;
import dev.solvekit.dp.states.StateOrder;
import dev.solvekit.dp.states.StateProblem;
import dev.solvekit.dp.states.StateProblem.Kind;
import dev.solvekit.dp.states.StateStore;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Dynamic programming over states that are a few small numbers. Name their ranges, and give the
 * recurrence; the engine keeps the table.
 *
 * <pre>{@code
 * int[] weights = {3, 4, 2};
 * int[] worths = {30, 50, 15};
 * DpPlan packing = StateDp.over(Axis.between(0, 3), Axis.between(0, 6))
 *     .sweep()
 *     .maximize((at, items, room) -> {
 *       if (items == 0) {
 *         at.option(0);
 *       } else {
 *         at.option(0).plus(items - 1, room);
 *         at.option(worths[items - 1]).plus(items - 1, room - weights[items - 1]);
 *       }
 *     })
 *     .plan(3, 6)
 *     .orElseThrow(); // worth 65
 * }</pre>
 *
 * <p>A recurrence takes a {@linkplain DpView view}, and unless it gives objects may take the
 * numbers of up to three axes after it, which is the faster form. It must depend on nothing that
 * changes: it may be called more than once for a state, and be left by an {@link Error} that it
 * must not catch.
 *
 * <p>A table is memoized unless it is told to {@link #sweep}: it finds the order itself, works out
 * only the states that a query needs, at two nodes each, and throws {@link StateCycleException} if
 * one depends on itself. Its use of the call stack is bounded, however long a chain of states is.
 *
 * <p>Immutable and thread-safe. Each table that it returns is a new one.
 */
public final class StateDp {
  private final StateOrder order;
  private final boolean isSwept;

  private StateDp(StateOrder order, boolean isSwept) {
    this.order = order;
    this.isSwept = isSwept;
  }

  /** Starts on the states that have a value on each of {@code axes}. */
  public static StateDp over(Axis... axes) {
    return new StateDp(new StateOrder(new Ranking(List.of(axes)), List.of()), false);
  }

  /**
   * Works out the states in the order of nested loops, at one node each: the first axis is the
   * outermost, and each runs up from its least value, but for those that are {@code descending}.
   * That is many times faster than memoizing, and keeps only as many of the latest states as the
   * recurrence reaches back over.
   *
   * <p>The recurrence is asked about every state up to the one that a query needs. To read a state
   * that the loops have yet to reach, or to add to one that they have passed, throws
   * {@link IllegalStateException}.
   */
  public StateDp sweep(Axis... descending) {
    return new StateDp(new StateOrder(order.ranking, List.of(descending)), true);
  }

  /**
   * Returns the table of a recurrence over {@code long}. The arithmetic in it is Java's own, so use
   * {@link Math#addExact} where it might overflow.
   */
  public StateTable.OfLong longs(ToLongFunction<DpView.OfLong> recurrence) {
    return new StateTable.OfLong(store(Kind.LONGS, recurrence, 0, null));
  }

  /** The same, for a recurrence that takes the number of one axis. */
  public StateTable.OfLong longs(DpFunctions.ToLong1 recurrence) {
    return new StateTable.OfLong(store(Kind.LONGS, recurrence, 1, null));
  }

  /** The same, for a recurrence that takes the numbers of two axes. */
  public StateTable.OfLong longs(DpFunctions.ToLong2 recurrence) {
    return new StateTable.OfLong(store(Kind.LONGS, recurrence, 2, null));
  }

  /** The same, for a recurrence that takes the numbers of three axes. */
  public StateTable.OfLong longs(DpFunctions.ToLong3 recurrence) {
    return new StateTable.OfLong(store(Kind.LONGS, recurrence, 3, null));
  }

  /**
   * Returns the table of a recurrence whose every result, negative or not, is reduced modulo
   * {@code modulus}. That is at most 2<sup>31</sup>, so that the product of two values fits a
   * {@code long}.
   */
  public StateTable.OfLong longsModulo(long modulus, ToLongFunction<DpView.OfLong> recurrence) {
    return modular(modulus, recurrence, 0);
  }

  /** The same, for a recurrence that takes the number of one axis. */
  public StateTable.OfLong longsModulo(long modulus, DpFunctions.ToLong1 recurrence) {
    return modular(modulus, recurrence, 1);
  }

  /** The same, for a recurrence that takes the numbers of two axes. */
  public StateTable.OfLong longsModulo(long modulus, DpFunctions.ToLong2 recurrence) {
    return modular(modulus, recurrence, 2);
  }

  /** The same, for a recurrence that takes the numbers of three axes. */
  public StateTable.OfLong longsModulo(long modulus, DpFunctions.ToLong3 recurrence) {
    return modular(modulus, recurrence, 3);
  }

  /** Returns the table of a recurrence over {@code double}. */
  public StateTable.OfDouble doubles(ToDoubleFunction<DpView.OfDouble> recurrence) {
    return new StateTable.OfDouble(store(Kind.DOUBLES, recurrence, 0, null));
  }

  /** The same, for a recurrence that takes the number of one axis. */
  public StateTable.OfDouble doubles(DpFunctions.ToDouble1 recurrence) {
    return new StateTable.OfDouble(store(Kind.DOUBLES, recurrence, 1, null));
  }

  /** The same, for a recurrence that takes the numbers of two axes. */
  public StateTable.OfDouble doubles(DpFunctions.ToDouble2 recurrence) {
    return new StateTable.OfDouble(store(Kind.DOUBLES, recurrence, 2, null));
  }

  /** The same, for a recurrence that takes the numbers of three axes. */
  public StateTable.OfDouble doubles(DpFunctions.ToDouble3 recurrence) {
    return new StateTable.OfDouble(store(Kind.DOUBLES, recurrence, 3, null));
  }

  /**
   * Returns the table of a recurrence over objects, such as {@code BigInteger}. None may be null. A
   * budget is charged 32 bytes for each that is kept.
   */
  public <T> StateTable<T> objects(Function<DpView.OfObject<T>, T> recurrence) {
    return StateTable.ofObjects(store(Kind.OBJECTS, recurrence, 0, null));
  }

  /** Returns the table of the least of the options that {@code recurrence} offers at each state. */
  public OptionTable minimize(Consumer<DpView.Options> recurrence) {
    return new OptionTable(store(Kind.LEAST, recurrence, 0, null));
  }

  /** The same, for a recurrence that takes the number of one axis. */
  public OptionTable minimize(DpFunctions.Visit1<DpView.Options> recurrence) {
    return new OptionTable(store(Kind.LEAST, recurrence, 1, null));
  }

  /** The same, for a recurrence that takes the numbers of two axes. */
  public OptionTable minimize(DpFunctions.Visit2<DpView.Options> recurrence) {
    return new OptionTable(store(Kind.LEAST, recurrence, 2, null));
  }

  /** The same, for a recurrence that takes the numbers of three axes. */
  public OptionTable minimize(DpFunctions.Visit3<DpView.Options> recurrence) {
    return new OptionTable(store(Kind.LEAST, recurrence, 3, null));
  }

  /** Returns the table of the greatest of the options that {@code recurrence} offers. */
  public OptionTable maximize(Consumer<DpView.Options> recurrence) {
    return new OptionTable(store(Kind.GREATEST, recurrence, 0, null));
  }

  /** The same, for a recurrence that takes the number of one axis. */
  public OptionTable maximize(DpFunctions.Visit1<DpView.Options> recurrence) {
    return new OptionTable(store(Kind.GREATEST, recurrence, 1, null));
  }

  /** The same, for a recurrence that takes the numbers of two axes. */
  public OptionTable maximize(DpFunctions.Visit2<DpView.Options> recurrence) {
    return new OptionTable(store(Kind.GREATEST, recurrence, 2, null));
  }

  /** The same, for a recurrence that takes the numbers of three axes. */
  public OptionTable maximize(DpFunctions.Visit3<DpView.Options> recurrence) {
    return new OptionTable(store(Kind.GREATEST, recurrence, 3, null));
  }

  /** States the moves out of each state, to count the ways or the chance to reach the others. */
  public StateMoves moves(Consumer<DpView.Next> recurrence) {
    return new StateMoves(problem(Kind.LONGS, recurrence, 0, null));
  }

  /** The same, for a recurrence that takes the number of one axis. */
  public StateMoves moves(DpFunctions.Visit1<DpView.Next> recurrence) {
    return new StateMoves(problem(Kind.LONGS, recurrence, 1, null));
  }

  /** The same, for a recurrence that takes the numbers of two axes. */
  public StateMoves moves(DpFunctions.Visit2<DpView.Next> recurrence) {
    return new StateMoves(problem(Kind.LONGS, recurrence, 2, null));
  }

  /** The same, for a recurrence that takes the numbers of three axes. */
  public StateMoves moves(DpFunctions.Visit3<DpView.Next> recurrence) {
    return new StateMoves(problem(Kind.LONGS, recurrence, 3, null));
  }

  private StateTable.OfLong modular(long modulus, Object recurrence, int parameters) {
    Modulus residues = Modulus.of(modulus, Modulus.MAX_FOR_PRODUCTS);
    return new StateTable.OfLong(store(Kind.LONGS, recurrence, parameters, residues));
  }

  private StateStore store(
      Kind kind, Object recurrence, int parameters, @Nullable Modulus modulus) {
    return StateStore.pulling(
        problem(kind, recurrence, parameters, modulus), StateCycleException::new);
  }

  private StateProblem problem(
      Kind kind, Object recurrence, int parameters, @Nullable Modulus modulus) {
    requireNonNull(recurrence);
    List<Axis> axes = order.ranking.axes();
    checkArgument(
        parameters == 0 || parameters == axes.size(),
        "the recurrence takes %s numbers after its view, but the axes are %s",
        parameters,
        axes);
    return new StateProblem(order, isSwept, kind, recurrence, parameters, modulus);
  }
}
