package dev.solvekit.simulation.cube;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.Lists;
import com.google.common.math.LongMath;
import com.google.common.primitives.Ints;
import dev.solvekit.core.InputFormatException;
import dev.solvekit.simulation.cube.model.CubeGeometry;
import dev.solvekit.simulation.cube.model.MoveCode;
import dev.solvekit.simulation.cube.notation.AlgorithmReader;
import dev.solvekit.simulation.cube.notation.MoveReader;
import dev.solvekit.simulation.cube.notation.Term;
import dev.solvekit.simulation.permutation.Permutation;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A sequence of moves, in the notation of the WCA and of SiGN.
 *
 * <pre>{@code
 * Algorithm sune = Algorithm.parse("R U R' U R U2 R'  // orients three corners");
 * sune.inverse().format();                       // R U2 R' U' R U' R'
 * sune.order(3);                                 // 6
 * Algorithm.parse("[R, U] U R").simplify();      // R U
 * }</pre>
 *
 * <table>
 *   <caption>Notation</caption>
 *   <tr><td>{@code U R F D L B}<td>an outer layer, clockwise
 *   <tr><td>{@code R' R2 R2'}<td>anticlockwise; twice
 *   <tr><td>{@code Rw r}, {@code 3Rw 3r}<td>layers 1 and 2; layers 1 to 3
 *   <tr><td>{@code 2R}, {@code 2-3Rw 2-3r}<td>layer 2 alone; layers 2 and 3
 *   <tr><td>{@code M E S}<td>the middle layer of an odd cube, like L, D and F
 *   <tr><td>{@code x y z}<td>the whole cube, like R, U and F
 *   <tr><td>{@code (A)3 (A)'}<td>A three times; A undone
 *   <tr><td>{@code [A, B]}, {@code [A: B]}<td>A B A' B'; A B A'
 *   <tr><td>{@code // text}<td>a comment, to the end of the line; Java's block comments too
 *   <tr><td>{@code .}, {@code (20f)}<td>a pause, and a solver's count of moves: both are skipped
 * </table>
 *
 * <p>Brackets are kept, not multiplied out, so applying an algorithm costs as much as its text is
 * long: {@code (R U)1000000000} takes microseconds. They nest up to 100 deep; an algorithm has up
 * to 10<sup>7</sup> moves and 10<sup>5</sup> brackets in its text, and stands for up to
 * 10<sup>18</sup>.
 *
 * <p>Algorithms are equal if they {@linkplain #format format} alike. Immutable and thread-safe.
 */
public final class Algorithm {
  private final Term term;

  /** The text that it was read from, if any, to say where a move stands that does not fit. */
  private final @Nullable String source;

  private Algorithm(Term term, @Nullable String source) {
    this.term = term;
    this.source = source;
  }

  /** Takes over {@code moves}, which are {@link MoveCode}s. */
  static Algorithm ofCodes(int[] moves) {
    return new Algorithm(Term.run(moves), null);
  }

  /** Returns these moves in a row. */
  public static Algorithm of(CubeMove... moves) {
    return of(Arrays.asList(moves));
  }

  /** Returns these moves in a row. */
  public static Algorithm of(List<CubeMove> moves) {
    int[] codes = new int[moves.size()];
    int length = 0;
    for (CubeMove move : moves) {
      codes[length++] = move.code;
    }
    return ofCodes(codes);
  }

  /**
   * Reads an algorithm. Spaces are optional and curly apostrophes are primes, but text with two
   * readings is refused: in {@code R2r} the 2 could belong to either move.
   *
   * @throws InputFormatException if the text is no algorithm, or is past a limit
   */
  public static Algorithm parse(CharSequence text) {
    String source = text.toString();
    return new Algorithm(new AlgorithmReader(source, MoveReader.ANY_SIZE).read(), source);
  }

  /** Reads an algorithm, and also refuses a move that a cube of {@code size} cannot make. */
  public static Algorithm parse(CharSequence text, int size) {
    String source = text.toString();
    return new Algorithm(new AlgorithmReader(source, CubeGeometry.checkSize(size)).read(), source);
  }

  /** Returns the number of moves, with brackets multiplied out. Every kind of move counts one. */
  public long length() {
    return term.extent.length();
  }

  /**
   * Returns the moves, with brackets multiplied out.
   *
   * @throws IllegalStateException if there are more than 10<sup>7</sup>
   */
  public List<CubeMove> moves() {
    return Collections.unmodifiableList(Lists.transform(Ints.asList(expand()), CubeMove::new));
  }

  /** Returns this algorithm followed by {@code next}. */
  public Algorithm then(Algorithm next) {
    return new Algorithm(Term.chain(List.of(term, next.term)), null);
  }

  /** Returns this algorithm done {@code times} times, or undone if that is negative. */
  public Algorithm repeat(long times) {
    return new Algorithm(Term.repeat(term, times), null);
  }

  /** Returns the algorithm that undoes this one. */
  public Algorithm inverse() {
    return new Algorithm(term.inverse(), null);
  }

  /**
   * Returns the {@link #moves} with turns of the same layers merged or cancelled, also across other
   * turns on their axis: {@code R L R U U'} becomes {@code R2 L}. The effect is the same on every
   * cube.
   */
  public Algorithm simplify() {
    return ofCodes(MoveCode.simplify(expand()));
  }

  /**
   * Returns where this algorithm takes each sticker of a cube of {@code size}. Applying that takes
   * one pass over the stickers, however long the algorithm.
   *
   * @throws IllegalArgumentException if that cube lacks a layer that a move turns
   */
  public Permutation permutation(int size) {
    return termOn(size).permutation(CubeGeometry.of(size));
  }

  /**
   * Returns the fewest repeats after which a solved cube of {@code size} looks as it did. From 4x4
   * on, stickers that look alike may by then have changed places; the order of the
   * {@link #permutation} tells them apart.
   */
  public long order(int size) {
    long order = 1;
    for (List<Integer> cycle : permutation(size).cycles()) {
      StringBuilder colours = new StringBuilder();
      cycle.forEach(sticker -> colours.append(sticker / (size * size)));
      int period = colours.toString().repeat(2).indexOf(colours.toString(), 1);
      order *= period / LongMath.gcd(order, period);
    }
    return order;
  }

  /** Returns the term, having checked that all its moves fit a cube of {@code size}. */
  Term termOn(int size) {
    CubeGeometry.checkSize(size);
    int least = term.extent.least();
    int suspect = MoveCode.fits(least, size) ? term.extent.greatest() : least;
    if (MoveCode.fits(suspect, size)) {
      return term;
    }
    if (source != null) {
      new AlgorithmReader(source, size).read(); // Throws the same complaint, with its place.
    }
    throw new IllegalArgumentException(MoveCode.misfit(suspect, size));
  }

  private int[] expand() {
    checkState(
        length() <= Term.MAX_WRITTEN,
        "%s moves are too many to list; the limit is %s",
        length(),
        Term.MAX_WRITTEN);
    return term.expand();
  }

  /** Returns the text that {@link #parse} reads, with single spaces and no comments. */
  public String format() {
    StringBuilder text = new StringBuilder();
    term.appendTo(text);
    return text.toString();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Algorithm algorithm && format().equals(algorithm.format());
  }

  @Override
  public int hashCode() {
    return format().hashCode();
  }

  @Override
  public String toString() {
    return format();
  }
}
