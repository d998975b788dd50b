package dev.solvekit.statespace.grid;

import dev.solvekit.statespace.Route;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What came of playing some moves, up to the first that is illegal. Immutable. */
public final class Playback {
  private final Route<Arrangement, Move> route;
  private final boolean solved;
  private final @Nullable String problem;

  Playback(Route<Arrangement, Move> route, boolean solved, @Nullable String problem) {
    this.route = route;
    this.solved = solved;
    this.problem = problem;
  }

  /** Returns the moves that were legal, with the arrangements that they led to. */
  public Route<Arrangement, Move> route() {
    return route;
  }

  /** Returns whether all moves were legal, and the last arrangement meets the goal. */
  public boolean isSolved() {
    return solved;
  }

  /** Returns the index, from 0, of the first move that was illegal, if any was. */
  public OptionalInt firstIllegal() {
    return problem == null ? OptionalInt.empty() : OptionalInt.of(route.length());
  }

  /** Returns a message that names that move, counting from 1, and says what is wrong with it. */
  public Optional<String> problem() {
    return Optional.ofNullable(problem);
  }

  @Override
  public String toString() {
    return problem().orElse(solved ? "solved" : "not solved");
  }
}
