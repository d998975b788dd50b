package dev.solvekit.core.internal;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Range;
import dev.solvekit.core.StopReason;
import dev.solvekit.testing.ChildJvm;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

final class MemoryTest {
  private static void assertRefused(Executable allocation) {
    assertThat(assertThrows(LimitReached.class, allocation).reason()).isEqualTo(StopReason.MEMORY);
  }

  @Test
  void arrays_areChargedUntilReleased() {
    Memory memory = new Memory(OptionalLong.of(130));
    long[] longs = memory.longs(10);
    int[] ints = memory.ints(10);
    byte[] bytes = memory.bytes(10);
    assertRefused(() -> memory.bytes(1));

    memory.release(longs);
    memory.release(ints);
    memory.release(bytes);
    assertThat(memory.bytes(130)).hasLength(130);
    assertRefused(() -> memory.reserve(1));
  }

  @Test
  void ensure_holdsBothCopiesWhileGrowing() {
    Memory memory = new Memory(OptionalLong.of(1000));
    int[] small = memory.ints(10);
    small[9] = 7;
    assertThat(memory.ensure(small, 10)).isSameInstanceAs(small);

    int[] large = memory.ensure(small, 11);
    assertThat(large).hasLength(23);
    assertThat(large[9]).isEqualTo(7);
    assertThat(memory.peakBytes()).isEqualTo(4 * (10 + 23));

    long[] longs = memory.ensure(memory.longs(1), 100);
    assertThat(memory.ensure(longs, 100)).isSameInstanceAs(longs);
    assertThat(memory.peakBytes()).isEqualTo(4 * 23 + 8 * (1 + 100));
  }

  @Test
  void whatTheJvmRefuses_stopsTheSearchAndIsNotCharged() {
    Memory memory = new Memory(OptionalLong.of(100));
    assertRefused(() -> memory.allocate(100, 1, length -> {
      throw new OutOfMemoryError();
    }));
    assertThat(memory.bytes(100)).hasLength(100);
    assertRefused(() -> memory.bytes(1));
    assertRefused(() -> new Memory(OptionalLong.of(Long.MAX_VALUE)).bytes(1L << 32));
  }

  @Test
  void theDefault_grantsAThirdOfTheFreeHeapButNotAll() {
    long third = freeHeap() / 3;
    Memory memory = new Memory(OptionalLong.empty());
    memory.reserve(third / 100);
    memory.reserve(third);
    assertRefused(() -> memory.reserve(2 * third));
  }

  @Test
  void anArrayThatAnotherCallIsAboutToMake_countsAsUsed() {
    long nearlyHalf = freeHeap() / 100 * 47;
    Supplier<String> second =
        () -> new Memory(OptionalLong.empty()).allocate(nearlyHalf / 8, 8, length -> "made");

    assertRefused(() -> new Memory(OptionalLong.of(nearlyHalf))
        .allocate(nearlyHalf / 8, 8, length -> second.get()));
    assertThat(second.get()).isEqualTo("made");
  }

  private static long freeHeap() {
    System.gc();
    Runtime heap = Runtime.getRuntime();
    return heap.maxMemory() - heap.totalMemory() + heap.freeMemory();
  }

  @Test
  void theDefault_isHalfTheFreeHeapHoweverMuchGarbageTheLastCallLeft() {
    List<Integer> megabytes = ChildJvm.run("64m", FillThreeTimes.class)
        .out()
        .lines()
        .map(Integer::valueOf)
        .toList();

    assertThat(megabytes).hasSize(3);
    megabytes.forEach(held -> assertThat(held).isIn(Range.closed(25, 32)));
  }

  static final class FillThreeTimes {
    private FillThreeTimes() {}

    public static void main(String[] arguments) {
      for (int call = 0; call < 3; call++) {
        Memory memory = new Memory(OptionalLong.empty());
        List<byte[]> tables = new ArrayList<>();
        try {
          while (true) {
            tables.add(memory.bytes(1 << 14));
          }
        } catch (LimitReached full) {
          System.out.println(tables.size() >> 6);
        }
      }
    }
  }
}
