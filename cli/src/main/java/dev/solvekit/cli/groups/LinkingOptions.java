package dev.solvekit.cli.groups;

import dev.solvekit.cli.groups.read.Messages;
import dev.solvekit.cli.groups.read.RecordFiles;
import dev.solvekit.cli.groups.read.RecordFiles.SpacedName;
import dev.solvekit.cli.shell.AnyText;
import dev.solvekit.cli.shell.CommandFailure;
import dev.solvekit.cli.shell.Options;
import dev.solvekit.cli.shell.Shell;
import dev.solvekit.unionfind.RecordGroups;
import dev.solvekit.unionfind.RecordRules;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin for the options that become the library's {@link RecordRules}. */
final class LinkingOptions {
  private static final int MAX_HUBS_LISTED = 1000;

  @Option(
      names = "--min-score",
      paramLabel = "X",
      description = "A row that has less in the --score column joins nothing.")
  private @Nullable Double minScore;

  @Option(
      names = "--ignore",
      paramLabel = "NAME",
      preprocessor = AnyText.class,
      description = "NAME joins nothing, and stands alone. May be repeated.")
  private List<String> ignored = new ArrayList<>();

  @Option(
      names = "--max-degree",
      paramLabel = "N",
      description = "Ignore each name that stands in rows with more than N different others.")
  private @Nullable Long maxDegree;

  @Option(
      names = "--keep-labels",
      description = "A group keeps its label from the earlier output among the files.")
  private boolean keepsLabels;

  boolean keepsLabels() {
    return keepsLabels;
  }

  RecordRules rulesFor(RecordFiles files) {
    RecordRules rules = RecordRules.over(files.spaces().toArray(String[]::new));
    if (files.hasScores() != (minScore != null)) {
      throw CommandFailure.usage("--score COLUMN and --min-score X need each other");
    }
    if (minScore != null) {
      if (minScore.isNaN()) {
        throw CommandFailure.usage("--min-score must be a number, not NaN");
      }
      rules = rules.minScore(minScore);
    }
    List<SpacedName> meanings =
        ignored.stream().flatMap(name -> files.meaningsOf(name).stream()).toList();
    for (String space : files.spaces()) {
      rules = rules.ignoring(
          space,
          meanings.stream()
              .filter(meaning -> meaning.space().equals(space))
              .map(SpacedName::name)
              .toList());
    }
    if (maxDegree != null) {
      long degree = Options.inRange("--max-degree", maxDegree, 0, Long.MAX_VALUE);
      rules = rules.maxDegree((int) Math.min(degree, Integer.MAX_VALUE));
    }
    return keepsLabels ? rules.keepingLabels() : rules;
  }

  /** Tells the user what these options did, where the output does not show it. */
  void report(Shell shell, RecordFiles files, RecordGroups groups) {
    for (String name : ignored) {
      if (files.meaningsOf(name).stream().noneMatch(meaning -> meaning.isIn(groups))) {
        shell.tell("solvekit: warning: --ignore " + Messages.quote(name) + " is in no row");
      }
    }
    int count = groups.overMaxDegreeCount();
    if (count > 0) {
      for (RecordGroups.Hub hub : groups.hubs(Math.min(count, MAX_HUBS_LISTED))) {
        shell.tell("solvekit: " + new SpacedName(hub.space(), hub.name()).quoted() + " has degree "
            + hub.degree() + ", over --max-degree, and joins nothing");
      }
    }
    if (count > MAX_HUBS_LISTED) {
      shell.tell(
          "solvekit: so it is with " + count + " names in all; --hubs " + count + " lists them");
    }
    if (keepsLabels && !files.sawOwnOutput()) {
      shell.tell("solvekit: warning: --keep-labels found no earlier output, headed name,group,size,"
          + " among the files; all labels are new");
    }
  }
}
