package dev.solvekit.statespace.grid;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.statespace.graph.Goal;
import dev.solvekit.statespace.graph.Rules;
import dev.solvekit.statespace.graph.StateBatch;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes the moves of a puzzle one at a time, with every body its true self. Not thread-safe. */
final class PuzzlePlay {
  private final PuzzleDecoder decoder;
  private final Goal goal;
  private final Goal forbidden;
  private final Memory memory;

  /** The arrangement that play began from, and those that it has led to. */
  private final StateBatch trail;

  PuzzlePlay(Arrangement start, Condition goal, Condition forbidden, Memory memory) {
    decoder = start.decoder.merging(leader -> false);
    this.goal = goal.compile(decoder);
    this.forbidden = forbidden.compile(decoder);
    this.memory = memory;
    trail = new StateBatch(decoder.rules(Goal.NONE, /* dropsRepeats= */ false), memory);
    decoder.puzzle.packing.add(start.position, /* label= */ 0, /* cost= */ 0, trail);
  }

  boolean isSolved() {
    return goal.isMetBy(trail, trail.size() - 1);
  }

  Map<Move, Arrangement> legalMoves() {
    Rules rules = decoder.rules(forbidden, /* dropsRepeats= */ true);
    StateBatch choices = new StateBatch(rules, memory);
    rules.open(choices, memory).expand(trail, trail.size() - 1);
    Arrangement now = decoder.position(trail, trail.size() - 1);
    Map<Move, Arrangement> moves = new LinkedHashMap<>();
    for (int index = 0; index < choices.size(); index++) {
      Arrangement next = decoder.position(choices, index);
      moves.putIfAbsent(decoder.move(now, choices.label(index), next), next);
    }
    return Collections.unmodifiableMap(moves);
  }

  /** A move that two motions allow may be given in the words of either. */
  Playback play(List<Move> moves) {
    Rules rules = decoder.rules(Goal.NONE, /* dropsRepeats= */ false);
    StateBatch choices = new StateBatch(rules, memory);
    Rules.Expander expander = rules.open(choices, memory);
    for (Move move : moves) {
      int played = trail.size() - 1;
      choices.truncate(0);
      expander.expand(trail, played);
      int choice = indexOf(move, choices, decoder.position(trail, played));
      if (choice == choices.size() || forbidden.isMetBy(choices, choice)) {
        String fault = choice == choices.size() ? "cannot be made" : "has a forbidden outcome";
        String problem = "move " + (played + 1) + " (" + move + ") " + fault;
        return new Playback(decoder.route(trail), /* solved= */ false, problem);
      }
      trail.addCopy(choices, choice);
    }
    return new Playback(decoder.route(trail), isSolved(), null);
  }

  /** Returns the choice that is just {@code move}, or else the first that it is short for. */
  private int indexOf(Move move, StateBatch choices, Arrangement now) {
    int firstAlike = choices.size();
    for (int index = 0; index < choices.size(); index++) {
      int label = choices.label(index);
      if (decoder.move(now, label, decoder.position(choices, index)).equals(move)) {
        return index;
      }
      if (index < firstAlike && decoder.move(now, label).equals(move)) {
        firstAlike = index;
      }
    }
    return firstAlike;
  }
}
