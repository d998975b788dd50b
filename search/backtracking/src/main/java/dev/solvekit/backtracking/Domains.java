package dev.solvekit.backtracking;

import dev.solvekit.backtracking.constraints.Variables;
import dev.solvekit.backtracking.constraints.domains.DomainStore;
import dev.solvekit.core.Axis;

/**
 * The values that the variables of a {@link Propagator} can still take. It is good only during the
 * call that it is passed to, and refuses any other variable.
 *
 * <p>No domain is ever empty. A change that would empty one is not made, and the call then counts
 * as having returned false.
 */
public final class Domains {
  private final Variables scope;
  private final int[] numbers;
  private final DomainStore store;
  private boolean holds;

  Domains(Variables scope, int[] numbers, DomainStore store) {
    this.scope = scope;
    this.numbers = numbers;
    this.store = store;
  }

  boolean run(Propagator propagator) {
    holds = true;
    return propagator.propagate(this) && holds;
  }

  /** Returns the least value left, which is the only one if the variable {@link #isFixed}. */
  public int min(Axis variable) {
    return store.min(numberOf(variable));
  }

  /** Returns the greatest value left. */
  public int max(Axis variable) {
    return store.max(numberOf(variable));
  }

  /** Returns whether only one value is left. */
  public boolean isFixed(Axis variable) {
    return store.isFixed(numberOf(variable));
  }

  /** Returns whether {@code value} is left. */
  public boolean contains(Axis variable, long value) {
    return store.contains(numberOf(variable), nearInts(value));
  }

  /** Removes {@code value}, if it is left. */
  public void remove(Axis variable, long value) {
    holds &= store.remove(numberOf(variable), nearInts(value));
  }

  /** Removes the values below {@code min} and above {@code max}. */
  public void keepBetween(Axis variable, long min, long max) {
    holds &= store.keepBetween(numberOf(variable), nearInts(min), nearInts(max));
  }

  private int numberOf(Axis variable) {
    return numbers[scope.numberOf(variable)];
  }

  /** Keeps the store's arithmetic from overflowing. No domain has a value out there. */
  private static long nearInts(long value) {
    return Math.max(Integer.MIN_VALUE - 1L, Math.min(Integer.MAX_VALUE + 1L, value));
  }
}
