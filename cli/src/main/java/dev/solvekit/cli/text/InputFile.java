package dev.solvekit.cli.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solvekit.core.InputFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * An open text file, unpacked if it was gzip, and without its byte-order mark. Read it in one way
 * only: by lines, by {@link TokenReader}, or as bytes. Not thread-safe.
 */
public final class InputFile {
  /** Room for a million moves on one line, and small enough to refuse in a small heap. */
  private static final int MAX_LINE_CHARS = 1 << 22;

  private static final int LONGEST_SIGNATURE = 4;

  private final String name;
  private final Charset encoding;
  private final boolean hasByteOrderMark;
  private final InputStream utf8;
  private final CodePoints codePoints;
  private final StringBuilder lineText = new StringBuilder();

  private InputFile(String name, @Nullable Charset marked, Charset unmarked, InputStream bytes) {
    this.name = name;
    this.encoding = marked == null ? unmarked : marked;
    this.hasByteOrderMark = marked != null;
    this.utf8 = encoding.equals(UTF_8) ? bytes : new Transcoder(bytes, encoding);
    this.codePoints = new CodePoints(utf8, encoding);
  }

  /** Opens {@code bytes} as text in {@code encoding}, unless a byte-order mark says otherwise. */
  public static InputFile open(String name, InputStream bytes, Charset encoding)
      throws IOException {
    PushbackInputStream stream = new PushbackInputStream(bytes, LONGEST_SIGNATURE);
    if (startsWith(stream, 0x1F, 0x8B)) {
      stream = new PushbackInputStream(GzipStream.open(stream), LONGEST_SIGNATURE);
    }
    if (startsWith(stream, 'P', 'K', 3, 4) || startsWith(stream, 0xD0, 0xCF, 0x11, 0xE0)) {
      throw new UnreadableFileException(
          "expected text, found a zip archive or a workbook; unpack it, or save it as text or CSV");
    }
    return new InputFile(name, skipByteOrderMark(stream), encoding, stream);
  }

  private static @Nullable Charset skipByteOrderMark(PushbackInputStream stream)
      throws IOException {
    if (skip(stream, 0xEF, 0xBB, 0xBF)) {
      return UTF_8;
    }
    if (skip(stream, 0xFF, 0xFE, 0, 0)) {
      return Charset.forName("UTF-32LE");
    }
    if (skip(stream, 0, 0, 0xFE, 0xFF)) {
      return Charset.forName("UTF-32BE");
    }
    if (skip(stream, 0xFF, 0xFE)) {
      return UTF_16LE;
    }
    return skip(stream, 0xFE, 0xFF) ? UTF_16BE : null;
  }

  private static boolean skip(PushbackInputStream stream, int... signature) throws IOException {
    boolean found = startsWith(stream, signature);
    if (found) {
      stream.skipNBytes(signature.length);
    }
    return found;
  }

  /** Reads no further than the first difference, so that it never waits on someone who types. */
  private static boolean startsWith(PushbackInputStream stream, int... signature)
      throws IOException {
    byte[] seen = new byte[signature.length];
    int count = 0;
    boolean matches = true;
    while (matches && count < signature.length) {
      matches = stream.read(seen, count, 1) == 1 && (seen[count] & 0xFF) == signature[count++];
    }
    stream.unread(seen, 0, count);
    return matches;
  }

  /** Returns the name to use in messages. */
  public String name() {
    return name;
  }

  /** Returns whether a byte-order mark settled the encoding. */
  public boolean hasByteOrderMark() {
    return hasByteOrderMark;
  }

  /** Returns whether {@code c} is a gap within a line, counting those that pasting brings along. */
  public static boolean isSpace(int c) {
    return c < 0x80
        ? c == ' ' || c == '\t'
        : c == 0xFEFF || c == 0x200B || Character.isSpaceChar(c);
  }

  /** Returns the next line, or null at the end. LF, CRLF and CR all end a line. */
  public @Nullable Line nextLine() {
    if (codePoints.peek() == CodePoints.END) {
      return null;
    }
    long number = codePoints.line();
    lineText.setLength(0);
    for (int c = codePoints.next(); c != '\n' && c != CodePoints.END; c = codePoints.next()) {
      if (lineText.length() >= MAX_LINE_CHARS) {
        throw InputFormatException.at(
            number, 1, "this line is past the limit of " + MAX_LINE_CHARS + " characters");
      }
      lineText.appendCodePoint(isSpace(c) && c != '\t' ? ' ' : c);
    }
    return new Line(number, lineText.toString());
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
    StringBuilder text = new StringBuilder();
    for (Line line = nextLine(); line != null; line = nextLine()) {
      text.append(line.text()).append('\n');
    }
    return text.toString();
  }

  public TokenReader tokens() {
    return new TokenReader(codePoints);
  }

  /**
   * Returns the text as UTF-8, unbuffered and with its line ends as they are. The caller must
   * refuse what is not UTF-8, and NUL, with {@link #encodingError}.
   */
  public InputStream utf8() {
    return utf8;
  }

  /** Returns the error for {@code badByte}, which is NUL or begins a malformed sequence. */
  public InputFormatException encodingError(long line, long column, int badByte) {
    return CodePoints.encodingError(line, column, encoding, badByte);
  }
}
