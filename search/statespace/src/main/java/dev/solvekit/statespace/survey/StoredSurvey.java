package dev.solvekit.statespace.survey;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.Survey;
import dev.solvekit.statespace.graph.GoalDistances;
import dev.solvekit.statespace.graph.HashedSpace;
import dev.solvekit.statespace.graph.Query;
import dev.solvekit.statespace.graph.Rules;
import dev.solvekit.statespace.graph.Space;
import dev.solvekit.statespace.graph.StateBatch;
import dev.solvekit.statespace.graph.States;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A survey that keeps the distances and no moves. A question that needs moves expands the position
 * again, and looks its successors up.
 *
 * @param <S> a position
 * @param <M> a move
 */
public final class StoredSurvey<S, M> implements Survey<S, M> {
  private final Rules rules;
  private final Positions<S, M> positions;
  private final GoalDistances distances;

  private StoredSurvey(Rules rules, Positions<S, M> positions, GoalDistances distances) {
    this.rules = rules;
    this.positions = positions;
    this.distances = distances;
  }

  /** Surveys the space of {@code query}. */
  public static <S, M> Outcome<Survey<S, M>> of(
      Query query, Positions<S, M> positions, Meter meter) {
    return GoalDistances.of(query, Integer.MAX_VALUE, /* isKept= */ true, meter)
        .map(distances -> new StoredSurvey<>(query.rules(), positions, distances));
  }

  /** Surveys any kind of space. */
  public static <S, M> Outcome<Survey<S, M>> of(
      Space<S, M> space, Query.Limits limits, Meter meter) {
    if (space instanceof HashedSpace<S, M> hashed) {
      return of(hashed.query().with(limits), Positions.of(hashed.decoder()), meter);
    }
    NumberedRules<S, M> numbered = new NumberedRules<>(space, meter);
    return of(new Query(numbered, numbered.goal(), null, limits), numbered, meter);
  }

  /** Makes a survey that is soon dropped, and so is quick and not small. It may be capped. */
  public static <S, M> Outcome<Survey<S, M>> quick(
      Query query, Positions<S, M> positions, int maxPositions, Meter meter) {
    return GoalDistances.of(query, maxPositions, /* isKept= */ false, meter)
        .map(distances -> new StoredSurvey<>(query.rules(), positions, distances));
  }

  @Override
  public long positions() {
    return distances.size();
  }

  @Override
  public long deadEnds() {
    return positions() - positionsPerDepth().stream().mapToLong(Long::longValue).sum();
  }

  @Override
  public List<Long> positionsPerDepth() {
    return distances.statesPerDistance();
  }

  @Override
  public Optional<S> hardest() {
    int id = distances.farthest();
    return id == GoalDistances.ABSENT
        ? Optional.empty()
        : Optional.of(positions.position(distances.keys(), id));
  }

  @Override
  public boolean contains(S position) {
    return new Walk(position).id != GoalDistances.ABSENT;
  }

  @Override
  public OptionalInt distance(S position) {
    int distance = walkFrom(position).distance();
    return distance == GoalDistances.DEAD ? OptionalInt.empty() : OptionalInt.of(distance);
  }

  @Override
  public boolean isDead(S position) {
    return distance(position).isEmpty();
  }

  @Override
  public Optional<M> hint(S position) {
    Walk walk = walkFrom(position);
    return walk.distance() > 0 ? Optional.of(walk.followHint()) : Optional.empty();
  }

  @Override
  public Optional<Route<S, M>> solution(S position) {
    Walk walk = walkFrom(position);
    List<S> states = new ArrayList<>(List.of(position));
    List<M> moves = new ArrayList<>();
    long cost = 0;
    while (walk.distance() > 0) {
      moves.add(walk.followHint());
      states.add(walk.position);
      cost = Math.addExact(cost, walk.here.cost(0));
    }
    return walk.distance() == 0 ? Optional.of(Route.of(states, moves, cost)) : Optional.empty();
  }

  @Override
  public List<Integer> choices(S position) {
    Walk walk = walkFrom(position);
    List<Integer> choices = new ArrayList<>();
    while (walk.distance() > 0) {
      int from = walk.id;
      choices.add((int)
          Arrays.stream(walk.successors(walk.here, 0)).filter(id -> id != from).count());
      walk.followHint();
    }
    return List.copyOf(choices);
  }

  /** Carries the number of ways to each position down the layers of distance. */
  @Override
  public BigInteger countShortest(S position) {
    Walk walk = walkFrom(position);
    Map<Integer, BigInteger> ways =
        Map.of(walk.id, walk.distance() == GoalDistances.DEAD ? BigInteger.ZERO : BigInteger.ONE);
    for (int left = walk.distance(); left > 0; left--) {
      Map<Integer, BigInteger> nearer = new HashMap<>();
      for (Map.Entry<Integer, BigInteger> from : ways.entrySet()) {
        for (int id : walk.successors(distances.keys(), from.getKey())) {
          if (distances.distance(id) == left - 1) {
            nearer.merge(id, from.getValue(), BigInteger::add);
          }
        }
      }
      ways = nearer;
    }
    return ways.values().stream().reduce(BigInteger.ZERO, BigInteger::add);
  }

  @Override
  public String toString() {
    return "Survey[" + positions() + " positions, " + deadEnds() + " dead]";
  }

  private Walk walkFrom(S position) {
    Walk walk = new Walk(position);
    checkArgument(
        walk.id != GoalDistances.ABSENT, "%s cannot be reached from the survey's start", position);
    return walk;
  }

  /** One question's way through the survey. It holds the real position, not its key. */
  private final class Walk {
    private final Memory memory = Meter.start(Budget.unlimited()).memory();
    private final StateBatch key = new StateBatch(rules, memory);
    private final StateBatch next = new StateBatch(rules, memory);
    private Rules.@Nullable Expander expander;

    /** The position alone, with the move that led to it. */
    final StateBatch here = new StateBatch(rules, memory);

    S position;
    int id;

    Walk(S position) {
      this.position = requireNonNull(position);
      positions.add(position, here);
      id = here.size() == 0 ? GoalDistances.ABSENT : idOf(here, 0);
    }

    int distance() {
      return distances.distance(id);
    }

    /** Makes the cheapest move to the first successor that is nearer, and returns it. */
    M followHint() {
      int[] ids = successors(here, 0);
      int best = 0;
      while (distances.distance(ids[best]) != distance() - 1) {
        best++;
      }
      for (int move = best + 1; move < ids.length; move++) {
        best = ids[move] == ids[best] && next.cost(move) < next.cost(best) ? move : best;
      }
      S from = position;
      here.truncate(0);
      here.addCopy(next, best);
      position = positions.position(here, 0);
      id = ids[best];
      return positions.move(from, here.label(0), position);
    }

    /** Returns the ids that a state's moves lead to, and leaves the moves in {@link #next}. */
    int[] successors(States states, int index) {
      if (expander == null) {
        expander = rules.open(next, memory);
      }
      next.truncate(0);
      expander.expand(states, index);
      int[] ids = new int[next.size()];
      for (int move = 0; move < ids.length; move++) {
        ids[move] = idOf(next, move);
        checkState(
            ids[move] != GoalDistances.ABSENT,
            "a state must give the same moves each time, and states that are merged must have matching moves");
      }
      return ids;
    }

    private int idOf(StateBatch batch, int index) {
      key.truncate(0);
      key.addCopy(batch, index);
      rules.toKeys(key);
      return distances.find(key, 0);
    }
  }
}
