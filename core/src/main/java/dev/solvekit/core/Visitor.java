package dev.solvekit.core;

/**
 * Receives the results of an enumeration one at a time, and can end it.
 *
 * @param <T> what is enumerated
 */
@FunctionalInterface
public interface Visitor<T> {
  /** Takes one result, and returns {@code true} to go on or {@code false} to stop. */
  boolean visit(T result);
}
