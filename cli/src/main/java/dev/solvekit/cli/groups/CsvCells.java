package dev.solvekit.cli.groups;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Bytes;

/** Writes a name as a cell of CSV. It works on UTF-8, so that most names are never decoded. */
record CsvCells(boolean isForSpreadsheet) {
  /** What starts a formula; and the apostrophe, so that different names stay different. */
  private static final String GUARDED_STARTS = "=+-@'";

  private static final byte[] GUARD = {'\''};

  String of(String name) {
    return name.isEmpty() ? name : new String(of(name.getBytes(UTF_8)), UTF_8);
  }

  byte[] of(byte[] name) {
    byte[] cell =
        isForSpreadsheet && GUARDED_STARTS.indexOf(name[0]) >= 0 ? Bytes.concat(GUARD, name) : name;
    for (byte b : cell) {
      // In many countries a spreadsheet splits at semicolons, and the rest could be a formula.
      if (b == ',' || b == '"' || b == '\n' || (isForSpreadsheet && (b == ';' || b == '\t'))) {
        return ('"' + new String(cell, UTF_8).replace("\"", "\"\"") + '"').getBytes(UTF_8);
      }
    }
    return cell;
  }
}
