package dev.solvekit.dp.states;

import dev.solvekit.core.internal.Meter;
import dev.solvekit.dp.DpFunctions;
import dev.solvekit.dp.DpView;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/**
 * Retraces an optimum. The table holds only values, so the recurrence is asked again at each state
 * on the way, through this view, which notes the first option that has the state's value. A state
 * on the way is one node.
 */
public final class OptionTracer extends StateReader {
  /** An option that was taken at a rank, and whether it counts for or against the whole. */
  public record Taken(long rank, int label, long cost, int sign) {}

  private record Part(long rank, int sign) {}

  /** What a choice is charged, with the objects that show it to the user. */
  private static final int CHOICE_BYTES = 160;

  private final StateStore store;

  private int offered;

  // The option in hand. Once one has the state's value, it is left as it is.
  private boolean isFound;
  private long cost;
  private int label;
  private final List<Part> parts = new ArrayList<>();

  private OptionTracer(StateStore store) {
    super(new StateCursor(store.problem), LoopShape.of(store.problem));
    this.store = store;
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

  /** A table that keeps all its states has a slot for each rank. */
  private void findOption(long rank) {
    cursor.moveTo(rank);
    followCursor();
    offered = 0;
    isFound = false;
    option = none();
    offer();
    if (!hasFound()) {
      throw changed();
    }
  }

  @SuppressWarnings("unchecked") // The parameters say what the callback is.
  private void offer() {
    switch (shape().parameters()) {
      case 0 -> ((Consumer<DpView>) callback).accept(this);
      case 1 -> ((DpFunctions.Visit1<DpView>) callback).visit(this, last);
      case 2 -> ((DpFunctions.Visit2<DpView>) callback).visit(this, middle, last);
      default -> ((DpFunctions.Visit3<DpView>) callback).visit(this, outer, middle, last);
    }
  }

  private boolean hasFound() {
    isFound |= option == store.bitsAt(slot);
    return isFound;
  }

  private IllegalStateException changed() {
    return new IllegalStateException(
        "the recurrence changed its answer at " + cursor.stateAt(slot));
  }

  @Override
  LoopShape shape() {
    return givenShape;
  }

  @Override
  public StateReader option(long cost) {
    if (!hasFound()) {
      this.option = cost;
      this.cost = cost;
      this.label = offered++;
      parts.clear();
    }
    return this;
  }

  @Override
  public StateReader label(int label) {
    this.label = isFound ? this.label : label;
    return this;
  }

  @Override
  void addPart(int sign, int count, long lead, int a, int b, int c) {
    if (!isFound && fits(option)) {
      long part = read(count, lead, a, b, c, none(), /* mustExist= */ false);
      option = part == none() ? part : option + sign * part;
      parts.add(new Part(slot - distanceTo(lead, a, b, c), sign));
    }
  }

  @Override
  long read(int count, long lead, int a, int b, int c, long fallback, boolean mustExist) {
    if (lead == OUTSIDE || !cursor.containsEnd(count, a, b, c)) {
      return fallback;
    }
    long rank = slot - distanceTo(lead, a, b, c);
    if (!store.holds(rank)) {
      throw changed();
    }
    return store.bitsAt(rank);
  }
}
