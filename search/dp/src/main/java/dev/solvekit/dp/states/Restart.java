package dev.solvekit.dp.states;

/**
 * Leaves a recurrence that cannot go on yet: a memoized one has read a state without a value, or a
 * sweep's window is too short. It is an {@link Error} so that a user's {@code catch} lets it pass.
 * Where the recurrence is inlined, throwing it is a jump.
 */
final class Restart extends Error {
  private static final long serialVersionUID = 1;

  @SuppressWarnings("StaticAssignmentOfThrowable") // It has no state, not even a stack trace.
  static final Restart LATER = new Restart();

  private Restart() {
    super(null, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
  }
}
