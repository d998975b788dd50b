package dev.solvekit.simulation.cube.notation;

import dev.solvekit.core.InputFormatException;
import dev.solvekit.core.internal.TextCursor;
import dev.solvekit.simulation.cube.model.MoveCode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/**
 * Reads one algorithm by recursive descent, whose depth {@link Term#MAX_NESTING} bounds.
 *
 * <pre>
 *   sequence = { gap | move | bracket repeats }
 *   bracket  = "(" sequence ")" | "[" sequence ("," | ":") sequence "]"
 * </pre>
 */
public final class AlgorithmReader {
  private static final int FIRST_CAPACITY = 1024;

  /** A bracket costs fifty times the memory of a move. */
  private static final int MAX_BRACKETS = 100_000;

  private final String text;
  private final TextCursor cursor;
  private final MoveReader moves;
  private final GapReader gaps;
  private int[] run;
  private int movesRead;
  private int bracketsRead;

  /** {@code size} is the cube that every move must fit, or {@link MoveReader#ANY_SIZE}. */
  public AlgorithmReader(String text, int size) {
    this.text = text;
    this.cursor = new TextCursor(text);
    this.moves = new MoveReader(text, cursor, size);
    this.gaps = new GapReader(text, cursor);
    this.run = new int[Math.min(FIRST_CAPACITY, text.length() / 2 + 1)];
  }

  public Term read() {
    Term whole = readSequence(0);
    if (!cursor.atEnd()) {
      throw cursor.expected("a move");
    }
    return whole;
  }

  /** Reads up to the first thing that starts neither a move nor a bracket. */
  private Term readSequence(int nesting) {
    int start = cursor.index();
    Term first = readRun();
    if (!atBracket()) {
      return first;
    }
    List<Term> parts = new ArrayList<>(List.of(first));
    while (atBracket()) {
      parts.add(readBracket(nesting + 1));
      parts.add(readRun());
    }
    return withinLimits(start, () -> Term.chain(parts));
  }

  private Term readRun() {
    int length = 0;
    for (skipGaps(); moves.atMove() || moves.atBracketedRotation(); skipGaps()) {
      if (++movesRead > Term.MAX_WRITTEN) {
        throw cursor.errorAt(cursor.index(), Term.TOO_MANY_WRITTEN);
      }
      if (length == run.length) {
        run = Arrays.copyOf(run, Math.min(Term.MAX_WRITTEN, 2 * length));
      }
      int move = cursor.peek() == '[' ? moves.readBracketedRotation() : moves.readMove();
      if (MoveCode.quarters(move) != 0) {
        run[length++] = move;
      }
    }
    return Term.run(Arrays.copyOf(run, length));
  }

  private boolean atBracket() {
    return cursor.peek() == '(' || cursor.peek() == '[';
  }

  private Term readBracket(int nesting) {
    int start = cursor.index();
    if (nesting > Term.MAX_NESTING) {
      throw cursor.errorAt(start, Term.TOO_DEEP);
    }
    if (++bracketsRead > MAX_BRACKETS) {
      throw cursor.errorAt(start, "more than " + MAX_BRACKETS + " pairs of brackets");
    }
    Term body = cursor.next() == '(' ? readGroup(nesting) : readPair(start, nesting);
    refuseTimesSign();
    long times = moves.readRepeats();
    return withinLimits(start, () -> Term.repeat(body, times));
  }

  private Term readGroup(int nesting) {
    Term body = readSequence(nesting);
    close(')');
    return body;
  }

  private Term readPair(int start, int nesting) {
    Term first = readSide(nesting);
    boolean isCommutator = cursor.skip(',');
    if (!isCommutator && !cursor.skip(':')) {
      throw cursor.expected("a move, ',' or ':'");
    }
    Term second = readSide(nesting);
    close(']');
    return withinLimits(start, () -> Term.pair(first, second, isCommutator));
  }

  private Term readSide(int nesting) {
    skipGaps();
    if (!moves.atMove() && !atBracket()) {
      throw cursor.expected("a move");
    }
    return readSequence(nesting);
  }

  private void close(char bracket) {
    if (!cursor.skip(bracket)) {
      throw cursor.expected("a move or '" + bracket + "'");
    }
  }

  /** Tutorials write {@code (R U)x3} for three repeats, but {@code x3} is also a rotation. */
  private void refuseTimesSign() {
    int at = cursor.index();
    if (Character.toLowerCase(cursor.peek()) == 'x'
        && at + 1 < text.length()
        && Character.isDigit(text.charAt(at + 1))) {
      throw cursor.errorAt(
          at, "x could mean times or a rotation; drop it to repeat, or put a space before it");
    }
  }

  private void skipGaps() {
    if (cursor.peek() == ' ') {
      cursor.next();
    }
    if (!moves.atMove()) {
      gaps.skip(movesRead);
    }
  }

  private Term withinLimits(int start, Supplier<Term> term) {
    try {
      return term.get();
    } catch (IllegalArgumentException pastLimit) {
      throw InputFormatException.in(text, start, String.valueOf(pastLimit.getMessage()));
    }
  }
}
