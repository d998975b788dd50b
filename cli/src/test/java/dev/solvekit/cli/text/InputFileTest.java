package dev.solvekit.cli.text;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.base.Throwables;
import com.google.common.primitives.Bytes;
import dev.solvekit.core.InputFormatException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

final class InputFileTest {
  private static final String CLEAN = "é 김\n\n🧩\tz\n";

  /** Gives one byte at a time and never admits to having more, as a slow pipe may. */
  private static InputStream trickle(byte[] bytes) {
    return new ByteArrayInputStream(bytes) {
      @Override
      public synchronized int read(byte[] buffer, int offset, int length) {
        return super.read(buffer, offset, Math.min(1, length));
      }

      @Override
      public synchronized int available() {
        return 0;
      }
    };
  }

  private static String read(byte[] bytes) throws IOException {
    String text = InputFile.open("f", new ByteArrayInputStream(bytes), UTF_8).readAll();
    assertThat(InputFile.open("f", trickle(bytes), UTF_8).readAll()).isEqualTo(text);
    return text;
  }

  private static String faultOf(byte[] bytes) {
    return Throwables.getRootCause(assertThrows(Exception.class, () -> read(bytes)))
        .getMessage();
  }

  private static byte[] gzip(String text) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(text.getBytes(UTF_8));
    }
    return packed.toByteArray();
  }

  @Test
  void everyWayOfSaving_readsAlike() throws IOException {
    for (String end : List.of("\n", "\r\n", "\r")) {
      String text = CLEAN.strip().replace("\n", end).replace(' ', '\u00A0');
      for (String encoding : List.of("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE")) {
        assertThat(read(("\uFEFF" + text).getBytes(Charset.forName(encoding)))).isEqualTo(CLEAN);
      }
      assertThat(read(gzip("\uFEFF" + text + end))).isEqualTo(CLEAN);
    }
    assertThat(read(Bytes.concat(gzip("a"), gzip(""), gzip("b\n")))).isEqualTo("ab\n");
    assertThat(read(new byte[0])).isEmpty();
  }

  @Test
  void aTypedLine_isReadWithoutWaitingForTheNext() throws IOException {
    InputStream waiting = new InputStream() {
      @Override
      public int read() {
        throw new AssertionError("waited for more");
      }

      @Override
      public int read(byte[] buffer, int offset, int length) {
        return read();
      }
    };
    InputStream typed = new SequenceInputStream(trickle("R\r".getBytes(UTF_8)), waiting);
    assertThat(InputFile.open("f", typed, UTF_8).nextLine()).isEqualTo(new Line(1, "R"));
  }

  @Test
  void aNamedEncoding_isUsed() throws IOException {
    InputFile input = InputFile.open("f", trickle("é".getBytes(ISO_8859_1)), ISO_8859_1);
    assertThat(input.readAll()).isEqualTo("é\n");
  }

  @Test
  void anotherEncoding_isRefusedAtItsFirstByte() {
    assertThat(faultOf("a\r\nbé c".getBytes(ISO_8859_1)))
        .isEqualTo("line 2, column 2: expected UTF-8 text, found bytes of another encoding");
    assertThat(faultOf("ab".getBytes(UTF_16LE)))
        .isEqualTo(
            "line 1, column 2: expected text, found a NUL byte; UTF-16 needs its byte-order mark");
    assertThat(faultOf(Arrays.copyOf("\uFEFFa\nbc".getBytes(UTF_16LE), 9)))
        .isEqualTo("line 2, column 2: expected UTF-16LE text, found bytes of another encoding");
    assertThat(faultOf(new byte[] {'P', 'K', 3, 4})).contains("a zip archive or a workbook");
  }

  @Test
  void damagedGzip_isNeverTakenForShorterText() throws IOException {
    byte[] whole = gzip(CLEAN);
    for (int length = 2; length < whole.length; length++) {
      assertThat(faultOf(Arrays.copyOf(whole, length))).isEqualTo("the gzip data is cut short");
    }
    assertThat(faultOf(Bytes.concat(whole, Arrays.copyOf(whole, 5))))
        .isEqualTo("the gzip data is cut short");
    assertThat(faultOf(Bytes.concat(whole, CLEAN.getBytes(UTF_8))))
        .isEqualTo("other data follows the end of the gzip data");
    whole[whole.length - 5] ^= 1;
    assertThat(faultOf(whole)).startsWith("the gzip data is damaged");
  }

  @Provide
  Arbitrary<byte[]> nearlyUtf8() {
    return Arbitraries.of(
            0x41, 0x7F, 0x80, 0x8F, 0x90, 0x9F, 0xA1, 0xBF, 0xC0, 0xC3, 0xE0, 0xED, 0xF0, 0xF4,
            0xF8)
        .list()
        .ofMaxSize(4)
        .map(Bytes::toArray);
  }

  @Property(tries = 3000)
  void decoding_agreesWithTheJdk(@ForAll("nearlyUtf8") byte[] bytes) throws IOException {
    String expected;
    try {
      expected = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException malformed) {
      assertThrows(InputFormatException.class, () -> read(bytes));
      return;
    }
    assertThat(read(bytes).replace("\n", "")).isEqualTo(expected);
  }

  @Test
  void tokens_knowTheirPlace() throws IOException {
    TokenReader tokens =
        InputFile.open("f", trickle(CLEAN.getBytes(UTF_8)), UTF_8).tokens();

    assertThat(tokens.next("a word")).isEqualTo(new Token("é", 1, 1));
    assertThat(tokens.hasNextOnLine()).isTrue();
    assertThat(tokens.next("a word")).isEqualTo(new Token("김", 1, 3));
    assertThat(tokens.hasNextOnLine()).isFalse();
    assertThat(tokens.next("a word")).isEqualTo(new Token("🧩", 3, 1));
    assertThat(assertThrows(InputFormatException.class, tokens::expectEnd))
        .hasMessageThat()
        .isEqualTo("line 3, column 3: expected the end of the input, found 'z'");
    assertThat(assertThrows(InputFormatException.class, () -> tokens.next("a word")))
        .hasMessageThat()
        .isEqualTo("line 3, column 4: expected a word, found the end of the input");
  }
}
