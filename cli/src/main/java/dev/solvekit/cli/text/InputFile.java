package dev.solvekit.cli.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.solvekit.core.InputFormatException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/**
 * An open text file, unpacked if it was gzip, and without its byte-order mark. Read it in one way
 * only: by lines, raw, or by {@link TokenReader}. Not thread-safe.
 */
public final class InputFile {
  /** Room for a million moves on one line, and small enough to refuse in a small heap. */
  private static final int MAX_LINE_CHARS = 1 << 22;

  private static final int BUFFER_BYTES = 1 << 16;

  /**
   * What the decoder puts for bytes that it cannot read, so that the reader meets the fault at its
   * place. It is half of a surrogate pair, which no text has alone.
   */
  private static final String UNDECODABLE = "\uDC00";

  private final String name;
  private final InputStream bytes;
  private final Charset encoding;
  private final boolean hasByteOrderMark;
  private final TextBuffer text;

  private InputFile(String name, InputStream bytes, Charset encoding, boolean hasByteOrderMark) {
    this.name = name;
    this.bytes = bytes;
    this.encoding = encoding;
    this.hasByteOrderMark = hasByteOrderMark;
    this.text = new TextBuffer(new InputStreamReader(
        bytes,
        encoding
            .newDecoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .onUnmappableCharacter(CodingErrorAction.REPLACE)
            .replaceWith(UNDECODABLE)));
  }

  /** Opens {@code source} as text in {@code encoding}, unless a byte-order mark says otherwise. */
  public static InputFile open(String name, InputStream source, Charset encoding)
      throws IOException {
    InputStream bytes = new BufferedInputStream(source, BUFFER_BYTES);
    if (startsWith(bytes, "\037\213")) {
      bytes = new BufferedInputStream(Gzip.unpack(bytes));
    }
    if (startsWith(bytes, "PK\003\004") || startsWith(bytes, "\320\317\021\340")) {
      throw new UnreadableFileException(
          "expected text, found a zip archive or a workbook; unpack it, or save it as text or CSV");
    }
    // The search for a mark waits for five bytes, which someone who types may never send.
    if (startsWithPlainAscii(bytes)) {
      return new InputFile(name, bytes, encoding, false);
    }
    BOMInputStream unmarked = BOMInputStream.builder()
        .setInputStream(bytes)
        .setByteOrderMarks(
            ByteOrderMark.UTF_8,
            ByteOrderMark.UTF_16LE,
            ByteOrderMark.UTF_16BE,
            ByteOrderMark.UTF_32LE,
            ByteOrderMark.UTF_32BE)
        .get();
    Charset marked = unmarked.hasBOM() ? Charset.forName(unmarked.getBOMCharsetName()) : encoding;
    return new InputFile(name, new BufferedInputStream(unmarked), marked, unmarked.hasBOM());
  }

  /** Reads no further than the first difference, so that it never waits on someone who types. */
  private static boolean startsWith(InputStream bytes, String signature) throws IOException {
    bytes.mark(signature.length());
    int matched = 0;
    while (matched < signature.length() && bytes.read() == signature.charAt(matched)) {
      matched++;
    }
    bytes.reset();
    return matched == signature.length();
  }

  private static boolean startsWithPlainAscii(InputStream bytes) throws IOException {
    bytes.mark(1);
    int first = bytes.read();
    bytes.reset();
    return first > 0 && first < 0x80;
  }

  /** Returns the name to use in messages. */
  public String name() {
    return name;
  }

  /** Returns up to {@code count} of the first bytes, each as a character, and leaves them. */
  public String peekBytes(int count) throws IOException {
    bytes.mark(count);
    byte[] head = bytes.readNBytes(count);
    bytes.reset();
    return new String(head, ISO_8859_1);
  }

  /** Returns this unread file in another encoding, unless its byte-order mark has settled that. */
  public InputFile decodedAs(Charset other) {
    return hasByteOrderMark ? this : new InputFile(name, bytes, other, false);
  }

  /** Returns whether {@code c} is a gap within a line, counting those that pasting brings along. */
  public static boolean isSpace(int c) {
    return c < 0x80
        ? c == ' ' || c == '\t'
        : c == 0xFEFF || c == 0x200B || Character.isSpaceChar(c);
  }

  /** Returns the next line, or null at the end. LF, CRLF and CR all end a line. */
  public @Nullable Line nextLine() {
    long number = text.line();
    CharBuffer raw = text.nextLine(MAX_LINE_CHARS);
    if (raw == null) {
      return null;
    }
    char[] chars = raw.array();
    int start = raw.position();
    for (int at = start; at < raw.limit(); at++) {
      char c = chars[at];
      if (c == 0 || c >= 0x80) {
        if (!isText(at == start ? ' ' : chars[at - 1], c)) {
          int column = Character.codePointCount(chars, start, at - start) + 1;
          throw InputFormatException.at(number, column, whyNotText(c));
        }
        chars[at] = isSpace(c) ? ' ' : c;
      }
    }
    if (raw.length() > MAX_LINE_CHARS) {
      throw InputFormatException.at(
          number, 1, "this line is past the limit of " + MAX_LINE_CHARS + " characters");
    }
    return new Line(number, raw.toString());
  }

  /** Returns the next line that is not blank, or null at the end. */
  public @Nullable Line nextFilledLine() {
    Line line = nextLine();
    while (line != null && line.text().isBlank()) {
      line = nextLine();
    }
    return line;
  }

  /** Returns the rest of the text, as its {@link Line}s joined by LF. */
  public String readAll() {
    StringBuilder all = new StringBuilder();
    for (Line line = nextLine(); line != null; line = nextLine()) {
      all.append(line.text()).append('\n');
    }
    return all.toString();
  }

  public TokenReader tokens() {
    return new TokenReader(this, text);
  }

  /**
   * Returns the next line as it stands, in an array that the next call reuses, or null at the end.
   * The caller must refuse a line of more than {@code maxChars}, which is cut, and any character
   * that fails {@link #isText}.
   */
  public @Nullable CharBuffer nextRawLine(int maxChars) {
    return text.nextLine(maxChars);
  }

  /**
   * Returns the next piece of the text, with its line ends as they are, or null at the end. It is
   * reused and unchecked like a raw line, and once it is used, lines can no longer be read.
   */
  public @Nullable CharBuffer nextRawText() {
    return text.nextPiece();
  }

  /** Returns whether {@code c} is neither NUL nor stands for bytes that could not be decoded. */
  public static boolean isText(char before, char c) {
    return c != 0 && Character.isLowSurrogate(c) == Character.isHighSurrogate(before);
  }

  /** Returns what is wrong with a character that fails {@link #isText}. */
  public String whyNotText(char c) {
    return c == 0
        ? "expected text, found a NUL byte; UTF-16 needs its byte-order mark"
        : "expected " + encoding + " text, found bytes of another encoding";
  }
}
