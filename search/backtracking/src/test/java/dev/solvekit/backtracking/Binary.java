package dev.solvekit.backtracking;

/** The numbers of so many bits, highest bit first: a full binary tree with nothing to compute. */
final class Binary implements Backtrackable<Long> {
  private int bitsLeft;
  private long value;

  private Binary(int bits) {
    bitsLeft = bits;
  }

  static Backtracking<Long> numbers(int bits) {
    return Backtracking.over(() -> new Binary(bits));
  }

  @Override
  public boolean isSolved() {
    return bitsLeft == 0;
  }

  @Override
  public int choices() {
    return 2;
  }

  @Override
  public boolean choose(int bit) {
    value = 2 * value + bit;
    bitsLeft--;
    return true;
  }

  @Override
  public void undo(int bit) {
    value /= 2;
    bitsLeft++;
  }

  @Override
  public Long solution() {
    return value;
  }
}
