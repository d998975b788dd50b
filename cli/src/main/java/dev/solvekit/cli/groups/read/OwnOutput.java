package dev.solvekit.cli.groups.read;

import java.util.List;

/** The headers that the command writes, and by which it knows its output when that comes back. */
public final class OwnOutput {
  public static final String HEADER = "name,group,size";

  static final List<String> SPREADSHEET_COLUMNS =
      List.of("spreadsheet_name", "spreadsheet_group", "size");
  public static final String SPREADSHEET_HEADER = String.join(",", SPREADSHEET_COLUMNS);

  private OwnOutput() {}
}
