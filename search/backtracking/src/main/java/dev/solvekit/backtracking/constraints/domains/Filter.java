package dev.solvekit.backtracking.constraints.domains;

import java.util.Arrays;

/**
 * A constraint at work on one thread's domains. What it does must depend on those domains and on
 * the store's other cells alone, and it must refuse a fixed scope that breaks the constraint.
 */
public abstract class Filter {
  /** The changes of a domain. Each also counts as those after it. */
  public enum Event {
    FIXED(PropagationQueue.FIXED),
    BOUNDS(PropagationQueue.BOUNDS),
    ANY(PropagationQueue.ANY);

    final int number;

    Event(int number) {
      this.number = number;
    }
  }

  protected final DomainStore domains;
  protected final int[] scope;
  final Event wakesOn;

  protected Filter(DomainStore domains, int[] scope, Event wakesOn) {
    this.domains = domains;
    this.scope = scope;
    this.wakesOn = wakesOn;
  }

  /** Removes values that no solution has, or returns false at a conflict. */
  public abstract boolean filter();

  /** Returns whether a second call in a row would remove nothing, so that none is made. */
  protected boolean isIdempotent() {
    return true;
  }

  /** Returns whether it is to wait until the other filters have no more to remove. */
  protected boolean isCostly() {
    return false;
  }

  /** Returns how many constraints this is to each variable of its scope. */
  public int degree() {
    return 1;
  }

  /** Returns whether a variable stands in {@code scope} twice. */
  public static boolean hasRepeats(int[] scope) {
    int[] sorted = scope.clone();
    Arrays.sort(sorted);
    for (int i = 1; i < sorted.length; i++) {
      if (sorted[i] == sorted[i - 1]) {
        return true;
      }
    }
    return false;
  }

  public final int[] scope() {
    return scope;
  }
}
