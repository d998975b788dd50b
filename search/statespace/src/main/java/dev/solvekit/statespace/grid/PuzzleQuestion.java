package dev.solvekit.statespace.grid;

import static com.google.common.base.Preconditions.checkState;

import dev.solvekit.core.Outcome;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.graph.Attempt;
import dev.solvekit.statespace.graph.Goal;
import dev.solvekit.statespace.graph.Query;
import dev.solvekit.statespace.graph.Rules;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** What is asked of a puzzle: its goal, what is forbidden on the way, and how to search. */
record PuzzleQuestion(
    Condition goal,
    Condition forbidden,
    @Nullable ToLongFunction<Arrangement> estimate,
    Query.Limits limits) {
  static final PuzzleQuestion NONE =
      new PuzzleQuestion(Condition.NEVER, Condition.NEVER, null, Query.Limits.NONE);

  PuzzleQuestion withGoal(Condition solved) {
    return new PuzzleQuestion(solved, forbidden, estimate, limits);
  }

  PuzzleQuestion forbidding(Condition outcome) {
    Condition all = forbidden == Condition.NEVER ? outcome : forbidden.or(outcome);
    return new PuzzleQuestion(goal, all, estimate, limits);
  }

  PuzzleQuestion withEstimate(@Nullable ToLongFunction<Arrangement> movesLeft) {
    return new PuzzleQuestion(goal, forbidden, movesLeft, limits);
  }

  PuzzleQuestion withLimits(Query.Limits changed) {
    return new PuzzleQuestion(goal, forbidden, estimate, changed);
  }

  /** Returns this question in the terms of the searches. */
  Query query(PuzzleDecoder decoder) {
    Rules rules = PuzzleSearch.rules(decoder, forbidden);
    checkState(goal != Condition.NEVER, "a puzzle needs a goal: call goal()");
    Goal test = goal.compile(decoder);
    checkState(decoder.source.hasMotion(), "a puzzle needs a motion: call movedBy()");
    ToLongFunction<Arrangement> guide = estimate;
    Goal guided =
        guide == null ? test : test.guidedBy((states, id) -> decoder.ask(guide, states, id));
    return new Query(rules, guided, null, limits);
  }

  Outcome<Route<Arrangement, Move>> shortest(PuzzleDecoder decoder, Attempt attempt) {
    Query query = query(decoder);
    return (estimate == null ? query.shortest(attempt) : query.guidedShortest(attempt))
        .map(decoder::route);
  }

  /** Every move costs 1, and a cap on cost is the one that a best-first search keeps for free. */
  Outcome<Route<Arrangement, Move>> any(PuzzleDecoder decoder, Attempt attempt) {
    Query plain = query(decoder);
    Query query = plain.with(plain.goal().guidedBy(plain.goal()::estimate));
    Query capped =
        limits.capsMoves() ? query.with(Query.Limits.NONE.withMaxCost(limits.maxMoves())) : query;
    return capped.any(attempt).map(decoder::route);
  }
}
