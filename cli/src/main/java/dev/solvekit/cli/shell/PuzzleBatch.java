package dev.solvekit.cli.shell;

import com.google.common.base.Throwables;
import dev.solvekit.cli.text.InputFile;
import dev.solvekit.cli.text.Line;
import dev.solvekit.core.InputFormatException;
import dev.solvekit.core.StoppedException;
import dev.solvekit.core.Threads;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Answers a file of independent puzzles, in input order. A puzzle that throws
 * {@link InputFormatException} prints {@code invalid}, and one that throws
 * {@link StoppedException}, as {@code orElseThrow} does, prints {@code stopped}; the rest are still
 * answered.
 */
public final class PuzzleBatch {
  /** One puzzle: the line it starts on, and how to get its answer, on any thread. */
  public record Job(long line, Supplier<String> answer) {}

  /** The puzzles of a file. What this throws ends the command, after the answers so far. */
  @FunctionalInterface
  public interface Jobs {
    /** Returns the next puzzle, or null at the end. */
    @Nullable
    Job next();
  }

  private record Answer(String text, @Nullable CommandFailure failure) {}

  private static final int MAX_CHUNK = 1024;
  private static final long CHUNK_NANOS = 2_000_000;
  private static final int CHUNKS_AHEAD_PER_THREAD = 16;

  private final Shell shell;
  private final String file;
  private long answered;

  /** Quick puzzles go to the threads many at a time, and slow ones one by one. */
  private volatile int chunkSize = 1;

  private PuzzleBatch(Shell shell, String file) {
    this.shell = shell;
    this.file = file;
  }

  /** Answers each line that is not blank, and returns their number. */
  public static long answerLines(
      Shell shell, InputFile input, Threads threads, Function<Line, String> answer) {
    return answer(shell, input.name(), threads, () -> {
      Line line = input.nextFilledLine();
      return line == null ? null : new Job(line.number(), () -> answer.apply(line));
    });
  }

  /** Answers each job, and returns their number. {@code file} names their source in messages. */
  public static long answer(Shell shell, String file, Threads threads, Jobs jobs) {
    PuzzleBatch batch = new PuzzleBatch(shell, file);
    if (threads.count() == 1) {
      for (Job job = jobs.next(); job != null; job = jobs.next()) {
        batch.print(batch.answer(job));
      }
    } else {
      batch.share(jobs, threads.count());
    }
    return batch.answered;
  }

  private Answer answer(Job job) {
    try {
      return new Answer(job.answer().get(), null);
    } catch (InputFormatException fault) {
      return new Answer("invalid", CommandFailure.badInput(file, fault));
    } catch (StoppedException stop) {
      return new Answer(
          "stopped", CommandFailure.stopped(file + ":" + job.line() + ":1", stop.reason()));
    }
  }

  private void share(Jobs jobs, int threadCount) {
    ExecutorService pool = Executors.newFixedThreadPool(threadCount);
    Queue<CompletableFuture<List<Answer>>> pending = new ArrayDeque<>();
    List<Job> chunk = new ArrayList<>();
    try {
      RuntimeException unreadable = null;
      for (boolean more = true; more; chunk.clear()) {
        try {
          more = fill(chunk, jobs);
        } catch (RuntimeException fault) {
          unreadable = fault;
          more = false;
        }
        List<Job> taken = List.copyOf(chunk);
        pending.add(CompletableFuture.supplyAsync(() -> answerChunk(taken), pool));
        printFrom(pending, more ? threadCount * CHUNKS_AHEAD_PER_THREAD : 0);
      }
      if (unreadable != null) {
        throw unreadable;
      }
    } finally {
      pool.shutdownNow();
    }
  }

  /** Returns false at the end of the jobs. */
  private boolean fill(List<Job> chunk, Jobs jobs) {
    while (chunk.size() < chunkSize) {
      Job job = jobs.next();
      if (job == null) {
        return false;
      }
      chunk.add(job);
    }
    return true;
  }

  private List<Answer> answerChunk(List<Job> chunk) {
    long start = System.nanoTime();
    List<Answer> answers = chunk.stream().map(this::answer).toList();
    long fitting = chunk.size() * CHUNK_NANOS / Math.max(1, System.nanoTime() - start);
    chunkSize = (int) Math.max(1, Math.min(fitting, Math.min(2L * chunk.size(), MAX_CHUNK)));
    return answers;
  }

  /** Prints the chunks that are done, and waits for more until at most {@code keep} are left. */
  private void printFrom(Queue<CompletableFuture<List<Answer>>> pending, int keep) {
    while (pending.size() > keep || (!pending.isEmpty() && pending.element().isDone())) {
      try {
        pending.remove().join().forEach(this::print);
      } catch (CompletionException wrapped) {
        Throwables.throwIfUnchecked(Throwables.getRootCause(wrapped));
        throw wrapped;
      }
    }
  }

  private void print(Answer answer) {
    shell.out().println(answer.text());
    answered++;
    if (answer.failure() != null) {
      shell.report(answer.failure());
    }
  }
}
