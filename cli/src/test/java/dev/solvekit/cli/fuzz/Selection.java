package dev.solvekit.cli.fuzz;

import com.google.common.primitives.Bytes;
import java.util.Arrays;
import java.util.List;

/** A fuzzer's input: the first byte selects what is fuzzed, and the rest is given to it. */
final class Selection<T> {
  private final T target;
  private final byte[] bytes;

  private Selection(T target, byte[] bytes) {
    this.target = target;
    this.bytes = bytes;
  }

  static byte[] encode(int target, byte[] bytes) {
    return Bytes.concat(new byte[] {(byte) target}, bytes);
  }

  static <T> Selection<T> decode(List<T> targets, byte[] data) {
    if (data == null || data.length == 0) {
      return new Selection<>(targets.get(0), new byte[0]);
    }
    return new Selection<>(
        targets.get(Byte.toUnsignedInt(data[0]) % targets.size()),
        Arrays.copyOfRange(data, 1, data.length));
  }

  T target() {
    return target;
  }

  byte[] bytes() {
    return bytes;
  }
}
