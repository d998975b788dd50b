package dev.solvekit.simulation.cube.notation;

import dev.solvekit.core.internal.TextCursor;
import dev.solvekit.simulation.cube.model.CubeGeometry;
import dev.solvekit.simulation.cube.model.MoveCode;
import java.util.regex.Pattern;

/** Reads single moves, and the amounts that follow moves and brackets. */
public final class MoveReader {
  /** The size that stands for "any cube": every move fits it, as it is odd and past the largest. */
  public static final int ANY_SIZE = CubeGeometry.MAX_SIZE | 1;

  /** What keyboards, word processors and web pages make of an apostrophe. */
  private static final String PRIMES = "'`\u00B4\u02B9\u02BC\u2018\u2019\u2032\uFF07";

  private static final char SUPERSCRIPT_TWO = '\u00B2';

  private static final String TIMES_SIGNS = "*\u00D7^";

  /** The older way to write a rotation: like the face whose small letter is in brackets. */
  private static final Pattern BRACKETED_ROTATION =
      Pattern.compile("\\[[urfdlb][2" + PRIMES + "]{0,2}]");

  /** By ASCII letter, the clockwise move that it stands for alone, or 0. */
  private static final int[] BY_LETTER = new int[128];

  static {
    for (int face = 0; face < 6; face++) {
      learn(CubeGeometry.FACES.charAt(face), MoveCode.of(face, 1, 1, 1));
      learn(Character.toLowerCase(CubeGeometry.FACES.charAt(face)), MoveCode.of(face, 1, 2, 1));
      learn(MoveCode.SLICES.charAt(face), MoveCode.slice(face, 1));
      learn(MoveCode.ROTATIONS.charAt(face), MoveCode.rotation(face, 1));
      learn(Character.toUpperCase(MoveCode.ROTATIONS.charAt(face)), MoveCode.rotation(face, 1));
    }
  }

  private final String text;
  private final TextCursor cursor;
  private final int size;

  MoveReader(String text, TextCursor cursor, int size) {
    this.text = text;
    this.cursor = cursor;
    this.size = size;
  }

  private static void learn(char letter, int move) {
    BY_LETTER[letter] = letter == ' ' ? 0 : move;
  }

  private static int moveOf(char letter) {
    return letter < BY_LETTER.length ? BY_LETTER[letter] : 0;
  }

  public static int readAlone(CharSequence text) {
    TextCursor cursor = new TextCursor(text);
    cursor.skipWhitespace();
    int start = cursor.index();
    int move = new MoveReader(text.toString(), cursor, ANY_SIZE).readMove();
    if (MoveCode.quarters(move) == 0) {
      throw cursor.errorAt(start, "expected a move, found whole turns, which move nothing");
    }
    cursor.expectEnd();
    return move;
  }

  boolean atMove() {
    return moveOf(cursor.peek()) != 0 || cursor.atDigit() || atSmallSlice();
  }

  /** Beside another letter, {@code m}, {@code e} and {@code s} are more likely part of a word. */
  private boolean atSmallSlice() {
    int at = cursor.index();
    return "mes".indexOf(cursor.peek()) >= 0 && !isLetterAt(at - 1) && !isLetterAt(at + 1);
  }

  private boolean isLetterAt(int index) {
    return index >= 0 && index < text.length() && Character.isLetter(text.charAt(index));
  }

  boolean atBracketedRotation() {
    return cursor.peek() == '['
        && BRACKETED_ROTATION
            .matcher(text)
            .region(cursor.index(), text.length())
            .lookingAt();
  }

  /** Reads {@code [r]}, {@code [u']} or {@code [f]2}. */
  int readBracketedRotation() {
    cursor.next();
    int face = MoveCode.face(moveOf(cursor.next()));
    long inside = readAmount();
    cursor.expect(']');
    int clockwise = MoveCode.rotation(face % 3, 1);
    return MoveCode.withQuarters(clockwise, (int) (inside * readAmount()) * (face < 3 ? 1 : -1));
  }

  /** Reads a move. It has 0 quarters if its amount is a multiple of four. */
  int readMove() {
    int start = cursor.index();
    int move = cursor.atDigit() ? readNumberedLayers() : readLetters();
    if (!MoveCode.fits(move, size)) {
      throw cursor.errorAt(start, MoveCode.misfit(move, size));
    }
    return MoveCode.withQuarters(move, (int) readAmount());
  }

  /** Reads {@code R}, {@code Rw}, {@code r}, {@code M} or {@code x}. */
  private int readLetters() {
    int move = moveOf(cursor.peek());
    if (move == 0 && atSmallSlice()) {
      move = moveOf(Character.toUpperCase(cursor.peek()));
    }
    if (move == 0) {
      throw cursor.expected("a move");
    }
    if (isFaceLetter(cursor.next()) && cursor.peek() == 'w') {
      cursor.next();
      return MoveCode.of(MoveCode.face(move), 1, 2, 1);
    }
    return move;
  }

  /** Reads {@code 2R}, {@code 3Rw}, {@code 3r}, {@code 2-3Rw} or {@code 2-3r}. */
  private int readNumberedLayers() {
    int start = cursor.index();
    long first = readNumber();
    boolean isRange = cursor.peek() == '-';
    if (isRange) {
      cursor.next();
    }
    long last = isRange ? readNumber() : first;
    boolean wide = atWideMove();
    if (isRange && !wide) {
      throw cursor.expected("a wide move such as Rw or r after a range of layers");
    }
    if (!wide && !isFaceLetter(cursor.peek())) {
      throw cursor.errorAt(
          start, "stray number: an amount goes straight after its move, a layer before its face");
    }
    if (first < 1 || first > last || last > CubeGeometry.MAX_SIZE) {
      throw cursor.errorAt(
          start,
          "expected layers that run upwards from 1 to at most "
              + Math.min(size, CubeGeometry.MAX_SIZE) + ", found "
              + text.substring(start, cursor.index()));
    }
    int face = MoveCode.face(readLetters());
    return MoveCode.of(face, wide && !isRange ? 1 : (int) first, (int) last, 1);
  }

  /** Reads what follows a bracket: an amount, or {@code *2}, {@code ^2} or {@code ^-1}. */
  long readRepeats() {
    int sign = cursor.index();
    while (sign < text.length() && TextCursor.isSpace(text.charAt(sign))) {
      sign++;
    }
    if (sign == text.length() || TIMES_SIGNS.indexOf(text.charAt(sign)) < 0) {
      return readAmount();
    }
    cursor.skip(text.charAt(sign));
    boolean negative = cursor.skip('-');
    long times = readCount();
    return negative ? -times : times;
  }

  /** Reads nothing, {@code 2}, {@code '}, {@code 2'} or {@code '2}, as a signed number. */
  private long readAmount() {
    if (cursor.peek() == ' ') {
      return 1;
    }
    boolean primed = skipPrime();
    long amount = cursor.atDigit() ? readCount() : skipSquare() ? 2 : 1;
    return primed || skipPrime() ? -amount : amount;
  }

  private long readCount() {
    int start = cursor.index();
    long count = readNumber();
    if (atWideMove() || cursor.peek() == '-') {
      throw cursor.errorAt(
          start,
          text.substring(start, cursor.index())
              + " could be an amount or the layers of the next move; put a space before or after it");
    }
    return count;
  }

  private long readNumber() {
    if (!cursor.atDigit()) {
      throw cursor.expected("a number");
    }
    int start = cursor.index();
    long number = 0;
    while (cursor.atDigit()) {
      number = 10 * number + (cursor.next() - '0');
      if (Long.compareUnsigned(number, Term.MAX_LENGTH) > 0) {
        throw cursor.errorAt(start, "expected a number of at most 10^18, found a larger one");
      }
    }
    return number;
  }

  private boolean skipPrime() {
    char next = cursor.peek();
    // Beginners' guides write Ri for "R inverted".
    boolean found = next == '\''
        || (next >= '`' && PRIMES.indexOf(next) >= 0)
        || (next == 'i' && !isLetterAt(cursor.index() + 1));
    if (found) {
      cursor.next();
    }
    return found;
  }

  private boolean skipSquare() {
    return cursor.peek() == SUPERSCRIPT_TWO && cursor.skip(SUPERSCRIPT_TWO);
  }

  private boolean atWideMove() {
    int move = moveOf(cursor.peek());
    return move == MoveCode.of(MoveCode.face(move), 1, 2, 1)
        || (isFaceLetter(cursor.peek()) && text.startsWith("w", cursor.index() + 1));
  }

  private static boolean isFaceLetter(char letter) {
    int move = moveOf(letter);
    return move == MoveCode.of(MoveCode.face(move), 1, 1, 1);
  }
}
