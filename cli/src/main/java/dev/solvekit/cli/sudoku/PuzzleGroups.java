package dev.solvekit.cli.sudoku;

import com.google.common.collect.Comparators;
import dev.solvekit.backtracking.problems.sudoku.SudokuLayout;
import dev.solvekit.cli.shell.PuzzleBatch;
import dev.solvekit.cli.shell.Shell;
import dev.solvekit.cli.sudoku.read.Puzzle;
import dev.solvekit.cli.sudoku.read.PuzzleReader;
import dev.solvekit.cli.sudoku.read.PuzzleText;
import dev.solvekit.core.Budget;
import dev.solvekit.core.InputFormatException;
import dev.solvekit.core.Threads;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Answers a large file's classic puzzles thousands at a time, which the library does faster than
 * one by one. A group shares one puzzle's budget, and whatever that does not settle is answered
 * alone, with a budget of its own. So the answers are the same, and nobody who types has to wait.
 */
final class PuzzleGroups {
  /** How a command answers a group. A puzzle that was stopped has no answer. */
  interface Answers {
    List<Optional<String>> answerEach(List<Puzzle> puzzles, Threads threads, Budget budget);
  }

  private static final int LARGEST_GROUP = 8192;

  /** The puzzles of a group no larger than this are answered alone. */
  private static final int SMALL_GROUP = 1024;

  // The JIT takes some tenths of a second over the batch code. Groups stay small unless the file is
  // this large, or until the work has taken this long.
  private static final long LARGE_FILE_BYTES = 4 << 20;
  private static final long LONG_WORK_NANOS = 500_000_000;

  /** The longest that a group holds back the answers that it has. */
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(2);

  private final Shell shell;
  private final String file;
  private final Threads threads;
  private final Budget groupBudget;
  private final Function<PuzzleText, Puzzle> parse;
  private final Answers together;
  private final Function<PuzzleText, PuzzleBatch.Job> alone;
  private List<PuzzleText> waiting = new ArrayList<>();
  private long answered;

  PuzzleGroups(
      Shell shell,
      String file,
      Threads threads,
      Budget budget,
      Function<PuzzleText, Puzzle> parse,
      Answers together,
      Function<PuzzleText, PuzzleBatch.Job> alone) {
    this.shell = shell;
    this.file = file;
    this.threads = threads;
    this.groupBudget =
        budget.withTimeout(Comparators.min(budget.timeout().orElse(LONGEST_WAIT), LONGEST_WAIT));
    this.parse = parse;
    this.together = together;
    this.alone = alone;
  }

  /** Answers every puzzle, and returns their number. The file's size is 0 if it is not known. */
  long answerAll(PuzzleReader reader, long fileBytes) {
    long start = System.nanoTime();
    int size = fileBytes >= LARGE_FILE_BYTES ? LARGEST_GROUP : SMALL_GROUP;
    shell.beforeWaiting(this::answerWaiting);
    try {
      for (PuzzleText text = reader.next(); text != null; text = reader.next()) {
        waiting.add(text);
        if (waiting.size() == size) {
          answerWaiting();
          size = System.nanoTime() - start > LONG_WORK_NANOS ? LARGEST_GROUP : size;
        }
      }
    } finally {
      // A file that turns unreadable still gets the answers up to there.
      answerWaiting();
    }
    return answered;
  }

  private void answerWaiting() {
    List<PuzzleText> texts = waiting;
    waiting = new ArrayList<>();
    PuzzleBatch.Job[] jobs = new PuzzleBatch.Job[texts.size()];
    boolean isAllKnown = texts.size() > SMALL_GROUP && answerTogether(texts, jobs);
    Iterator<PuzzleText> rest = texts.iterator();
    long first = answered;
    PuzzleBatch.answer(
        shell, file, isAllKnown || texts.size() < 2 ? Threads.one() : threads, () -> {
          if (!rest.hasNext()) {
            return null;
          }
          PuzzleText text = rest.next();
          PuzzleBatch.Job known = jobs[(int) (answered++ - first)];
          return known == null ? alone.apply(text) : known;
        });
  }

  /** Fills in a job for each puzzle whose answer it finds, and returns whether that is all. */
  private boolean answerTogether(List<PuzzleText> texts, PuzzleBatch.Job[] jobs) {
    List<Puzzle> classic = new ArrayList<>();
    int[] places = new int[texts.size()];
    for (int place = 0; place < texts.size(); place++) {
      try {
        Puzzle puzzle = parse.apply(texts.get(place));
        if (puzzle.grid().layout().equals(SudokuLayout.classic())) {
          places[classic.size()] = place;
          classic.add(puzzle);
        }
      } catch (InputFormatException fault) {
        jobs[place] = alone.apply(PuzzleText.faulty(fault));
      }
    }
    List<Optional<String>> answers = together.answerEach(classic, threads, groupBudget);
    int found = 0;
    for (int i = 0; i < classic.size(); i++) {
      Optional<String> answer = answers.get(i);
      if (answer.isPresent()) {
        jobs[places[i]] = new PuzzleBatch.Job(classic.get(i).line(), answer::orElseThrow);
        found++;
      }
    }
    return found == texts.size();
  }
}
