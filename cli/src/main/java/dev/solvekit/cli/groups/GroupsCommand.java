package dev.solvekit.cli.groups;

import com.google.common.primitives.Booleans;
import dev.solvekit.cli.groups.read.ReadingOptions;
import dev.solvekit.cli.groups.read.RecordFiles;
import dev.solvekit.cli.shell.CommandFailure;
import dev.solvekit.cli.shell.LimitOptions;
import dev.solvekit.cli.shell.Options;
import dev.solvekit.cli.shell.Shell;
import dev.solvekit.cli.shell.Subcommand;
import dev.solvekit.unionfind.RecordGroups;
import dev.solvekit.unionfind.RecordRules;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code groups} command. */
@Command(
    name = "groups",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = {
      "Merge pairs of names, or records that share an id, into groups.",
      "Prints CSV: each name, its group's least member and the group's size. The separator and a"
          + " header are detected for each file; where a file has two readings, the command asks."
    },
    footer = {
      "  solvekit groups pairs.csv --output groups.csv",
      "  solvekit groups matches.csv.gz --columns lead,contact --null NULL --summary",
      "  solvekit groups people.csv --id id --columns email,phone --hubs 10",
      "  solvekit groups people.csv --id id --columns email,phone --why 17 342",
      "  solvekit groups ids.csv new-pairs.tsv --keep-labels --output ids.csv"
    })
public final class GroupsCommand extends Subcommand {
  @Parameters(
      paramLabel = "FILE",
      description = "Files of pairs or records, or earlier output. Default: standard input.")
  private List<String> fileNames = new ArrayList<>();

  @Option(
      names = "--summary",
      description = "Print only the numbers of names and groups, and the largest size.")
  private boolean summary;

  @Option(
      names = "--hubs",
      paramLabel = "N",
      description = "Print only the N names that stand in rows with the most different others.")
  private @Nullable Integer hubs;

  @Option(
      names = "--why",
      arity = "2",
      paramLabel = "A B",
      hideParamSyntax = true,
      description = "Print only a shortest chain of rows from the name A to the name B.")
  private List<String> why = new ArrayList<>();

  @Option(
      names = "--changes",
      paramLabel = "FILE",
      description = "With --keep-labels, write each label that has gone, and its successor.")
  private @Nullable Path changesFile;

  @Option(
      names = "--for-spreadsheet",
      description = "Put an apostrophe before names such as =1+1. Cannot be read back.")
  private boolean forSpreadsheet;

  @Mixin
  private ReadingOptions reading = new ReadingOptions();

  @Mixin
  private LinkingOptions linking = new LinkingOptions();

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "With 2 or more, one thread reads while another merges. Default: 2.")
  private int threads = 2;

  @Mixin
  private LimitOptions limits = new LimitOptions();

  @Override
  protected void run(Shell shell) {
    checkOptions();
    RecordFiles files = new RecordFiles(reading);
    RowPlaces places = new RowPlaces();
    RecordGroups groups = link(shell, files, places);
    files.reportDoubts(shell, groups);
    linking.report(shell, files, groups);

    CsvCells cells = new CsvCells(forSpreadsheet);
    GroupWriter writer = new GroupWriter(groups, cells);
    Explanations explanations = new Explanations(shell, files, groups, cells);
    if (changesFile != null) {
      shell.writeFileBy(changesFile, writer::writeChanges);
    }
    if (hubs != null) {
      explanations.printHubs(hubs);
    } else if (!why.isEmpty()) {
      explanations.printChain(why.get(0), why.get(1), places);
    } else {
      explanations.warnIfOutOfProportion();
      if (summary) {
        writer.writeSummary(shell.out());
      } else {
        writer.write(shell.out(), shell.progress());
      }
    }
  }

  private void checkOptions() {
    if (Booleans.countTrue(summary, hubs != null, !why.isEmpty(), why.size() > 2) > 1) {
      throw CommandFailure.usage("give only one of --summary, --hubs and --why");
    }
    if (hubs != null) {
      Options.inRange("--hubs", hubs, 0, Long.MAX_VALUE);
    }
    if (changesFile != null && !linking.keepsLabels()) {
      throw CommandFailure.usage("--changes needs --keep-labels");
    }
  }

  private RecordGroups link(Shell shell, RecordFiles files, RowPlaces places) {
    RecordRules rules = linking.rulesFor(files);
    try (BatchPipeline pipeline = new BatchPipeline(
        hubs != null || !why.isEmpty() ? rules.keepingRows() : rules,
        why.isEmpty() ? null : places,
        Options.inRange("--threads", threads, 1, Long.MAX_VALUE) > 1,
        limits.budget(shell))) {
      for (String file : fileNames.isEmpty() ? List.of("-") : fileNames) {
        files.read(shell, file, pipeline);
      }
      return pipeline.finish();
    }
  }
}
