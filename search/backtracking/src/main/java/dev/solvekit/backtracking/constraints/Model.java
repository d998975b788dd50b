package dev.solvekit.backtracking.constraints;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A problem in numbers: variables from 0, and what to post in each thread's {@link Network}.
 * Immutable, and adding to it takes constant time.
 */
public final class Model {
  final int[] min;
  final int[] max;
  private final Consumer<Network> last;
  private final @Nullable Model earlier;

  public Model(int[] min, int[] max) {
    this(min, max, network -> {}, null);
  }

  private Model(int[] min, int[] max, Consumer<Network> last, @Nullable Model earlier) {
    this.min = min;
    this.max = max;
    this.last = last;
    this.earlier = earlier;
  }

  public Model with(Consumer<Network> constraint) {
    return new Model(min, max, constraint, this);
  }

  /** Returns the constraints in the order in which they were added. */
  Iterable<Consumer<Network>> constraints() {
    Deque<Consumer<Network>> all = new ArrayDeque<>();
    for (Model model = this; model != null; model = model.earlier) {
      all.push(model.last);
    }
    return all;
  }
}
