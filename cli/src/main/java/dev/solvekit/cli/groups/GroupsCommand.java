package dev.solvekit.cli.groups;

import com.google.common.collect.ContiguousSet;
import com.google.common.collect.Lists;
import dev.solvekit.cli.groups.read.Doubts;
import dev.solvekit.cli.groups.read.ReadingOptions;
import dev.solvekit.cli.groups.read.ReadingOptions.Reading;
import dev.solvekit.cli.groups.read.RecordFile;
import dev.solvekit.cli.shell.LimitOptions;
import dev.solvekit.cli.shell.Options;
import dev.solvekit.cli.shell.Shell;
import dev.solvekit.cli.shell.Subcommand;
import dev.solvekit.unionfind.StringDisjointSets;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code groups} command. */
@Command(
    name = "groups",
    sortOptions = false,
    description = {
      "Merge pairs of names into groups.",
      "Prints CSV: each name, its group's least member and the group's size. The separator and a"
          + " header are detected for each file; where a file has two readings, the command asks."
    },
    footer = {
      "  solvekit groups pairs.csv --output groups.csv",
      "  solvekit groups matches.csv.gz --columns lead,contact --null NULL --summary",
      "  solvekit groups yesterday.csv new-pairs.tsv --output today.csv"
    })
public final class GroupsCommand extends Subcommand {
  @Parameters(
      paramLabel = "FILE",
      description = "Files of pairs, or earlier output. Default: standard input.")
  private List<String> files = new ArrayList<>();

  @Option(
      names = "--summary",
      description = "Print only the numbers of names and groups, and the largest size.")
  private boolean summary;

  @Option(
      names = "--for-spreadsheet",
      description = "Put an apostrophe before names such as =1+1. Cannot be read back.")
  private boolean forSpreadsheet;

  @Mixin
  private ReadingOptions readingOptions = new ReadingOptions();

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "With 2 or more, one thread reads while another merges. Default: 2.")
  private int threads = 2;

  @Mixin
  private LimitOptions limits = new LimitOptions();

  @Override
  protected void run(Shell shell) {
    StringDisjointSets sets = merge(shell, readingOptions.checked());
    if (summary) {
      GroupWriter.writeSummary(sets, shell.out());
    } else {
      new GroupWriter(sets, forSpreadsheet).write(shell.out(), shell.progress());
    }
  }

  private StringDisjointSets merge(Shell shell, Reading reading) {
    boolean hasSecondThread = Options.inRange("--threads", threads, 1, Long.MAX_VALUE) > 1;
    Doubts doubts = new Doubts();
    try (BatchPipeline merger = new BatchPipeline(hasSecondThread, limits.budget(shell))) {
      for (String file : files.isEmpty() ? List.of("-") : files) {
        shell.read(
            file,
            input -> RecordFile.open(
                    input, reading, doubts, note -> shell.tell(input.name() + ": " + note))
                .readInto(merger::join));
      }
      StringDisjointSets sets = merger.finish();
      doubts.lookForTwins(
          Lists.transform(
              ContiguousSet.closedOpen(0, sets.elementCount()).asList(), sets::elementAt),
          sets::contains,
          reading.names());
      doubts.report(shell, reading.isStrict());
      return sets;
    }
  }
}
