package dev.solvekit.cli.groups.read;

import dev.solvekit.cli.groups.read.Columns.Choice;
import java.util.List;

/** The headers that the command writes, and by which it knows its output when that comes back. */
public final class OwnOutput {
  public static final String HEADER = "name,group,size";

  static final Columns COLUMNS =
      new Columns(List.of(new Choice("", "name"), new Choice("", "group")), 2);

  static final List<String> SPREADSHEET_COLUMNS =
      List.of("spreadsheet_name", "spreadsheet_group", "size");
  public static final String SPREADSHEET_HEADER = String.join(",", SPREADSHEET_COLUMNS);

  private OwnOutput() {}
}
