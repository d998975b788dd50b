package dev.solvekit.backtracking;

/**
 * A partial solution that is changed in place: the fast way to state a problem to
 * {@link Backtracking#over}. The engine allocates nothing for a node.
 *
 * <pre>{@code
 * final class Derangement implements Backtrackable<List<Integer>> {
 *   private final int[] image = new int[8];
 *   private int placed;
 *   private int used;
 *
 *   public boolean isSolved() { return placed == image.length; }
 *   public int choices() { return image.length; }
 *   public boolean choose(int value) {
 *     if (value == placed || (used & 1 << value) != 0) {
 *       return false;
 *     }
 *     image[placed++] = value;
 *     used |= 1 << value;
 *     return true;
 *   }
 *   public void undo(int value) { placed--; used &= ~(1 << value); }
 *   public List<Integer> solution() { return Arrays.stream(image).boxed().toList(); }
 * }
 * }</pre>
 *
 * <p>On reaching a state, the engine asks {@link #isSolved} and, if it is not, {@link #choices}.
 * After an {@link #undo} it asks neither again: it chooses again or undoes further.
 *
 * <p>An instance is used by one thread. The same choices must lead every instance to the same
 * state, whatever was tried and undone on the way: that is how threads share a tree.
 *
 * @param <T> a solution
 */
public interface Backtrackable<T> {
  /** Returns whether this state is a solution. The search goes no deeper than a solution. */
  boolean isSolved();

  /**
   * Returns the number of ways to go on, which is 0 at a dead end. This is the place to pick what
   * to decide next.
   */
  int choices();

  /**
   * Makes {@code choice}, which is from 0 and below {@link #choices}, and returns true; or returns
   * false, with nothing changed, if no solution lies that way.
   */
  boolean choose(int choice);

  /** Takes back {@code choice}, which is the last one that was made and still stands. */
  void undo(int choice);

  /** Returns this solved state as a value that later choices do not change. */
  T solution();

  /**
   * Returns the cost of this state if it is solved, or else at most the cost of any solution that
   * it leads to. Only {@link Backtracking#cheapest} asks, and the closer the bound, the less it
   * searches.
   */
  default long cost() {
    return 0;
  }
}
