package dev.solvekit.cli.groups.read;

/** Takes the rows that have a name, in order. All that it is given is reused for the next row. */
public interface RecordSink {
  /** Hears that the rows from now on are of this file. */
  void beginFile(String name);

  /** Takes a row's names, of which missing ones are empty. A missing score is NaN. */
  void add(long line, double score, CharSequence[] names);

  /** Takes a row of the command's own output. */
  void addEarlier(long line, CharSequence name, CharSequence label, int size);
}
