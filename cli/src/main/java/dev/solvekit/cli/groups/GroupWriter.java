package dev.solvekit.cli.groups;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Bytes;
import dev.solvekit.cli.groups.read.OwnOutput;
import dev.solvekit.cli.shell.Output;
import dev.solvekit.cli.shell.Progress;
import dev.solvekit.unionfind.StringDisjointSets;

/** Prints each name with the label and size of its group, as CSV. */
final class GroupWriter {
  /** What starts a formula; and the apostrophe, so that different names stay different. */
  private static final String GUARDED_STARTS = "=+-@'";

  private static final byte[] GUARD = {'\''};
  private static final int ROWS_PER_STAGE = 256;

  private final StringDisjointSets sets;
  private final boolean isForSpreadsheet;

  GroupWriter(StringDisjointSets sets, boolean isForSpreadsheet) {
    this.sets = sets;
    this.isForSpreadsheet = isForSpreadsheet;
  }

  static void writeSummary(StringDisjointSets sets, Output out) {
    out.println("names " + sets.elementCount());
    out.println("groups " + sets.groupCount());
    out.println("largest " + sets.largestSize());
  }

  void write(Output out, Progress progress) {
    int total = sets.elementCount();
    int[] labels = new int[ROWS_PER_STAGE];
    // The first label builds them all, and if memory runs out on that, nothing may be printed yet.
    int lastLabel = total == 0 ? 0 : sets.labelIndexAt(0);
    byte[] ending = total == 0 ? new byte[0] : endingOf(lastLabel);
    out.println(isForSpreadsheet ? OwnOutput.SPREADSHEET_HEADER : OwnOutput.HEADER);
    for (int done = 0; done < total; done += ROWS_PER_STAGE) {
      int count = Math.min(ROWS_PER_STAGE, total - done);
      // Looked up apart from the writing, the labels' cache misses overlap.
      for (int i = 0; i < count; i++) {
        labels[i] = sets.labelIndexAt(done + i);
      }
      for (int i = 0; i < count; i++) {
        if (labels[i] != lastLabel) {
          lastLabel = labels[i];
          ending = endingOf(lastLabel);
        }
        byte[] name = cellOf(done + i);
        out.write(name, 0, name.length);
        out.write(ending, 0, ending.length);
      }
      progress.show(done, total);
    }
  }

  /** Returns all of a row that follows the name. */
  private byte[] endingOf(int label) {
    byte[] size = ("," + sets.sizeAt(label) + "\n").getBytes(UTF_8);
    return Bytes.concat(new byte[] {','}, cellOf(label), size);
  }

  private byte[] cellOf(int index) {
    byte[] name = sets.utf8At(index);
    if (isForSpreadsheet && GUARDED_STARTS.indexOf(name[0]) >= 0) {
      name = Bytes.concat(GUARD, name);
    }
    for (byte b : name) {
      // In many countries a spreadsheet splits at semicolons, and the rest could be a formula.
      if (b == ',' || b == '"' || b == '\n' || (isForSpreadsheet && (b == ';' || b == '\t'))) {
        return ('"' + new String(name, UTF_8).replace("\"", "\"\"") + '"').getBytes(UTF_8);
      }
    }
    return name;
  }
}
