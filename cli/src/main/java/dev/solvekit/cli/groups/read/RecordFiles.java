package dev.solvekit.cli.groups.read;

import dev.solvekit.cli.groups.read.ColumnOptions.NameColumn;
import dev.solvekit.cli.shell.Shell;
import dev.solvekit.unionfind.RecordGroups;
import java.util.List;
import java.util.function.Consumer;

/** Reads the files of one run by its options. It is all that the command sees of this package. */
public final class RecordFiles {
  /** A name and its id space. */
  public record SpacedName(String space, String name) {
    public boolean isIn(RecordGroups groups) {
      return groups.names(space).contains(name);
    }

    public String quoted() {
      return Messages.quote(name) + (space.isEmpty() ? "" : " in " + space);
    }
  }

  private final ReadingOptions.Reading options;
  private final Doubts doubts = new Doubts();
  private boolean sawOwnOutput;

  /** Checks the options. */
  public RecordFiles(ReadingOptions options) {
    this.options = options.checked();
  }

  /**
   * Returns the id space of each column with names, as words for a message; the first is that of
   * the names to print. Without {@code --id} there is one space, and its name is empty.
   */
  public List<String> spaces() {
    return options.names().columns().stream().map(NameColumn::space).toList();
  }

  public boolean hasScores() {
    return options.columns().choices().size() > options.columns().nameCount();
  }

  /**
   * Returns the names that an option's {@code text} may mean: first as the command prints names,
   * then as the value of a field in any column.
   */
  public List<SpacedName> meaningsOf(String text) {
    return options.names().meaningsOf(text);
  }

  /** Reads {@code file}, which is standard input if it is {@code -}. */
  public void read(Shell shell, String file, RecordSink sink) {
    sawOwnOutput |= shell.read(file, input -> {
      Consumer<String> notes = note -> shell.tell(input.name() + ": " + note);
      RecordReader reader = RecordFile.open(input, options, doubts, notes);
      sink.beginFile(input.name());
      reader.readInto(sink, notes);
      return reader.isOwnOutput();
    });
  }

  public boolean sawOwnOutput() {
    return sawOwnOutput;
  }

  /** Warns of the doubtful names, or with {@code --strict} ends the command. */
  public void reportDoubts(Shell shell, RecordGroups groups) {
    spaces().stream()
        .distinct()
        .forEach(space -> doubts.lookForTwins(groups.names(space), options.names()));
    doubts.report(shell, options.isStrict());
  }
}
