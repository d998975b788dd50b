package dev.solvekit.spark;

import static com.google.common.base.Preconditions.checkArgument;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;

import com.google.common.base.Throwables;
import dev.solvekit.spark.files.InputFiles;
import dev.solvekit.spark.files.OutputFolder;
import dev.solvekit.spark.read.Format;
import dev.solvekit.spark.read.ReadingOptions;
import dev.solvekit.spark.read.Tables;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The main class for {@code spark-submit}: {@link SparkGroups} from CSV or Parquet files to either.
 * {@code --help} lists the options. The status is 2 for bad usage or input, and 1 for other
 * failures.
 */
@Command(
    name = "solvekit-spark",
    sortOptions = false,
    description = "Merge pairs or records of names into groups, and write name, group and size.",
    footerHeading = "%nExample:%n",
    footer =
        "  spark-submit solvekit-spark.jar pairs/ --from csv --header --scratch tmp/ -o groups/")
public final class GroupsJob {
  @Parameters(paramLabel = "PATH", arity = "1..*", description = "Files, directories or patterns.")
  private List<String> inputs = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "DIR",
      description = "Where to write.")
  private String output = "";

  @Option(
      names = "--changes",
      paramLabel = "DIR",
      description = "With --keep-labels: where to write old and new for each label that has gone.")
  private @Nullable String changes;

  @Option(names = "--overwrite", description = "Replace the outputs if they exist.")
  private boolean overwrite;

  @Option(
      names = "--scratch",
      required = true,
      paramLabel = "DIR",
      description = "A directory that the driver and all executors share.")
  private String scratch = "";

  @Option(
      names = "--to",
      paramLabel = "FORMAT",
      description = "csv or parquet. Default: as --from.")
  private @Nullable Format to;

  @Option(
      names = "--task-memory",
      paramLabel = "MB",
      description = "The heap for one task's names. Default: a third of a core's share.")
  private @Nullable Integer taskMegabytes;

  @Mixin
  private ReadingOptions reading = new ReadingOptions();

  @Mixin
  private LinkOptions linking = new LinkOptions();

  @SuppressWarnings("UnusedVariable") // Read by picocli.
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  private boolean help;

  private GroupsJob() {}

  /** Runs the job on the session that {@code spark-submit} has configured. */
  public static void main(String[] arguments) {
    int status = run(System.err, arguments);
    if (SparkSession.getDefaultSession().isDefined()) {
      SparkSession.getDefaultSession().get().stop();
    }
    // A cluster manager takes even exit(0) for a job that died early.
    if (status != 0) {
      System.exit(status);
    }
  }

  static int run(PrintStream err, String... arguments) {
    GroupsJob job = new GroupsJob();
    CommandLine parser = new CommandLine(job)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        // So that two dashes can be a value, as in --null=--.
        .setEndOfOptionsDelimiter(List.of(arguments).contains("--") ? "--" : "\0");
    try {
      if (!CommandLine.printHelpIfRequested(parser.parseArgs(arguments))) {
        job.merge(note -> err.println("solvekit-spark: " + note));
      }
      return 0;
    } catch (Exception failure) {
      String message = String.valueOf(Throwables.getRootCause(failure).getMessage());
      err.println("solvekit-spark: " + message.lines().findFirst().orElse(""));
      return isUsersFault(failure) ? 2 : 1;
    }
  }

  private static boolean isUsersFault(Exception failure) {
    return Throwables.getCausalChain(failure).stream()
        .anyMatch(cause -> cause instanceof IllegalArgumentException
            || cause instanceof CommandLine.ParameterException
            || cause instanceof AnalysisException);
  }

  private void merge(Consumer<String> notes) throws IOException {
    SparkGroups job = SparkGroups.withScratch(scratch);
    if (taskMegabytes != null) {
      checkArgument(taskMegabytes > 0, "--task-memory must be 1 or more, not %s", taskMegabytes);
      job = job.taskMemory((long) taskMegabytes << 20);
    }
    linking.check(reading.hasScores(), changes != null);
    SparkSession spark = SparkSession.builder().getOrCreate();
    Configuration hadoop = spark.sparkContext().hadoopConfiguration();
    InputFiles files = InputFiles.of(inputs, hadoop);
    try (OutputFolder groupsFolder = OutputFolder.of(output, overwrite, hadoop);
        OutputFolder changesFolder =
            changes == null ? null : OutputFolder.of(changes, overwrite, hadoop)) {
      groupsFolder.checkHoldsNone(files, scratch, changes);
      if (changesFolder != null) {
        changesFolder.checkHoldsNone(files, scratch, output);
      }
      files.notes().forEach(notes);
      Tables tables = reading.read(spark, files.read());
      Tally rows = new Tally(spark);
      Tally names = new Tally(spark);
      try (SparkGroups.Result groups = compute(job, tables, rows)) {
        Column isLabel = col("name").equalTo(col("group"));
        groupsFolder.write(path -> write(names.watch(groups.rows(), isLabel), path));
        tables.warnings().forEach(notes);
        if (rows.marked() > 0) {
          notes.accept("rows that had no score and joined nothing: " + rows.marked());
        }
        linking.report(groups, tables, notes);
        if (changesFolder != null) {
          changesFolder.write(path -> write(groups.goneLabels(), path));
          changesFolder.commit(files);
        }
        groupsFolder.commit(files);
        notes.accept("done; distributed rounds: " + groups.rounds());
      }
      notes.accept("files " + files.read().size() + ", rows " + rows.all() + ", names "
          + names.all() + ", groups " + names.marked());
    }
  }

  /** Counts the rows that are read in {@code rows}, and marks those that lack their score. */
  private SparkGroups.Result compute(SparkGroups plain, Tables tables, Tally rows) {
    SparkGroups job = linking.appliedTo(plain, tables);
    Column lacksScore =
        reading.hasScores() ? col(Tables.SCORE).isNull().or(col(Tables.SCORE).isNaN()) : lit(false);
    return tables
        .earlier()
        .map(earlier -> job.startingFrom(rows.watch(earlier, lit(false))))
        .orElse(job)
        .compute(rows.watch(tables.records(), lacksScore), tables.nameColumns());
  }

  private void write(Dataset<Row> table, String path) {
    if ((to == null ? reading.format() : to) == Format.PARQUET) {
      table.write().parquet(path);
      return;
    }
    table
        .write()
        .option("header", true)
        .option("escape", "\"")
        .option("ignoreLeadingWhiteSpace", false)
        .option("ignoreTrailingWhiteSpace", false)
        .csv(path);
  }
}
