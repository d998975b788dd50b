package dev.solvekit.spark.read;

import java.io.Serializable;
import java.util.List;

/** All that a task needs to know to read a CSV file. */
record CsvOptions(
    String separator, boolean isMultiline, boolean hasHeader, Columns columns, NameRule names)
    implements Serializable {
  CsvOptions forEarlierOutput() {
    return new CsvOptions(
        ",", isMultiline, true, new Columns(List.of("1", "2")), names.forEarlierOutput());
  }
}
