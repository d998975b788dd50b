package dev.solvekit.statespace.grid.bodies;

import dev.solvekit.statespace.graph.StateBatch;
import dev.solvekit.statespace.graph.States;

/**
 * The bits of a state that hold one body: its anchor, as {@code base + code * stride}, and above
 * that its number, if it carries one. A body that keeps to one row or column needs only its place
 * along it, and one that never moves needs no bits. A number of the board has no anchor.
 */
final class AnchorBits {
  /** The anchors that a body can have: {@code length} of them, {@code stride} apart. */
  record Lane(int base, int stride, int length) {
    static Lane only(int anchor) {
      return new Lane(anchor, 1, 1);
    }
  }

  final int word;
  private final int shift;
  private final long mask;
  private final int numberShift;
  private final long numberMask;
  private final long allBits;
  private final int base;
  private final int stride;

  /**
   * 2<sup>32</sup> / stride, rounded up. For a multiple x of the stride, {@code (x * reciprocal)
   * >>> 32} is {@code x / stride}.
   */
  private final long reciprocal;

  AnchorBits(int word, int shift, Lane lane, int values) {
    this.word = word;
    this.shift = shift;
    mask = (1L << bitsFor(lane.length)) - 1;
    numberShift = shift + bitsFor(lane.length);
    numberMask = (1L << bitsFor(values)) - 1;
    allBits = (1L << (bitsFor(lane.length) + bitsFor(values))) - 1;
    base = lane.base;
    stride = lane.stride;
    reciprocal = ((1L << Integer.SIZE) + stride - 1) / stride;
  }

  static int bitsFor(int values) {
    return values <= 1 ? 0 : Integer.SIZE - Integer.numberOfLeadingZeros(values - 1);
  }

  int read(States states, int index) {
    return read(states.word(index, word));
  }

  /** Reads a state whose {@code first} word is at hand, which is most often the only one. */
  int read(long first, States states, int index) {
    return read(word == 0 ? first : states.word(index, word));
  }

  int read(long packed) {
    return base + code(packed) * stride;
  }

  int code(long packed) {
    return (int) ((packed >>> shift) & mask);
  }

  int codeCount() {
    return (int) mask + 1;
  }

  /** Returns {@code packed} with {@code anchor} in these bits. */
  long write(long packed, int anchor) {
    long code = ((anchor - base) * reciprocal) >>> Integer.SIZE;
    return (packed & ~(mask << shift)) | (code << shift);
  }

  /** Returns whether these bits can hold {@code anchor}. */
  boolean holds(int anchor) {
    return read(write(0, anchor)) == anchor;
  }

  int readNumber(long packed) {
    return (int) ((packed >>> numberShift) & numberMask);
  }

  long writeNumber(long packed, int number) {
    return (packed & ~(numberMask << numberShift)) | ((long) number << numberShift);
  }

  /** Returns the anchor's code and the number together, as interchangeable bodies are sorted. */
  long readBoth(StateBatch batch, int index) {
    return (batch.word(index, word) >>> shift) & allBits;
  }

  void writeBoth(StateBatch batch, int index, long both) {
    batch.setWord(index, word, (batch.word(index, word) & ~(allBits << shift)) | (both << shift));
  }
}
