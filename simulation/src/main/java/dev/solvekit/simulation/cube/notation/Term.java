package dev.solvekit.simulation.cube.notation;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.math.LongMath.saturatedAdd;
import static com.google.common.math.LongMath.saturatedMultiply;

import dev.solvekit.simulation.cube.model.CubeGeometry;
import dev.solvekit.simulation.cube.model.CubieTracker;
import dev.solvekit.simulation.cube.model.MoveCode;
import dev.solvekit.simulation.permutation.Permutation;
import java.util.ArrayList;
import java.util.List;

/**
 * A part of an algorithm as it is written: a run of moves, a chain of parts, or a bracket. Brackets
 * are never multiplied out unless that is asked for, so the work on a term follows its text and not
 * its length. Immutable.
 */
public abstract sealed class Term permits Term.Run, Term.Chain, Bracket {
  static final long MAX_LENGTH = 1_000_000_000_000_000_000L;
  public static final int MAX_WRITTEN = 10_000_000;
  static final int MAX_NESTING = 100;
  static final String TOO_MANY_WRITTEN = "more than " + MAX_WRITTEN + " moves are written out";
  static final String TOO_DEEP = "brackets are nested more than " + MAX_NESTING + " deep";

  @SuppressWarnings("ClassInitializationDeadlock") // A run is only ever made through this class.
  static final Term EMPTY = new Run(new int[0]);

  public final Extent extent;

  Term(Extent extent) {
    this.extent = extent;
  }

  /** Takes over {@code moves}, which are {@link MoveCode}s. */
  public static Term run(int[] moves) {
    return new Run(moves);
  }

  public static Term chain(List<Term> parts) {
    List<Term> flat = new ArrayList<>();
    Extent extent = EMPTY.extent;
    for (Term part : parts) {
      extent = extent.plus(part.extent);
      if (part instanceof Chain chain) {
        flat.addAll(chain.parts);
      } else if (!part.isEmpty()) {
        flat.add(part);
      }
    }
    return flat.isEmpty() ? EMPTY : flat.size() == 1 ? flat.get(0) : new Chain(flat, extent);
  }

  public static Term repeat(Term body, long times) {
    return times == 0 || body.isEmpty()
        ? EMPTY
        : times == 1 ? body : new Bracket.Repeat(body, times);
  }

  static Term pair(Term first, Term second, boolean isCommutator) {
    if (first.isEmpty() || second.isEmpty()) {
      return isCommutator ? EMPTY : second;
    }
    return new Bracket.Pair(first, second, isCommutator);
  }

  final boolean isEmpty() {
    return extent.length == 0;
  }

  public abstract Term inverse();

  /** Makes the moves, which must fit the geometry. */
  public abstract void turn(char[] stickers, CubeGeometry geometry);

  /** Writes every move into {@code moves} from index {@code at}, and returns where they end. */
  abstract int expand(int[] moves, int at);

  public abstract void appendTo(StringBuilder text);

  /** Returns every move; the caller has seen that there are few enough. */
  public final int[] expand() {
    int[] moves = new int[Math.toIntExact(extent.length)];
    expand(moves, 0);
    return moves;
  }

  public Permutation permutation(CubeGeometry geometry) {
    char[] origins = geometry.numberedStickers();
    turn(origins, geometry);
    int[] images = new int[origins.length];
    for (int sticker = 0; sticker < origins.length; sticker++) {
      images[origins[sticker]] = sticker;
    }
    return Permutation.of(images);
  }

  /** Writes the inverse of {@code length} moves that start at {@code from} to index {@code to}. */
  static int copyInverse(int[] moves, int from, int length, int[] target, int to) {
    for (int i = 0; i < length; i++) {
      target[to + i] = MoveCode.inverse(moves[from + length - 1 - i]);
    }
    return to + length;
  }

  /**
   * How large a term is, which is always within the limits.
   *
   * @param length its moves, with brackets multiplied out
   * @param written its moves in the text
   * @param least its smallest {@link MoveCode}; with the greatest, it tells which cubes all fit
   */
  public record Extent(long length, long written, int nesting, int least, int greatest) {
    public Extent {
      checkArgument(length <= MAX_LENGTH, "the algorithm expands to more than 10^18 moves");
      checkArgument(written <= MAX_WRITTEN, TOO_MANY_WRITTEN);
      checkArgument(nesting <= MAX_NESTING, TOO_DEEP);
    }

    static Extent of(int[] moves) {
      int least = MoveCode.faceTurn(0);
      int greatest = least;
      for (int move : moves) {
        least = Math.min(least, move);
        greatest = Math.max(greatest, move);
      }
      return new Extent(moves.length, moves.length, 0, least, greatest);
    }

    Extent plus(Extent other) {
      return new Extent(
          saturatedAdd(length, other.length),
          written + other.written,
          Math.max(nesting, other.nesting),
          Math.min(least, other.least),
          Math.max(greatest, other.greatest));
    }

    Extent times(long factor) {
      return new Extent(saturatedMultiply(length, factor), written, nesting, least, greatest);
    }

    Extent bracketed() {
      return new Extent(length, written, nesting + 1, least, greatest);
    }
  }

  static final class Run extends Term {
    private final int[] moves;

    private Run(int[] moves) {
      super(Extent.of(moves));
      this.moves = moves;
    }

    @Override
    public Term inverse() {
      int[] inverse = new int[moves.length];
      copyInverse(moves, 0, moves.length, inverse, 0);
      return new Run(inverse);
    }

    @Override
    public void turn(char[] stickers, CubeGeometry geometry) {
      if (geometry.size() == 3 && moves.length >= CubieTracker.WORTHWHILE_MOVES) {
        CubieTracker.turn(stickers, moves);
      } else {
        for (int move : moves) {
          geometry.turn(stickers, move);
        }
      }
    }

    @Override
    int expand(int[] target, int at) {
      System.arraycopy(moves, 0, target, at, moves.length);
      return at + moves.length;
    }

    @Override
    public void appendTo(StringBuilder text) {
      for (int i = 0; i < moves.length; i++) {
        MoveCode.appendTo(text.append(i == 0 ? "" : " "), moves[i]);
      }
    }
  }

  /** Two or more parts, none of them empty or a chain. */
  static final class Chain extends Term {
    private final List<Term> parts;

    private Chain(List<Term> parts, Extent extent) {
      super(extent);
      this.parts = parts;
    }

    @Override
    public Term inverse() {
      List<Term> inverses = new ArrayList<>();
      for (int i = parts.size() - 1; i >= 0; i--) {
        inverses.add(parts.get(i).inverse());
      }
      return new Chain(inverses, extent);
    }

    @Override
    public void turn(char[] stickers, CubeGeometry geometry) {
      for (Term part : parts) {
        part.turn(stickers, geometry);
      }
    }

    @Override
    int expand(int[] moves, int at) {
      int end = at;
      for (Term part : parts) {
        end = part.expand(moves, end);
      }
      return end;
    }

    @Override
    public void appendTo(StringBuilder text) {
      for (int i = 0; i < parts.size(); i++) {
        parts.get(i).appendTo(text.append(i == 0 ? "" : " "));
      }
    }
  }
}
