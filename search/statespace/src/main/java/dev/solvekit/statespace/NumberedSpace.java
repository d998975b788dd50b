package dev.solvekit.statespace;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import dev.solvekit.core.Axis;
import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.core.internal.Ranking;
import dev.solvekit.statespace.dense.Guide;
import dev.solvekit.statespace.dense.IdSet;
import dev.solvekit.statespace.dense.Itinerary;
import dev.solvekit.statespace.dense.MoveBatch;
import dev.solvekit.statespace.dense.Playthrough;
import dev.solvekit.statespace.dense.StateGraph;
import dev.solvekit.statespace.dense.Trail;
import dev.solvekit.statespace.graph.Space;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What an {@link AxisSpace} and an {@link IntSpace} both are: a graph whose ids are the ranks of
 * the states over some axes. Never changed once a space has it.
 *
 * @param <S> a state, as results show it
 */
final class NumberedSpace<S> implements Space<S, Integer> {
  static final int MAX_STATES = 1 << 30;

  /** Calls the user's moves. It may show the state in {@code at}. */
  interface Expander {
    void expand(int rank, AxisView at, NextStates next);
  }

  final Ranking ranking;
  private final IntFunction<S> stateOfRank;
  private final ToIntFunction<S> rankOfState;

  @Nullable
  Expander moves;

  boolean isClipped;

  @Nullable
  Predicate<AxisView> filter;

  private int @Nullable [] starts;

  /** The goal is the states that pass the test, if there is one, or else the rank. */
  @Nullable
  Predicate<AxisView> goal;

  int goalRank = StateGraph.NONE;

  NumberedSpace(Ranking ranking, IntFunction<S> stateOfRank, ToIntFunction<S> rankOfState) {
    this.ranking = ranking;
    this.stateOfRank = stateOfRank;
    this.rankOfState = rankOfState;
  }

  /** Refuses axes that have too many states for flat arrays. */
  static Ranking rank(Axis... axes) {
    Ranking ranking = new Ranking(List.of(axes));
    checkArgument(
        ranking.size() <= MAX_STATES,
        "the axes %s have %s states, past the limit of %s; a PackedSpace holds only those it meets",
        ranking.axes(),
        ranking.size(),
        MAX_STATES);
    return ranking;
  }

  NumberedSpace<S> with(Consumer<NumberedSpace<S>> change) {
    NumberedSpace<S> copy = new NumberedSpace<>(ranking, stateOfRank, rankOfState);
    copy.moves = moves;
    copy.isClipped = isClipped;
    copy.filter = filter;
    copy.starts = starts;
    change.accept(copy);
    return copy;
  }

  NumberedSpace<S> withStarts(IntStream ranks) {
    return with(copy -> copy.starts = ranks.toArray());
  }

  /** Returns this space with a goal, once it has all that a search needs. */
  NumberedSpace<S> ready(Consumer<NumberedSpace<S>> setGoal) {
    checkState(moves != null, "a search needs moves: call moves()");
    checkState(starts != null, "a search needs a start: call from()");
    return with(setGoal);
  }

  @Override
  public StateGraph<S, Integer> open(Meter meter) {
    return new Opened(meter.memory());
  }

  private final class Opened implements StateGraph<S, Integer> {
    private final Memory memory;
    private final AxisView at = new AxisView(ranking);
    private @Nullable NextStates next;

    Opened(Memory memory) {
      this.memory = memory;
    }

    @Override
    public int size() {
      return (int) ranking.size();
    }

    @Override
    public boolean isNumbered() {
      return true;
    }

    @Override
    public int[] starts() {
      int[] all = memory.ints(requireNonNull(starts).length);
      System.arraycopy(starts, 0, all, 0, all.length);
      return IdSet.distinct(all, all.length);
    }

    @Override
    public void expand(MoveBatch batch) {
      if (next == null || !next.fills(batch)) {
        next = new NextStates(ranking, isClipped, batch);
      }
      NextStates out = next;
      Expander expander = requireNonNull(moves);
      out.begin();
      for (int i = 0; i < batch.stateCount; i++) {
        batch.pay(1);
        out.source = i;
        expander.expand(batch.states[i], at, out);
      }
      out.end();
      if (filter != null && !batch.isReplay()) {
        keepAllowed(filter, batch);
      }
    }

    private void keepAllowed(Predicate<AxisView> allowed, MoveBatch batch) {
      int refused = batch.needsCosts ? NONE : batch.refused();
      if (refused != NONE) {
        batch.dropUnwanted();
      }
      for (int move = 0, end = batch.size; move < end; move++) {
        int target = batch.target(move);
        batch.setTarget(move, allowed.test(at.moveTo(target)) ? target : refused);
      }
      if (refused == NONE) {
        int kept = 0;
        for (int move = 0; move < batch.size; move++) {
          batch.copyMove(move, kept);
          kept += ~batch.target(kept) >>> 31;
        }
        batch.size = kept;
      }
    }

    @Override
    public int firstGoal(int[] ids, int from, int to) {
      Predicate<AxisView> test = goal;
      for (int i = from; i < to; i++) {
        if (test == null ? ids[i] == goalRank : test.test(at.moveTo(ids[i]))) {
          return i;
        }
      }
      return to;
    }

    @Override
    public @Nullable Guide guide() {
      return null;
    }

    @Override
    public S state(int id) {
      return stateOfRank.apply(id);
    }

    @Override
    public int idOf(S state) {
      return rankOfState.applyAsInt(state);
    }

    @Override
    public Itinerary<S, Integer> replay(Trail trail, Meter meter) {
      Playthrough replay = new Playthrough(open(meter), trail, /* needsCosts= */ true, meter);
      List<S> states = IntStream.rangeClosed(0, trail.length())
          .mapToObj(step -> state(trail.id(step)))
          .toList();
      return new Itinerary<>(states, Ints.asList(replay.places), replay.costs);
    }
  }
}
