package dev.solvekit.simulation.cube.notation;

import dev.solvekit.simulation.cube.model.CubeGeometry;
import dev.solvekit.simulation.permutation.Permutation;

/** A term that stands for more moves than it shows, and is worked out with permutations. */
abstract sealed class Bracket extends Term {
  /** Up to this many moves, making them is quicker than multiplying permutations. */
  private static final int SHORT = 64;

  private Bracket(Extent extent) {
    super(extent);
  }

  @Override
  public abstract Permutation permutation(CubeGeometry geometry);

  @Override
  public final void turn(char[] stickers, CubeGeometry geometry) {
    if (extent.length() <= SHORT) {
      run(expand()).turn(stickers, geometry);
    } else {
      CubeGeometry.permute(stickers, permutation(geometry));
    }
  }

  /** {@code (A)3}, or {@code (A)3'} if the times are negative. */
  static final class Repeat extends Bracket {
    private final Term body;
    private final long times;

    Repeat(Term body, long times) {
      super((body instanceof Pair ? body.extent : body.extent.bracketed())
          .times(times == Long.MIN_VALUE ? Long.MAX_VALUE : Math.abs(times)));
      this.body = body;
      this.times = times;
    }

    @Override
    public Term inverse() {
      return repeat(body, -times);
    }

    @Override
    public Permutation permutation(CubeGeometry geometry) {
      return body.permutation(geometry).power(times);
    }

    @Override
    int expand(int[] moves, int at) {
      int once = (times < 0 ? body.inverse() : body).expand(moves, at) - at;
      int end = at + (int) extent.length();
      for (int i = at + once; i < end; i++) {
        moves[i] = moves[i - once];
      }
      return end;
    }

    @Override
    public void appendTo(StringBuilder text) {
      if (body instanceof Pair) {
        body.appendTo(text);
      } else {
        body.appendTo(text.append('('));
        text.append(')');
      }
      if (times != -1) {
        text.append(Math.abs(times));
      }
      text.append(times < 0 ? "'" : "");
    }
  }

  /** The commutator {@code [A, B]} = A B A' B', or the conjugate {@code [A: B]} = A B A'. */
  static final class Pair extends Bracket {
    private final Term first;
    private final Term second;
    private final boolean isCommutator;

    Pair(Term first, Term second, boolean isCommutator) {
      super(
          first.extent.times(2).plus(second.extent.times(isCommutator ? 2 : 1)).bracketed());
      this.first = first;
      this.second = second;
      this.isCommutator = isCommutator;
    }

    @Override
    public Term inverse() {
      return isCommutator ? pair(second, first, true) : pair(first, second.inverse(), false);
    }

    @Override
    public Permutation permutation(CubeGeometry geometry) {
      Permutation a = first.permutation(geometry);
      Permutation b = second.permutation(geometry);
      Permutation conjugate = a.then(b).then(a.inverse());
      return isCommutator ? conjugate.then(b.inverse()) : conjugate;
    }

    @Override
    int expand(int[] moves, int at) {
      int afterFirst = first.expand(moves, at);
      int afterSecond = second.expand(moves, afterFirst);
      int end = copyInverse(moves, at, afterFirst - at, moves, afterSecond);
      return isCommutator
          ? copyInverse(moves, afterFirst, afterSecond - afterFirst, moves, end)
          : end;
    }

    @Override
    public void appendTo(StringBuilder text) {
      first.appendTo(text.append('['));
      second.appendTo(text.append(isCommutator ? ", " : ": "));
      text.append(']');
    }
  }
}
