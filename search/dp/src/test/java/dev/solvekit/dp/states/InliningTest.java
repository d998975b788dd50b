package dev.solvekit.dp.states;

import static com.google.common.truth.Truth.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

/**
 * The sizes of bytecode on which the loops' speed rests. A wrong one makes them several times
 * slower.
 */
final class InliningTest {
  /** HotSpot's {@code FreqInlineSize}. */
  private static final int MOST_INLINED_BYTES = 325;

  @Test
  void viewsConstructor_canBeInlined() {
    assertThat(bytesOf(StateView.class, "StateView")).isAtMost(MOST_INLINED_BYTES);
  }

  @Test
  void memosSearch_cannotBeInlined() {
    assertThat(bytesOf(PullLoop.class, "workOut")).isGreaterThan(MOST_INLINED_BYTES);
  }

  /** Returns the length of a method whose only {@code return} is its last instruction. */
  private static int bytesOf(Class<?> owner, String method) {
    StringWriter listing = new StringWriter();
    PrintWriter out = new PrintWriter(listing);
    String file = owner.getResource(owner.getSimpleName() + ".class").toString();
    ToolProvider.findFirst("javap").orElseThrow().run(out, out, "-p", "-c", file);
    Matcher end = Pattern.compile(method + "\\(.*?(\\d+): return", Pattern.DOTALL)
        .matcher(listing.toString());
    assertThat(end.find()).isTrue();
    return Integer.parseInt(end.group(1)) + 1;
  }
}
