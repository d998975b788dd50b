package dev.solvekit.cli.fuzz;

import static com.google.common.truth.Truth.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.google.common.io.BaseEncoding;
import dev.solvekit.unionfind.LongDisjointSets;
import dev.solvekit.unionfind.StringDisjointSets;
import dev.solvekit.unionfind.saved.BlockWriter;
import dev.solvekit.unionfind.saved.Contents;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Any bytes are refused with a cause, or load as sets that save as the same bytes. They are tried
 * as a whole stream, and as a block with the right checksums, which a fuzzer would never guess.
 */
@Tag("fuzz")
final class SavedSetsFuzzTest {
  private static final List<Contents> KINDS = List.of(Contents.NAMES, Contents.LONGS);

  static Stream<byte[]> samples() throws IOException {
    byte[] names = BaseEncoding.base16().decode("000000016100000000" + "00000002C3A900000000");
    byte[] longs =
        BaseEncoding.base16().decode("000000000000001100000000" + "FFFFFFFFFFFFFFFF00000000");
    return Stream.of(
        Selection.encode(0, names),
        Selection.encode(0, asBlock(Contents.NAMES, names)),
        Selection.encode(1, longs),
        Selection.encode(1, asBlock(Contents.LONGS, longs)));
  }

  @MethodSource("samples")
  @Timeout(60)
  @FuzzTest
  void load_anyBytes(byte[] data) throws IOException {
    Selection<Contents> input = Selection.decode(KINDS, data);
    checkRoundTrip(input.target(), input.bytes());
    checkRoundTrip(input.target(), asBlock(input.target(), input.bytes()));
  }

  private static byte[] asBlock(Contents kind, byte[] entries) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    BlockWriter blocks = new BlockWriter(out, kind);
    blocks.entry(entries.length).put(entries);
    blocks.finish();
    return out.toByteArray();
  }

  private static void checkRoundTrip(Contents kind, byte[] stream) throws IOException {
    InputStream in = new ByteArrayInputStream(stream);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      if (kind == Contents.NAMES) {
        StringDisjointSets.load(in).save(out);
      } else {
        LongDisjointSets.load(in).save(out);
      }
    } catch (IOException refusal) {
      assertThat(refusal).hasMessageThat().containsMatch("^(the saved sets|not saved disjoint) ");
      return;
    }
    out.write(in.readAllBytes());
    assertThat(out.toByteArray()).isEqualTo(stream);
  }
}
