package dev.solvekit.cli.groups;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The file and line of each row. Rows on consecutive lines make a run, which is stored once. */
final class RowPlaces {
  private record Run(int firstRow, String file, long firstLine) {}

  private final List<Run> runs = new ArrayList<>();
  private String file = "";
  private long nextLine;
  private int rowCount;

  void beginFile(String name) {
    file = name;
    nextLine = 0;
  }

  void add(long line) {
    if (line != nextLine) {
      runs.add(new Run(rowCount, file, line));
    }
    nextLine = line + 1;
    rowCount++;
  }

  /** Returns {@code FILE:LINE} for a row. */
  String of(int row) {
    int found =
        Collections.binarySearch(runs, new Run(row, "", 0), Comparator.comparingInt(Run::firstRow));
    Run run = runs.get(found >= 0 ? found : -found - 2);
    return run.file() + ":" + (run.firstLine() + row - run.firstRow());
  }
}
