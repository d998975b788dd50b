package dev.solvekit.dp.states;

import static com.google.common.base.Preconditions.checkState;

import dev.solvekit.core.internal.LoopCopies;
import dev.solvekit.dp.DpFunctions;
import dev.solvekit.dp.DpView;
import dev.solvekit.dp.counting.Modulus;
import dev.solvekit.dp.order.DepthFirst;
import dev.solvekit.dp.states.StateProblem.Kind;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The hot loops of a recurrence that pulls, and its view. {@link LoopCopies} copies this class for
 * each recurrence. In a copy, every test of the kind, the form and the order always goes one way,
 * so the JIT drops the rest, and inlines the recurrence and its reads into one loop.
 *
 * <p>A memoized state cannot say in advance what it will read. When it reads a state that has no
 * value, that one is worked out in a nested call. Past {@link #FREE_NESTING} such calls, the reader
 * is instead left by a {@link Restart}, stays open on the {@link DepthFirst} stack, and is tried
 * again later. One that keeps being restarted may nest further, so that reading {@code k} states
 * does not take {@code k} attempts.
 */
final class PullLoop extends PullCalls {
  private static final int FREE_NESTING = 40;
  private static final int MAX_NESTING = 100;

  private final Object callback;
  private final int parameters;
  private final Kind kind;
  private final boolean isSwept;
  private final boolean minimizes;
  private final boolean hasOptions;
  private final @Nullable Modulus modulus;
  private final @Nullable ObjectRecurrence<Object> ofObjects;

  /**
   * Always 0. The JIT gives a choice a branch if its result is compared again, but a conditional
   * move, which is never mispredicted, if it first meets an operand that it cannot see through.
   */
  private final long zero;

  /** The best option so far, and the one in hand. */
  private long best;

  private long option;

  /** Whether the state in hand is not at an end of its row. Each loop sets it to a constant. */
  private boolean isInner;

  private int nesting;
  private int missing;

  PullLoop() {
    this(StateProblem.NONE, StateStore.NO_MEMO);
  }

  private PullLoop(StateProblem problem, DepthFirst memo) {
    super(problem, memo);
    callback = problem.callback();
    parameters = problem.parameters();
    kind = problem.kind();
    isSwept = problem.isSwept();
    minimizes = kind == Kind.LEAST;
    hasOptions = minimizes || kind == Kind.GREATEST;
    zero = 0;
    modulus = problem.modulus();
    ofObjects = kind == Kind.OBJECTS ? ObjectRecurrence.of(this) : null;
  }

  @Override
  PullCalls newLoop(StateProblem problem, DepthFirst memo) {
    return new PullLoop(problem, memo);
  }

  @Override
  int step() {
    return descends ? -1 : 1;
  }

  @Override
  void sweep(int states) {
    checkState(isSwept);
    int step = step();
    long value = values[Math.max(0, slot() - 1)];
    for (int left = states; left > 0; moveOn()) {
      int count = Math.min(left, leftInRow());
      int from = last;
      left -= count;
      for (int i = 0; i < count; i++) {
        isInner = false;
        last = from + i * step;
        previous = value;
        value = evaluate(this, this);
        values[rowSlot + from * step + i] = value;
      }
    }
  }

  @Override
  void sweepInner(int states) {
    checkState(isSwept);
    int step = step();
    int from = last;
    long value = values[slot() - 1];
    for (int number = from;
        step > 0 ? number < from + states : number > from - states;
        number += step) {
      isInner = true;
      last = number;
      previous = value;
      value = evaluate(this, this);
      values[slot()] = value;
    }
    moveOn();
  }

  @Override
  void memoize(int root) {
    int floor = memo.depth();
    nesting = floor == 0 ? 0 : nesting;
    memo.open(root, meter);
    for (int state = root; memo.depth() > floor; ) {
      moveTo(state);
      try {
        long value = evaluate(this, this);
        checkState(memo.top() == state, "the recurrence caught what the engine threw");
        meter.tick();
        state = memo.close(state, value);
      } catch (Restart later) {
        state = missing;
        memo.open(state, meter);
      }
    }
  }

  /**
   * Folds all that is the same along a row into the limit of the last number, without a branch, so
   * that the JIT moves it out of the loop and one comparison is left, or none for a neighbour of an
   * inner state.
   */
  @Override
  boolean isSafe(int outerFault, int lastNumber, long distance) {
    if (!isSwept) {
      return false;
    }
    int fault = (outerFault >> 31) | (int) (((distance - 1) | (reach - distance)) >> 63);
    int shift = last - lastNumber;
    if (isInner && shift >= -1 && shift <= 1) {
      return fault == 0;
    }
    return lastNumber + lastBias < ((lastLimit & ~fault) | (Integer.MIN_VALUE & fault));
  }

  @Override
  long read(long distance) {
    if (!isSwept) {
      return recall(slot() - (int) distance);
    }
    if (distance < 1 || distance > reach) {
      throw SweptStore.outOfReach(this, distance, distance, "reads", "has not filled yet");
    }
    return values[slot() - (int) distance];
  }

  private long recall(int state) {
    if (!memo.isClosed(state)) {
      if (nesting >= FREE_NESTING && (nesting == MAX_NESTING || memo.postpone())) {
        missing = state;
        throw Restart.LATER;
      }
      memoizeNested(state);
    }
    return memo.valueOf(state);
  }

  private void memoizeNested(int state) {
    int reader = slot();
    long readersBest = best;
    long readersOption = option;
    nesting++;
    memoize(state);
    nesting--;
    moveTo(reader);
    best = readersBest;
    option = readersOption;
  }

  /**
   * Is given this as both views: compiled by itself it does not know their class, and stays small.
   */
  private long evaluate(DpView.Options at, DpView.OfDouble atDouble) {
    if (hasOptions) {
      best = none();
      option = none();
      offer(at, first, second, last);
      return better(best, option);
    }
    if (kind == Kind.LONGS) {
      long value = askLong(at);
      return modulus == null ? value : modulus.reduce(value);
    }
    return ofObjects == null
        ? Double.doubleToRawLongBits(askDouble(atDouble))
        : ofObjects.evaluate();
  }

  @SuppressWarnings("unchecked") // The kind and the parameters say what the callback is.
  private long askLong(DpView.OfLong at) {
    return switch (parameters) {
      case 0 -> ((ToLongFunction<DpView.OfLong>) callback).applyAsLong(at);
      case 1 -> ((DpFunctions.ToLong1) callback).valueOf(at, last);
      case 2 -> ((DpFunctions.ToLong2) callback).valueOf(at, first, last);
      default -> ((DpFunctions.ToLong3) callback).valueOf(at, first, second, last);
    };
  }

  @SuppressWarnings("unchecked")
  private double askDouble(DpView.OfDouble at) {
    return switch (parameters) {
      case 0 -> ((ToDoubleFunction<DpView.OfDouble>) callback).applyAsDouble(at);
      case 1 -> ((DpFunctions.ToDouble1) callback).valueOf(at, last);
      case 2 -> ((DpFunctions.ToDouble2) callback).valueOf(at, first, last);
      default -> ((DpFunctions.ToDouble3) callback).valueOf(at, first, second, last);
    };
  }

  @Override
  @SuppressWarnings("unchecked")
  void offer(DpView.Options at, int first, int second, int last) {
    switch (parameters) {
      case 0 -> ((Consumer<DpView>) callback).accept(at);
      case 1 -> ((DpFunctions.Visit1<DpView>) callback).visit(at, last);
      case 2 -> ((DpFunctions.Visit2<DpView>) callback).visit(at, first, last);
      default -> ((DpFunctions.Visit3<DpView>) callback).visit(at, first, second, last);
    }
  }

  @Override
  public OptionReader option(long cost) {
    best = better(best, option);
    option = cost;
    return this;
  }

  @Override
  public OptionReader label(int label) {
    return this;
  }

  @Override
  boolean isOffered() {
    return option != none();
  }

  @Override
  void addPart(long part, long distance, int sign) {
    option = part == none() ? part : sum(option, part, sign, none());
  }

  @Override
  boolean isNone(long value) {
    return hasOptions && value == none();
  }

  @Override
  long none() {
    return minimizes ? Long.MAX_VALUE : Long.MIN_VALUE;
  }

  private long better(long one, long other) {
    return (minimizes ? (other < one ? other : one) : (other > one ? other : one)) ^ zero;
  }
}
