package dev.solvekit.backtracking.tree;

import com.google.common.collect.ImmutableList;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Count;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.core.Threads;
import dev.solvekit.core.Work;
import dev.solvekit.core.internal.Meter;
import dev.solvekit.core.internal.Workers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Runs many searches under one budget, each on one thread. */
public final class SearchBatch {
  /** A tree, and the number of solutions at which its count stops. */
  public record CappedTree(SearchTree<?> tree, long cap) {}

  /** Threads take up to this many searches at a time, as a search can be as quick as the taking. */
  private static final int MAX_CHUNK = 32;

  private static final int MIN_CHUNKS_PER_THREAD = 64;

  private SearchBatch() {}

  public static <T> List<Outcome<T>> firstOfEach(
      List<SearchTree<T>> trees, Threads threads, Budget budget) {
    return SearchBatch.<SearchTree<T>, Outcome<T>>run(
        trees, threads, budget, SearchBatch::first, Outcome::stopped, Outcome::withWork);
  }

  public static List<Count> countEach(List<CappedTree> trees, Threads threads, Budget budget) {
    return run(
        trees,
        threads,
        budget,
        SearchBatch::count,
        reason -> Count.atLeast(0, reason),
        Count::withWork);
  }

  private static <T> Outcome<T> first(SearchTree<T> tree, Meter meter) {
    DepthFirstWalk<T> walk = new DepthFirstWalk<>(tree, meter);
    Outcome<T> outcome = Outcomes.finished(walk.advance() ? walk.solution() : null);
    walk.close();
    return outcome;
  }

  private static Count count(CappedTree capped, Meter meter) {
    DepthFirstWalk<?> walk = new DepthFirstWalk<>(capped.tree(), meter);
    SolutionCount count = new SolutionCount(capped.cap());
    count.add(walk);
    walk.close();
    return count.finished();
  }

  private static <Q, R> List<R> run(
      List<Q> questions,
      Threads threads,
      Budget budget,
      BiFunction<Q, Meter, R> answer,
      Function<StopReason, R> unanswered,
      BiFunction<R, Work, R> withWork) {
    Meter meter = Meter.start(budget);
    int size = questions.size();
    Optional<StopReason> atOnce = Meter.stopReasonOf(meter::check);
    if (atOnce.isPresent()) {
      return Collections.nCopies(
          size, withWork.apply(unanswered.apply(atOnce.get()), meter.work()));
    }
    int chunk = Math.max(1, Math.min(MAX_CHUNK, size / (threads.count() * MIN_CHUNKS_PER_THREAD)));
    List<R> answers = new ArrayList<>(Collections.nCopies(size, null));
    Workers.Task answerChunk = (task, worker) -> {
      for (int i = task * chunk; i < Math.min(size, (task + 1) * chunk); i++) {
        answers.set(i, answer.apply(questions.get(i), worker.meter()));
      }
    };
    Meter.stopReasonOf(
            () -> Workers.forEach(threads, meter, (size + chunk - 1) / chunk, answerChunk))
        .map(unanswered)
        .ifPresent(stopped -> answers.replaceAll(known -> known == null ? stopped : known));
    Work work = meter.work();
    answers.replaceAll(known -> withWork.apply(known, work));
    return ImmutableList.copyOf(answers);
  }
}
