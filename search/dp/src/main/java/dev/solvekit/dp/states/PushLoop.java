package dev.solvekit.dp.states;

import static com.google.common.base.Preconditions.checkState;

import dev.solvekit.core.internal.LoopCopies;
import dev.solvekit.dp.DpFunctions;
import dev.solvekit.dp.DpView;
import dev.solvekit.dp.counting.Modulus;
import dev.solvekit.dp.states.StateProblem.Kind;
import java.math.BigInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The hot loop of a recurrence that pushes, and its view. {@link LoopCopies} copies it for each
 * recurrence, as it does {@link PullLoop}. A state whose total is 0 has nothing to pass on, and is
 * skipped. Invariant: a state's total is complete before its turn.
 */
final class PushLoop extends StateWriter {
  private final Object callback;
  private final int parameters;
  private final Kind kind;
  private final boolean isSwept;
  private final @Nullable Modulus modulus;

  /** The bits of the total of the state in hand, and of what the next move passes on. */
  private long total;

  private long amount;

  /** What the next move of an exact table is multiplied by. */
  private BigInteger exactFactor = BigInteger.ONE;

  PushLoop() {
    this(StateProblem.NONE);
  }

  private PushLoop(StateProblem problem) {
    super(problem);
    callback = problem.callback();
    parameters = problem.parameters();
    kind = problem.kind();
    isSwept = problem.isSwept();
    modulus = problem.modulus();
  }

  @Override
  StateWriter newWriter(StateProblem problem) {
    return new PushLoop(problem);
  }

  @Override
  int step() {
    return descends ? -1 : 1;
  }

  @Override
  void sweep(int states) {
    int step = step();
    for (int left = states; left > 0; moveOn()) {
      int count = Math.min(left, leftInRow());
      int from = slot();
      int fromLast = last;
      left -= count;
      for (int i = 0; i < count; i++) {
        long bits = values[from + i];
        if (bits != 0) {
          last = fromLast + i * step;
          pass(this, bits);
        }
      }
      last = fromLast + (count - 1) * step;
    }
  }

  @Override
  @SuppressWarnings("unchecked") // The parameters say what the callback is.
  void pass(DpView.Next next, long total) {
    this.total = total;
    forgetFactor();
    switch (parameters) {
      case 0 -> ((Consumer<DpView>) callback).accept(next);
      case 1 -> ((DpFunctions.Visit1<DpView>) callback).visit(next, last);
      case 2 -> ((DpFunctions.Visit2<DpView>) callback).visit(next, first, last);
      default -> ((DpFunctions.Visit3<DpView>) callback).visit(next, first, second, last);
    }
  }

  @Override
  public StateWriter times(long factor) {
    if (kind == Kind.DOUBLES) {
      return times((double) factor);
    }
    if (kind == Kind.OBJECTS) {
      exactFactor = exactFactor.multiply(BigInteger.valueOf(factor));
    } else if (modulus != null) {
      amount = modulus.multiply(amount, factor);
    } else if (Math.multiplyHigh(amount, factor) == (amount * factor) >> (Long.SIZE - 1)) {
      amount *= factor;
    } else {
      throw tooLarge("a move from ", 0);
    }
    return this;
  }

  @Override
  public StateWriter times(double factor) {
    checkState(kind == Kind.DOUBLES, "a count takes only whole factors; ask for probabilities()");
    amount = Double.doubleToRawLongBits(Double.longBitsToDouble(amount) * factor);
    return this;
  }

  @Override
  void addAt(long distance) {
    if (isSwept && (distance > -1 || -distance > reach)) {
      throw SweptStore.outOfReach(this, -distance, distance, "adds to", "has passed");
    }
    if (!isSwept && explorer != null) {
      explorer.accept(distance);
    } else {
      int target = slot() - (int) distance;
      values[target] = sumAt(target, distance);
    }
    forgetFactor();
  }

  private long sumAt(int target, long distance) {
    long bits = values[target];
    if (modulus != null) {
      return modulus.add(bits, amount);
    }
    if (kind == Kind.DOUBLES) {
      return Double.doubleToRawLongBits(
          Double.longBitsToDouble(bits) + Double.longBitsToDouble(amount));
    }
    if (kind == Kind.OBJECTS) {
      BigInteger more = (BigInteger) objects[slot()];
      more = exactFactor.equals(BigInteger.ONE) ? more : more.multiply(exactFactor);
      return keep(
          target, bits == 0 ? more : more.add((BigInteger) objects[target]), meter.memory());
    }
    long sum = bits + amount;
    if (((bits ^ sum) & (amount ^ sum)) < 0) {
      throw tooLarge("the count of ", distance);
    }
    return sum;
  }

  @Override
  void forgetFactor() {
    amount = total;
    if (kind == Kind.OBJECTS) {
      exactFactor = BigInteger.ONE;
    }
  }
}
