package dev.solvekit.statespace.grid.bodies;

import dev.solvekit.statespace.graph.States;

/**
 * The bits of a state that hold one body's anchor, as {@code base + code * stride}. A body that
 * keeps to one row or column needs only its place along it, and one that never moves needs no bits.
 */
final class AnchorBits {
  final int word;
  private final int shift;
  private final long mask;
  private final int base;
  private final int stride;

  /** 2<sup>32</sup> / stride, rounded up. A product with it divides the multiples of the stride. */
  private final long reciprocal;

  AnchorBits(int word, int shift, int bits, int base, int stride) {
    this.word = word;
    this.shift = shift;
    this.mask = (1L << bits) - 1;
    this.base = base;
    this.stride = stride;
    this.reciprocal = ((1L << Integer.SIZE) + stride - 1) / stride;
  }

  int read(States states, int index) {
    return read(states.word(index, word));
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

  /** Returns {@code packed} with {@code anchor} in this field. */
  long write(long packed, int anchor) {
    long code = ((anchor - base) * reciprocal) >>> Integer.SIZE;
    return (packed & ~(mask << shift)) | (code << shift);
  }
}
