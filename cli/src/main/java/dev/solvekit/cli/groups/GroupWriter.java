package dev.solvekit.cli.groups;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Bytes;
import dev.solvekit.cli.groups.read.OwnOutput;
import dev.solvekit.cli.shell.Output;
import dev.solvekit.cli.shell.Progress;
import dev.solvekit.unionfind.RecordGroups;

/** Prints each name with the label and size of its group, as CSV. */
final class GroupWriter {
  private static final int ROWS_PER_STAGE = 256;

  private final RecordGroups groups;
  private final CsvCells cells;

  GroupWriter(RecordGroups groups, CsvCells cells) {
    this.groups = groups;
    this.cells = cells;
  }

  void writeSummary(Output out) {
    out.println("names " + groups.memberCount());
    out.println("groups " + groups.groupCount());
    out.println("largest " + groups.largestSize());
  }

  void writeChanges(Output out) {
    out.println("old,new");
    groups.goneLabels().forEach((old, now) -> out.println(cells.of(old) + "," + cells.of(now)));
  }

  void write(Output out, Progress progress) {
    int total = groups.memberCount();
    int[] labels = new int[ROWS_PER_STAGE];
    // The first label builds them all, and if memory runs out on that, nothing may be printed yet.
    int lastLabel = total == 0 ? 0 : groups.labelIndexAt(0);
    byte[] ending = total == 0 ? new byte[0] : endingOf(lastLabel);
    out.println(cells.isForSpreadsheet() ? OwnOutput.SPREADSHEET_HEADER : OwnOutput.HEADER);
    for (int done = 0; done < total; done += ROWS_PER_STAGE) {
      int count = Math.min(ROWS_PER_STAGE, total - done);
      // Looked up apart from the writing, the labels' cache misses overlap.
      for (int i = 0; i < count; i++) {
        labels[i] = groups.labelIndexAt(done + i);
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
    byte[] size = ("," + groups.sizeAt(label) + "\n").getBytes(UTF_8);
    return Bytes.concat(new byte[] {','}, cellOf(label), size);
  }

  private byte[] cellOf(int index) {
    return cells.of(groups.utf8At(index));
  }
}
