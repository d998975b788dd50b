package dev.solvekit.cli.fuzz;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.solvekit.core.InputFormatException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.provider.MethodSource;

/** Any bytes give each of the library's parsers a value that round-trips, or a placed error. */
@Tag("fuzz")
final class ParsersFuzzTest {
  static Stream<byte[]> samples() {
    return IntStream.range(0, Parser.ALL.size())
        .mapToObj(
            number -> Selection.encode(number, Parser.ALL.get(number).sample().getBytes(UTF_8)));
  }

  @MethodSource("samples")
  @Timeout(60)
  @FuzzTest
  void parse_anyBytes(byte[] data) {
    Selection<Parser<?>> input = Selection.decode(Parser.ALL, data);
    try {
      input.target().checkRoundTrip(new String(input.bytes(), UTF_8));
    } catch (InputFormatException refusal) {
      assertThat(refusal.line()).isAtLeast(1);
      assertThat(refusal.column()).isAtLeast(1);
    }
  }
}
