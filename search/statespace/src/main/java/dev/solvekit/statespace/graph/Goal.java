package dev.solvekit.statespace.graph;

/** What a search looks for. Several threads may ask at once. */
@FunctionalInterface
public interface Goal {
  /** The estimate for a state from which no goal can be reached. */
  long DEAD_END = Long.MAX_VALUE;

  Goal NONE = (states, index) -> false;
  Goal ANY = (states, index) -> true;

  boolean isMetBy(States states, int index);

  /**
   * Returns the first index from {@code from} on that meets this goal, or else {@code to}. A goal
   * that is quick to test overrides this, to spare a call for each state.
   */
  default int firstMet(States states, int from, int to) {
    int index = from;
    while (index < to && !isMetBy(states, index)) {
      index++;
    }
    return index;
  }

  /** Returns a guess at the cost that remains; the cheapest route needs one never too high. */
  default long estimate(States states, int index) {
    return 0;
  }

  /** Returns the goal that is met when this one is, with the estimates of {@code guide}. */
  default Goal guidedBy(Guide guide) {
    Goal test = this;
    return new Goal() {
      @Override
      public boolean isMetBy(States states, int index) {
        return test.isMetBy(states, index);
      }

      @Override
      public long estimate(States states, int index) {
        return guide.estimate(states, index);
      }
    };
  }

  /** The estimates alone. */
  @FunctionalInterface
  interface Guide {
    long estimate(States states, int index);
  }
}
