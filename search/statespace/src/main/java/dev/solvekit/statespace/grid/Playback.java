package dev.solvekit.statespace.grid;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.graph.Goal;
import dev.solvekit.statespace.graph.Rules;
import dev.solvekit.statespace.graph.StateBatch;
import dev.solvekit.statespace.grid.bodies.PuzzleRules;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What came of playing some moves, up to the first that is illegal. Immutable. */
public final class Playback {
  private final Route<Arrangement, Move> route;
  private final boolean solved;
  private final @Nullable String problem;

  private Playback(Route<Arrangement, Move> route, boolean solved, @Nullable String problem) {
    this.route = route;
    this.solved = solved;
    this.problem = problem;
  }

  static Playback of(
      List<Move> moves, PuzzleDecoder decoder, Goal goal, Goal forbidden, Memory memory) {
    PuzzleRules rules = decoder.rules(Goal.NONE);
    StateBatch trail = new StateBatch(rules, memory);
    StateBatch choices = new StateBatch(rules, memory);
    Rules.Expander expander = rules.open(choices, memory);
    rules.addStarts(trail);
    for (Move move : moves) {
      int played = trail.size() - 1;
      choices.truncate(0);
      expander.expand(trail, played);
      int choice = indexOf(move, choices, decoder.arrangement(trail, played));
      if (choice == choices.size() || forbidden.isMetBy(choices, choice)) {
        String fault = choice == choices.size() ? "cannot be made" : "has a forbidden outcome";
        String problem = "move " + (played + 1) + " (" + move + ") " + fault;
        return new Playback(decoder.route(trail), /* solved= */ false, problem);
      }
      trail.addCopy(choices, choice);
    }
    return new Playback(decoder.route(trail), goal.isMetBy(trail, moves.size()), null);
  }

  /** Returns the choice that is just {@code move}, or else the first that it is short for. */
  private static int indexOf(Move move, StateBatch choices, Arrangement now) {
    int firstAlike = choices.size();
    for (int index = 0; index < choices.size(); index++) {
      int label = choices.label(index);
      if (now.decoder.move(now, label, now.decoder.arrangement(choices, index)).equals(move)) {
        return index;
      }
      if (index < firstAlike && now.decoder.move(now, label).equals(move)) {
        firstAlike = index;
      }
    }
    return firstAlike;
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
