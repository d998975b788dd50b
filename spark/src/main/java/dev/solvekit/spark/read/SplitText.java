package dev.solvekit.spark.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import dev.solvekit.spark.files.InputFile;
import java.io.EOFException;
import java.io.IOException;
import java.io.Reader;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.LineRecordReader;

/**
 * The lines of one split as text, each ended by LF. Hadoop finds the lines, decompresses the file
 * and drops its byte-order mark.
 */
final class SplitText extends Reader {
  private final InputFile file;
  private final long start;
  private final LineRecordReader lines;
  private final LongWritable offset = new LongWritable();
  private final Text bytes = new Text();

  private String line = "";
  private int position;
  private long lineCount;

  SplitText(InputFile file, long start, long length, Configuration hadoop) throws IOException {
    this.file = file;
    this.start = start;
    lines = new LineRecordReader(hadoop, new FileSplit(file.path(), start, length, new String[0]));
  }

  /** Returns the error for a line, counted from 1 within this split. */
  IllegalArgumentException errorAt(long lineNumber, String problem) {
    String place = start == 0 ? ":" + lineNumber : ": line " + lineNumber + " after byte " + start;
    return new IllegalArgumentException(file + place + ": " + problem);
  }

  /** Gives no more than the rest of one line, so that a fault is met in the order of the file. */
  @Override
  public int read(char[] buffer, int from, int length) throws IOException {
    if (position == line.length() && !nextLine()) {
      return -1;
    }
    int count = Math.min(length, line.length() - position);
    line.getChars(position, position + count, buffer, from);
    position += count;
    return count;
  }

  private boolean nextLine() throws IOException {
    try {
      if (!lines.next(offset, bytes)) {
        return false;
      }
    } catch (EOFException cutShort) {
      throw file.error("the compressed data is cut short");
    } catch (IOException fault) {
      // With no cause, since the job's message is that of the root.
      throw new IOException(file + ": " + fault);
    }
    lineCount++;
    line = new String(bytes.getBytes(), 0, bytes.getLength(), UTF_8) + "\n";
    position = 0;
    if (!Utf8.isWellFormed(bytes.getBytes(), 0, bytes.getLength()) || line.indexOf(0) >= 0) {
      throw errorAt(lineCount, "expected UTF-8 text, found bytes of another encoding");
    }
    return true;
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}
