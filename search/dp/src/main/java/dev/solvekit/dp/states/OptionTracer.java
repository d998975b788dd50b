package dev.solvekit.dp.states;

import dev.solvekit.core.internal.Meter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Retraces an optimum. The table holds only values, so the recurrence is asked again at each state
 * on the way, through this view, which notes the first option that has the state's value. A state
 * on the way is one node.
 */
public final class OptionTracer extends OptionReader {
  /** An option that was taken at a rank, and whether it counts for or against the whole. */
  public record Taken(long rank, int label, long cost, int sign) {}

  private record Part(long rank, int sign) {}

  /** What a choice is charged, with the objects that show it to the user. */
  private static final int CHOICE_BYTES = 160;

  private final StateStore store;
  private final PullCalls loop;
  private final long none;

  private long rank;
  private int offered;

  // The option in hand. Once one has the state's value, it is left as it is.
  private boolean isFound;
  private long option;
  private long cost;
  private int label;
  private final List<Part> parts = new ArrayList<>();

  private OptionTracer(StateStore store) {
    super(store.problem);
    this.store = store;
    this.loop = (PullCalls) store.cursor;
    this.none = problem.noOption();
  }

  /**
   * Returns the options behind the value of a rank, each before those of the states that it names.
   * The store has kept all that it has worked out, this rank included.
   */
  public static List<Taken> trace(StateStore store, long root, Meter meter) {
    OptionTracer tracer = new OptionTracer(store);
    List<Taken> taken = new ArrayList<>();
    Deque<Part> waiting = new ArrayDeque<>(List.of(new Part(root, 1)));
    while (!waiting.isEmpty()) {
      meter.tick();
      meter.memory().reserve(CHOICE_BYTES);
      Part part = waiting.pop();
      tracer.findOption(part.rank);
      taken.add(new Taken(part.rank, tracer.label, tracer.cost, part.sign));
      for (int i = tracer.parts.size() - 1; i >= 0; i--) {
        waiting.push(new Part(tracer.parts.get(i).rank, tracer.parts.get(i).sign * part.sign));
      }
    }
    return taken;
  }

  private void findOption(long rank) {
    this.rank = rank;
    moveTo(rank);
    offered = 0;
    isFound = false;
    option = none;
    loop.offer(this, first, second, last);
    if (!hasFound()) {
      throw changed();
    }
  }

  private boolean hasFound() {
    isFound |= option == store.bitsAt(rank);
    return isFound;
  }

  private IllegalStateException changed() {
    return new IllegalStateException("the recurrence changed its answer at " + stateAt(0));
  }

  @Override
  public OptionReader option(long cost) {
    if (!hasFound()) {
      this.option = cost;
      this.cost = cost;
      this.label = offered++;
      parts.clear();
    }
    return this;
  }

  @Override
  public OptionReader label(int label) {
    this.label = isFound ? this.label : label;
    return this;
  }

  @Override
  long none() {
    return none;
  }

  @Override
  boolean isOffered() {
    return !isFound && option != none;
  }

  @Override
  void addPart(long part, long distance, int sign) {
    option = part == none ? none : sum(option, part, sign, none);
    parts.add(new Part(rank - distance, sign));
  }

  @Override
  boolean isSafe(int outerFault, int lastNumber, long distance) {
    return false;
  }

  @Override
  long read(long distance) {
    if (!store.holds(rank - distance)) {
      throw changed();
    }
    return store.bitsAt(rank - distance);
  }

  @Override
  boolean isNone(long value) {
    return value == none;
  }

  @Override
  int step() {
    return descends ? -1 : 1;
  }
}
