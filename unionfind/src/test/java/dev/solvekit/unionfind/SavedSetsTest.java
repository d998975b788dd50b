package dev.solvekit.unionfind;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.solvekit.testing.Allocation;
import dev.solvekit.unionfind.saved.BlockWriter;
import dev.solvekit.unionfind.saved.Contents;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

final class SavedSetsTest {
  private static final int HEADER_BYTES = 16;

  private static byte[] saved(StringDisjointSets sets) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    sets.save(out);
    return out.toByteArray();
  }

  private static byte[] fixture(String name) throws IOException {
    try (InputStream in = SavedSetsTest.class.getResourceAsStream("/" + name)) {
      return in.readAllBytes();
    }
  }

  private static String refusalOf(byte[] bytes) {
    return assertThrows(
            IOException.class, () -> StringDisjointSets.load(new ByteArrayInputStream(bytes)))
        .getMessage();
  }

  /** Returns each element's label and size, by index. */
  private static List<String> labelsAndSizes(KeyedDisjointSets sets) {
    return IntStream.range(0, sets.elementCount())
        .mapToObj(index -> sets.labelIndexAt(index) + " " + sets.sizeAt(index))
        .toList();
  }

  /** The empty name, short ones, and a few that pass a page's limit or a whole block. */
  private static String name(int number) {
    int repeats = number % 500 == 7 ? 40_000 : number % 100 == 3 ? 3000 : number % 20;
    return number == 0 ? "" : "é".repeat(repeats) + number;
  }

  @Property(tries = 40)
  void loadedNames_equalTheOriginal_andGoOnMergingAlike(
      @ForAll @IntRange(max = 3000) int pairs, @ForAll Random random) throws IOException {
    StringDisjointSets original = StringDisjointSets.create();
    for (int i = 0; i < pairs; i++) {
      original.union(name(random.nextInt(2 * pairs)), name(random.nextInt(2 * pairs)));
    }
    byte[] bytes = saved(original);
    StringDisjointSets loaded = StringDisjointSets.load(new ByteArrayInputStream(bytes));
    assertThat(loaded.groups()).isEqualTo(original.groups());
    assertThat(saved(loaded)).isEqualTo(bytes);
    for (int i = 0; i <= pairs; i++) {
      String first = name(random.nextInt(3 * pairs + 1));
      String second = name(random.nextInt(3 * pairs + 1));
      assertThat(loaded.unionAndGetSize(first, second))
          .isEqualTo(original.unionAndGetSize(first, second));
    }
    assertThat(labelsAndSizes(loaded)).isEqualTo(labelsAndSizes(original));
    assertThat(loaded.groupCount()).isEqualTo(original.groupCount());
  }

  @Property(tries = 40)
  void loadedLongs_equalTheOriginal_andGoOnMergingAlike(
      @ForAll @IntRange(max = 8000) int pairs, @ForAll Random random) throws IOException {
    long[] keys = random.longs(2L * pairs + 1).toArray();
    LongDisjointSets original = LongDisjointSets.create();
    for (int i = 0; i < pairs; i++) {
      original.union(keys[random.nextInt(keys.length)], keys[random.nextInt(keys.length)]);
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    original.save(out);
    out.write(42);
    InputStream in = new ByteArrayInputStream(out.toByteArray());
    LongDisjointSets loaded = LongDisjointSets.load(in);
    assertThat(in.read()).isEqualTo(42);
    assertThat(loaded.groups().toArray()).isEqualTo(original.groups().toArray());
    for (long key : keys) {
      long other = keys[random.nextInt(keys.length)];
      assertThat(loaded.unionAndGetSize(key, other))
          .isEqualTo(original.unionAndGetSize(key, other));
    }
    assertThat(labelsAndSizes(loaded)).isEqualTo(labelsAndSizes(original));
  }

  /** Among half a million names, some thirty pairs share the 32 bits of hash in the table. */
  @Test
  void load_namesThatShareAHash_areNotTakenForOne() throws IOException {
    StringDisjointSets sets = StringDisjointSets.create();
    IntStream.range(0, 500_000).forEach(number -> sets.add("account" + number));
    StringDisjointSets loaded = StringDisjointSets.load(new ByteArrayInputStream(saved(sets)));
    assertThat(IntStream.range(0, 500_000).allMatch(n -> loaded.contains("account" + n)))
        .isTrue();
  }

  /** The fixtures are never written anew: every later version must open them. */
  @Test
  void load_fixturesOfVersionOne() throws IOException {
    StringDisjointSets names =
        StringDisjointSets.load(new ByteArrayInputStream(fixture("names-v1.sets")));
    assertThat(names.groups())
        .containsExactly(List.of("Fred", "Barney", "Betty"), List.of("김", "😀"), List.of(""))
        .inOrder();
    assertThat(names.elementAt(4)).isEqualTo("Betty");
    LongDisjointSets longs =
        LongDisjointSets.load(new ByteArrayInputStream(fixture("longs-v1.sets")));
    assertThat(longs.groups().toArray()).isEqualTo(new Object[] {
      new long[] {42, Long.MIN_VALUE}, new long[] {9_000_000_017L}
    });
    assertThat(saved(names)).isEqualTo(fixture("names-v1.sets"));
  }

  @Test
  void load_cutAnywhere_orWithAnyBitFlipped_isRefused() throws IOException {
    byte[] whole = fixture("names-v1.sets");
    for (int length = 0; length < whole.length; length++) {
      assertThat(refusalOf(Arrays.copyOf(whole, length)))
          .isEqualTo("the saved sets are cut short after " + length + " bytes");
    }
    for (int bit = 0; bit < Byte.SIZE * whole.length; bit++) {
      byte[] flipped = whole.clone();
      int at = bit / Byte.SIZE;
      flipped[at] ^= (byte) (1 << bit % Byte.SIZE);
      assertThat(refusalOf(flipped))
          .containsMatch(at < 8 ? "magic number" : at < 12 ? "version" : "damaged before byte");
    }
  }

  @Test
  void load_otherData_isRefusedByName() throws IOException {
    byte[] later = fixture("names-v1.sets");
    later[11] = 2;
    assertThat(refusalOf(later))
        .isEqualTo(
            "the saved sets are of the later version 2, and this library reads up to version 1");
    assertThat(refusalOf(fixture("longs-v1.sets")))
        .isEqualTo("the saved sets are LongDisjointSets, not StringDisjointSets");
    assertThat(refusalOf("a,b\n".getBytes(UTF_8))).startsWith("not saved disjoint sets");
  }

  @Test
  void load_wrongEntriesUnderRightChecksums_areRefused() throws IOException {
    String a = "00000001 61 00000000 ";
    assertThat(refusalOf(block(a + a))).endsWith("an element occurs twice");
    assertThat(refusalOf(block(a + "00000001 62 00000002"))).contains("element 1: 2 is not the");
    assertThat(refusalOf(block(a + "00000001 62 ffffffff"))).contains("element 1: -1 is not the");
    assertThat(refusalOf(block(a + "00000001 62 00000000 00000001 63 00000001")))
        .contains("element 2: 1 is not the first member");
    assertThat(refusalOf(block("00000001 ff 00000000"))).endsWith("are not UTF-8");
    assertThat(refusalOf(block("7fffffff 61 00000000"))).endsWith("its length is 2147483647");
    assertThat(refusalOf(block("00000001 61 0000"))).endsWith("passes the end of its block");
  }

  private static byte[] block(String hex) throws IOException {
    byte[] entries = HexFormat.of().parseHex(hex.replace(" ", ""));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    BlockWriter blocks = new BlockWriter(out, Contents.NAMES);
    blocks.entry(entries.length).put(entries);
    blocks.finish();
    return out.toByteArray();
  }

  @Test
  void load_blockThatClaimsTwoGigabytes_takesLittleMemory() throws IOException {
    ByteBuffer claim = ByteBuffer.allocate(100).put(fixture("names-v1.sets"), 0, HEADER_BYTES);
    CRC32C checksum = new CRC32C();
    checksum.update(claim.putInt(2_000_000_000).array(), 0, claim.position());
    claim.putInt((int) checksum.getValue());
    assertThat(refusalOf(claim.array())).endsWith("cut short after 100 bytes");
    assertThat(Allocation.of(() -> refusalOf(claim.array()))).isLessThan(1L << 20);
  }
}
