package dev.solvekit.statespace;

import dev.solvekit.statespace.survey.StoredSurvey;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * All the positions that can be reached from a start, each with its fewest moves to a goal. Moves
 * may be one-way, and play goes on past a goal. A game asks it for hints, and a designer for what
 * makes a level hard.
 *
 * <pre>{@code
 * Survey<Integer, Integer> survey = StateSpace.<Integer>of(n -> n < 50 ? List.of(n + 3, 2 * n) : List.of())
 *     .from(1)
 *     .to(n -> n == 40)
 *     .survey()
 *     .orElseThrow();
 * int move = survey.hint(10).orElseThrow(); // 1, which doubles
 * boolean lost = survey.isDead(41); // true
 * int hardest = survey.hardest().orElseThrow();
 * }</pre>
 *
 * <p>Positions that the search merges, by a canonical form or as swaps of interchangeable bodies,
 * count once. A question about a position that the survey does not {@linkplain #contains contain}
 * throws {@link IllegalArgumentException}. A survey keeps at most 23 bytes for a position that fits
 * one word, and 50 kB. If moves are one-way, making it takes under five bytes more for each move.
 * Immutable, and thread-safe if the functions of its space are.
 *
 * @param <S> a position
 * @param <M> a move
 */
public sealed interface Survey<S, M> permits StoredSurvey {
  /** Returns the number of positions, solved and dead ones included. */
  long positions();

  /** Returns the number of positions from which no goal can be reached. */
  long deadEnds();

  /** Returns how many positions need each number of moves, from 0; nothing if all are dead. */
  List<Long> positionsPerDepth();

  /**
   * Returns a position that needs the most moves, and of those one nearest the start, unless all
   * are dead.
   */
  Optional<S> hardest();

  /** Returns whether {@code position} can be reached. */
  boolean contains(S position);

  /**
   * Returns the fewest moves from {@code position} to a goal, unless it is dead. It is one look-up.
   */
  OptionalInt distance(S position);

  /** Returns whether no goal can be reached from {@code position}. It is one look-up. */
  boolean isDead(S position);

  /**
   * Returns the first move of a shortest solution, unless {@code position} is solved or dead. It is
   * one look-up for each of the position's moves.
   */
  Optional<M> hint(S position);

  /**
   * Returns the shortest solution that following the hints gives, unless {@code position} is dead.
   */
  Optional<Route<S, M>> solution(S position);

  /**
   * Returns, for each move of the {@link #solution}, among how many the player has to choose. A
   * move that changes nothing is no choice. The list is empty if {@code position} is solved or
   * dead.
   */
  List<Integer> choices(S position);

  /**
   * Returns the number of shortest solutions from {@code position}: 0 if it is dead. The time is
   * linear in the positions that they pass.
   */
  BigInteger countShortest(S position);
}
