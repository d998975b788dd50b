package dev.solvekit.simulation.twisty.model;

/** A move of a definition. {@code order} is the fewest repeats that change nothing. */
public record NamedMove(String name, Transformation forward, Transformation backward, int order) {
  /** A power of one of a definition's moves. The exponent is above -order/2 and at most order/2. */
  public record Power(NamedMove move, int exponent) {
    /** Returns {@code R}, {@code R2}, {@code R2'} or {@code R'}. */
    public String name() {
      int times = Math.abs(exponent);
      return move.name + (times == 1 ? "" : times) + (exponent < 0 ? "'" : "");
    }

    /** See {@link Transformation#apply}. */
    public void apply(char[] position, char[] scratch) {
      for (int times = Math.abs(exponent); times > 0; times--) {
        (exponent < 0 ? move.backward : move.forward).apply(position, scratch);
      }
    }

    public Transformation transformation() {
      return move.forward.power(exponent);
    }
  }

  /** Returns this move done {@code exponent} times, the short way round. */
  public Power power(long exponent) {
    int clockwise = Math.floorMod(exponent, order);
    return new Power(this, 2 * clockwise > order ? clockwise - order : clockwise);
  }
}
