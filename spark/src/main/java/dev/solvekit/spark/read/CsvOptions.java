package dev.solvekit.spark.read;

import java.io.Serializable;

/** All that a task needs to know to read a CSV file. */
record CsvOptions(
    String separator, boolean isMultiline, boolean hasHeader, Columns columns, NameRule names)
    implements Serializable {
  CsvOptions forEarlierOutput() {
    return new CsvOptions(
        ",", isMultiline, true, Columns.OF_EARLIER_OUTPUT, names.forEarlierOutput(columns));
  }
}
