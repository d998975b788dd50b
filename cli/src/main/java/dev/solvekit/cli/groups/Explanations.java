package dev.solvekit.cli.groups;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import com.google.common.base.CharMatcher;
import dev.solvekit.cli.groups.read.Messages;
import dev.solvekit.cli.groups.read.RecordFiles;
import dev.solvekit.cli.groups.read.RecordFiles.SpacedName;
import dev.solvekit.cli.shell.CommandFailure;
import dev.solvekit.cli.shell.Shell;
import dev.solvekit.unionfind.RecordGroups;
import dev.solvekit.unionfind.RecordGroups.Hub;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;

/** Shows how the groups came about: the hubs, and the rows between two names. */
final class Explanations {
  /** A group draws a warning if it has this many names, and is this many times the next. */
  private static final int LARGE_GROUP = 50;

  private static final int OUT_OF_PROPORTION = 5;

  private static final int MAX_HUBS_PLACED = 100;

  private final Shell shell;
  private final RecordFiles files;
  private final RecordGroups groups;
  private final CsvCells cells;

  Explanations(Shell shell, RecordFiles files, RecordGroups groups, CsvCells cells) {
    this.shell = shell;
    this.files = files;
    this.groups = groups;
    this.cells = cells;
  }

  void warnIfOutOfProportion() {
    int largest = groups.largestSize();
    int next = groups.secondLargestSize();
    if (largest >= LARGE_GROUP && largest / OUT_OF_PROPORTION >= next) {
      shell.tell("solvekit: warning: the largest group has " + largest + " names, and "
          + (next == 0 ? "there is no other" : "the next " + next)
          + "; one shared value may chain strangers together, and --hubs 10 shows the likeliest");
    }
  }

  void printHubs(int count) {
    List<Hub> hubs = groups.hubs(count);
    shell.out().println("name,degree");
    hubs.forEach(hub -> shell.out().println(cells.of(hub.name()) + "," + hub.degree()));
    // The output has no column for the id space, which only --id makes matter.
    hubs.stream()
        .filter(hub -> !hub.space().isEmpty())
        .limit(MAX_HUBS_PLACED)
        .collect(groupingBy(
            Hub::space,
            LinkedHashMap::new,
            mapping(hub -> Messages.quote(hub.name()), joining(", "))))
        .forEach((space, names) -> shell.tell("solvekit: in " + space + ": " + names));
  }

  void printChain(String from, String to, RowPlaces places) {
    Optional<SpacedName> start = find(from);
    Optional<SpacedName> end = find(to);
    Optional<int[]> chain = start.flatMap(one ->
        end.flatMap(other -> groups.why(one.space(), one.name(), other.space(), other.name())));
    if (chain.isEmpty()) {
      shell.out().println("not connected");
      return;
    }
    for (int row : chain.get()) {
      String names = groups.namesIn(row).stream().map(cells::of).collect(joining(","));
      String line = places.of(row) + ": " + names;
      shell.out().println(CharMatcher.anyOf("\r\n").replaceFrom(line, ' '));
    }
  }

  /** A name as the output has it comes first; any other must have only one meaning. */
  private Optional<SpacedName> find(String text) {
    List<SpacedName> meanings = files.meaningsOf(text);
    List<SpacedName> found =
        meanings.stream().filter(meaning -> meaning.isIn(groups)).toList();
    if (found.isEmpty()) {
      shell.tell("solvekit: warning: " + Messages.quote(text) + " is in no row");
    } else if (found.size() > 1 && !found.get(0).equals(meanings.get(0))) {
      throw CommandFailure.usage("--why: " + Messages.quote(text) + " may be "
          + found.stream().map(SpacedName::quoted).collect(joining(" or "))
          + "; give it with its prefix from --prefixes");
    }
    return found.stream().findFirst();
  }
}
