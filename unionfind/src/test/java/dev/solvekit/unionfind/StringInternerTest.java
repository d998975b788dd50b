package dev.solvekit.unionfind;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.unionfind.Refusals.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solvekit.testing.ChildJvm;
import dev.solvekit.testing.OutsideData;
import dev.solvekit.unionfind.intern.NameHashTable;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

final class StringInternerTest {
  private final StringInterner interner = StringInterner.create();

  @Property(tries = 50)
  void everyWayIn_onAnySeed_givesIdsInOrderOfFirstAppearance(
      @ForAll("names") List<String> names, @ForAll long seed) {
    List<String> distinct = names.stream().distinct().toList();
    int[] expected = names.stream().mapToInt(distinct::indexOf).toArray();

    StringInterner byText = new StringInterner(seed);
    assertThat(names.stream().mapToInt(byText::intern).toArray()).isEqualTo(expected);

    StringInterner bySlice = new StringInterner(~seed);
    NameBatch slices = NameBatch.create();
    for (int i = 0; i < names.size(); i++) {
      byte[] padded = ("<" + names.get(i) + ">").getBytes(UTF_8);
      assertThat(bySlice.intern(padded, 1, padded.length - 2)).isEqualTo(expected[i]);
      assertThat(byText.idOf(padded, 1, padded.length - 2)).hasValue(expected[i]);
      slices.add(padded, 1, padded.length - 2);
    }

    StringInterner byBatch = new StringInterner(seed + 1);
    int[] ids = new int[names.size()];
    byBatch.internAll(slices, ids);
    assertThat(ids).isEqualTo(expected);
    assertThat(IntStream.range(0, byBatch.size()).mapToObj(byBatch::nameOf).toList())
        .isEqualTo(distinct);
  }

  @Provide
  Arbitrary<List<String>> names() {
    Arbitrary<String> part =
        Arbitraries.of("", "a", "\0", "?", "é", "김", "😀", "abcdefgh", "z".repeat(29));
    return part.list().ofSize(3).map(parts -> String.join("", parts)).list().ofMaxSize(700);
  }

  @Test
  void intern_namesThatDifferInOneByte_areKeptApartAtEveryLength() {
    for (int length = 0; length <= 70; length++) {
      byte[] name = new byte[length];
      int id = interner.intern(name, 0, length);
      for (int at = 0; at < length; at++) {
        name[at] = 1;
        assertThat(interner.utf8Of(interner.intern(name, 0, length))).isEqualTo(name);
        name[at] = 0;
      }
      assertThat(interner.idOf(name, 0, length)).hasValue(id);
    }
    assertThat(interner.size()).isEqualTo(71 * 72 / 2);
  }

  @Test
  void internAll_namesWithOneHash_areKeptApart() {
    List<String> twins = twoNamesWithOneHash(7);
    StringInterner seeded = new StringInterner(7);
    seeded.intern(twins.get(0));
    assertThat(seeded.idOf(twins.get(1))).isEmpty();
    int[] ids = new int[4];
    seeded.internAll(
        NameBatch.create().add(twins.get(1)).add("new").add(twins.get(0)).add(twins.get(1)), ids);
    assertThat(ids).isEqualTo(new int[] {1, 2, 0, 1});
    assertThat(seeded.idOf(twins.get(1))).hasValue(1);
  }

  private static List<String> twoNamesWithOneHash(long seed) {
    NameHashTable table = new NameHashTable(seed);
    Map<Integer, String> seen = new HashMap<>();
    for (int i = 0; ; i++) {
      String name = "account" + i;
      String twin = seen.put(table.hash(name.getBytes(UTF_8), 0, name.length()), name);
      if (twin != null) {
        return List.of(twin, name);
      }
    }
  }

  @Test
  void nameOf_overSeveralPages_withEmptyAndLongNamesAtTheirEdges() {
    List<String> names =
        new ArrayList<>(IntStream.range(0, 50_000).mapToObj(i -> "n" + i).toList());
    names.set(16_383, "");
    names.set(16_384, "x".repeat(4097));
    names.set(32_767, "x".repeat(4096));
    names.set(32_768, "é".repeat(1_000_000));
    NameBatch batch = NameBatch.create();
    names.forEach(batch::add);
    for (int round = 0; round < 2; round++) {
      int[] ids = new int[names.size()];
      interner.internAll(batch, ids);
      assertThat(ids).isEqualTo(IntStream.range(0, names.size()).toArray());
    }
    assertThat(IntStream.range(0, interner.size()).mapToObj(interner::nameOf).toList())
        .isEqualTo(names);
  }

  @Test
  void utf8Of_isACopy() {
    int id = interner.intern("x".repeat(5000));
    interner.utf8Of(id)[0] = 'y';
    assertThat(interner.nameOf(id)).isEqualTo("x".repeat(5000));
  }

  @Test
  void unpairedSurrogate_isRefusedAndIsNotAQuestionMark() {
    interner.intern("a?");
    assertRefused("Unpaired surrogate at index 1", () -> interner.intern("a\uD83D"));
    assertThat(interner.idOf("a\uD83D")).isEqualTo(OptionalInt.empty());
    assertThat(interner.size()).isEqualTo(1);
  }

  @Test
  void malformedUtf8_isRefusedWhereverItLies() {
    for (int length = 1; length <= 40; length++) {
      for (int at = 0; at < length; at++) {
        byte[] bytes = new byte[length + 1];
        bytes[1 + at] = (byte) 0x80;
        String message = "the " + length + " bytes from offset 1 are not UTF-8";
        assertRefused(message, () -> interner.intern(bytes, 1, bytes.length - 1));
        assertRefused(message, () -> NameBatch.create().add(bytes, 1, bytes.length - 1));
      }
    }
    assertThat(interner.size()).isEqualTo(0);
  }

  @Test
  void badArguments_areNamed() {
    byte[] four = new byte[4];
    assertRefused("an array of 4 has no 3 bytes from offset 2", () -> interner.intern(four, 2, 3));
    assertRefused("an array of 4 has no 1 bytes from offset -1", () -> interner.idOf(four, -1, 1));
    assertRefused("an array of 4 has no -1 bytes from offset 0", () -> interner.idOf(four, 0, -1));
    assertRefused("an id must be at least 0 and below 0, not 0", () -> interner.nameOf(0));
    assertRefused(
        "an array of 1 cannot hold 2 ids",
        () -> interner.internAll(NameBatch.create().add("a").add("b"), new int[1]));
    assertThat(interner.size()).isEqualTo(0);
  }

  @Test
  void retainedBytes_countsTheTextAndTheTables() {
    IntStream.range(100_000, 200_000).forEach(i -> interner.intern("name" + i));
    long small = interner.retainedBytes();
    assertThat(small).isAtLeast(100_000 * (10 + 4) + 8 * 262_144L);
    assertThat(small).isAtMost(100_000 * (10 + 6) + 8 * 262_144L + 250_000);
    interner.intern(new byte[1_000_000], 0, 1_000_000);
    assertThat(interner.retainedBytes()).isEqualTo(small + 1_000_000);
  }

  @Test
  void intern_moreThanTwoGigabytes() {
    OutsideData.assumeExhaustive();
    assertThat(ChildJvm.run("3g", PastTwoGigabytes.class, "1000", "2300000"))
        .isEqualTo(new ChildJvm(0, "2300000 names, 0 wrong", ""));
    assertThat(ChildJvm.run("3g", PastTwoGigabytes.class, "100000", "23000"))
        .isEqualTo(new ChildJvm(0, "23000 names, 0 wrong", ""));
  }

  /** Interns names of the given length and number, then looks each up both ways. */
  static final class PastTwoGigabytes {
    public static void main(String[] arguments) {
      ByteBuffer name = ByteBuffer.allocate(Integer.parseInt(arguments[0]));
      int count = Integer.parseInt(arguments[1]);
      StringInterner interner = StringInterner.create();
      int wrong = 0;
      for (int i = 0; i < 2 * count; i++) {
        name.put(0, Integer.toString(1_000_000_000 + i % count).getBytes(UTF_8));
        int id = interner.intern(name.array(), 0, name.capacity());
        wrong += id == i % count && Arrays.equals(interner.utf8Of(id), name.array()) ? 0 : 1;
      }
      System.out.print(interner.size() + " names, " + wrong + " wrong");
    }
  }
}
