package dev.solvekit.backtracking;

/**
 * A constraint of the user's own, which removes the values that it rules out.
 *
 * <pre>{@code
 * Axis side = Axis.between(1, 100);
 * Axis area = Axis.between(50, 70);
 * Assignment square = Constraints.over(List.of(side, area))
 *     .propagator(List.of(side, area), at -> {
 *       at.keepBetween(area, at.min(side) * at.min(side), at.max(side) * at.max(side));
 *       return true;
 *     })
 *     .search()
 *     .first()
 *     .orElseThrow(); // [8, 64]
 * }</pre>
 *
 * <p>It is called at the start, and after any of its variables has lost a value, also by its own
 * doing. It must keep no state, and several threads may call it at once.
 */
@FunctionalInterface
public interface Propagator {
  /**
   * Removes values that no solution has, and returns false if there is no solution. It need not do
   * either until its variables are all fixed; then it must return false, or remove a value, unless
   * the constraint holds.
   */
  boolean propagate(Domains at);
}
