package dev.solvekit.unionfind;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetEncoder;
import java.util.Iterator;
import java.util.Objects;

/**
 * Turns a stage of names from text into UTF-8. Joining them and encoding the whole at once takes
 * half the time of encoding each, if they are ASCII and short; any others go one by one.
 */
final class TextStage {
  private static final int ROOM_PER_NAME = 64;

  private final String[] names;
  private final int[] bounds;
  private final CharBuffer chars;
  private final ByteBuffer bytes;
  private final StringBuilder joined = new StringBuilder();
  private final CharsetEncoder ascii = US_ASCII.newEncoder();

  TextStage(int maxPairs) {
    names = new String[2 * maxPairs];
    bounds = new int[names.length + 1];
    chars = CharBuffer.allocate(ROOM_PER_NAME * names.length);
    bytes = ByteBuffer.allocate(chars.capacity());
  }

  /**
   * Fills {@code batch} with the next {@code pairCount} pairs. If it throws for a name, the batch
   * holds the names before that one.
   */
  void read(
      Iterator<? extends CharSequence> first,
      Iterator<? extends CharSequence> second,
      int pairCount,
      NameBatch batch) {
    batch.clear();
    int count = 2 * pairCount;
    for (int i = 0; i < count; i += 2) {
      // As strings at once, for a list may hand out one buffer again and again.
      names[i] = Objects.toString(first.next(), null);
      names[i + 1] = Objects.toString(second.next(), null);
    }
    if (measure(count) && encodeJoined(count)) {
      batch.setChecked(bytes.array(), bounds, count);
      return;
    }
    for (int i = 0; i < count; i++) {
      checkArgument(names[i] != null, "a name is null");
      batch.add(names[i]);
    }
  }

  /** Finds the bounds, which also touches the names, and returns whether they can be joined. */
  private boolean measure(int count) {
    for (int i = 0; i < count; i++) {
      if (names[i] == null || names[i].length() > chars.capacity() - bounds[i]) {
        return false;
      }
      bounds[i + 1] = bounds[i] + names[i].length();
    }
    return true;
  }

  private boolean encodeJoined(int count) {
    joined.setLength(0);
    for (int i = 0; i < count; i++) {
      joined.append(names[i]);
    }
    joined.getChars(0, bounds[count], chars.array(), 0);
    chars.clear().limit(bounds[count]);
    return ascii.reset().encode(chars, bytes.clear(), /* endOfInput= */ true).isUnderflow();
  }
}
