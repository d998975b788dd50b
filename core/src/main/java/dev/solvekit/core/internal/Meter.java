package dev.solvekit.core.internal;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Work;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Holds one thread of a search to its {@link Budget}, by throwing {@link LimitReached}.
 *
 * <p>The meter borrows nodes from the call's {@link SharedBudget} a stride at a time, so a tick is
 * a test and a decrement, and everything else is looked at only when the loan runs out. The stride
 * grows while nodes are quick and shrinks when they are slow, which keeps a timeout sharp even if a
 * node calls slow code of the user's.
 *
 * <p>Not thread-safe: {@link Workers} gives each thread its own.
 */
public final class Meter {
  /** The most nodes between two looks at the budget. */
  public static final int MAX_STRIDE = 4096;

  private static final int FIRST_STRIDE = 8;
  private static final int STRIDE_GROWTH = 4;
  private static final long QUICK_STRIDE_NANOS = 250_000;
  private static final long SLOW_STRIDE_NANOS = 2_000_000;

  /** Named here so that its class is loaded early: a full heap has no room for that. */
  private static final StopReason FULL_HEAP = StopReason.MEMORY;

  private final SharedBudget shared;
  private final @Nullable Runnable extraCheck;
  private long settled;
  private long loan;
  private long credit;
  private int stride = FIRST_STRIDE;
  private long lastCheck;

  private Meter(SharedBudget shared, @Nullable Runnable extraCheck) {
    this.shared = shared;
    this.extraCheck = extraCheck;
  }

  /** Starts the clock on {@code budget}. */
  public static Meter start(Budget budget) {
    return new Meter(new SharedBudget(budget), null);
  }

  /** Runs a search that has nothing to show when it is stopped, and adds its work to the result. */
  public static <T> Outcome<T> run(Budget budget, Function<Meter, Outcome<T>> search) {
    Meter meter = start(budget);
    return untilStopped(() -> search.apply(meter), Outcome::<T>stopped).withWork(meter.work());
  }

  /**
   * Returns what {@code search} does, or what {@code ifStopped} makes of the limit that it met. A
   * full heap is a limit like the others: a user's objects may be larger than they were charged,
   * and a budget may allow more than there is. Tables that only {@code search} refers to are
   * garbage by the time that {@code ifStopped} runs.
   */
  public static <R> R untilStopped(Supplier<R> search, Function<StopReason, R> ifStopped) {
    try {
      return search.get();
    } catch (LimitReached limit) {
      return ifStopped.apply(limit.reason());
    } catch (OutOfMemoryError full) {
      return ifStopped.apply(FULL_HEAP);
    }
  }

  /** Runs {@code search} as {@link #untilStopped} does, and returns the limit that it met. */
  public static Optional<StopReason> stopReasonOf(Runnable search) {
    return untilStopped(
        () -> {
          search.run();
          return Optional.empty();
        },
        Optional::of);
  }

  /** Pays for one node, before it is done. */
  public void tick() {
    if (credit == 0) {
      borrow(1);
    }
    credit--;
  }

  /** Pays for a batch of at most {@link #MAX_STRIDE} nodes, before they are done. */
  public void spend(long nodes) {
    if (credit < nodes) {
      borrow(nodes);
    }
    credit -= nodes;
  }

  /**
   * Pays for from 1 to {@code most} nodes, before they are done, and returns how many: those that
   * may be done before the next look. A tight loop that calls a user's code runs that many.
   */
  public int spendUpTo(long most) {
    if (credit == 0) {
      borrow(1);
    }
    int granted = (int) Math.min(credit, most);
    credit -= granted;
    return granted;
  }

  /** Takes back the nodes of the last {@link #spendUpTo} that were not done after all. */
  public void giveBack(int nodes) {
    credit += nodes;
  }

  /** Takes back nodes that this meter paid for, as a search that starts again will do them over. */
  public void refund(long nodes) {
    settle();
    shared.settle(-nodes, nodes);
    settled -= nodes;
  }

  /** Looks at the budget now. For long steps that are no nodes, such as rehashing a table. */
  public void check() {
    if (extraCheck != null) {
      extraCheck.run();
    }
    lastCheck = shared.check();
  }

  /**
   * Looks at cancellation and interruption alone, which needs no clock. An enumeration calls it
   * before each visit, so that a visitor never hears of a solution after either.
   */
  public void checkSignals() {
    shared.checkSignals();
  }

  /** Returns the call's memory account, which all its threads share. */
  public Memory memory() {
    return shared.memory();
  }

  /** Returns the nodes that this meter has paid for. Cheaper than {@link #work}. */
  public long nodes() {
    return settled + loan - credit;
  }

  /** Returns the nodes between two looks at the budget, which take about a millisecond or less. */
  public int stride() {
    return stride;
  }

  /** Returns what the call has spent. */
  public Work work() {
    settle();
    return shared.work();
  }

  /** Returns a meter on the same budget that also runs {@code extraCheck} at each look. */
  Meter fork(Runnable extraCheck) {
    return new Meter(shared, extraCheck);
  }

  /** Books the nodes spent and hands back the rest of the loan. */
  void settle() {
    if (loan > 0) {
      shared.settle(loan - credit, credit);
      settled += loan - credit;
      loan = 0;
      credit = 0;
    }
  }

  private void borrow(long needed) {
    boolean renewal = loan > 0;
    long previousCheck = lastCheck;
    settle();
    check();
    if (renewal) {
      adaptStride(lastCheck - previousCheck);
    }
    loan = shared.lend(needed, Math.max(needed, stride));
    credit = loan;
  }

  private void adaptStride(long nanosTaken) {
    if (nanosTaken < QUICK_STRIDE_NANOS) {
      stride = Math.min(MAX_STRIDE, stride * STRIDE_GROWTH);
    } else if (nanosTaken > SLOW_STRIDE_NANOS) {
      stride = (int) Math.max(1, stride * SLOW_STRIDE_NANOS / (2 * nanosTaken));
    }
  }
}
