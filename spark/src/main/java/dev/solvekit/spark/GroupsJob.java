package dev.solvekit.spark;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.DataFrameWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SaveMode;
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
    description = "Merge pairs of names into groups, and write name, group and size.",
    footerHeading = "%nExample:%n",
    footer =
        "  spark-submit solvekit-spark.jar pairs/ --from csv --header --scratch tmp/ -o groups/")
public final class GroupsJob {
  private enum Format {
    CSV,
    PARQUET
  }

  @Parameters(paramLabel = "PATH", arity = "1..*", description = "Files or directories of pairs.")
  private List<String> inputs = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "DIR",
      description = "Where to write.")
  private String output = "";

  @Option(names = "--overwrite", description = "Replace the output if it exists.")
  private boolean overwrite;

  @Option(
      names = "--scratch",
      required = true,
      paramLabel = "DIR",
      description = "A directory that the driver and all executors share.")
  private String scratch = "";

  @Option(names = "--from", required = true, paramLabel = "FORMAT", description = "csv or parquet.")
  private Format from = Format.CSV;

  @Option(
      names = "--to",
      paramLabel = "FORMAT",
      description = "csv or parquet. Default: as --from.")
  private @Nullable Format to;

  @Option(
      names = "--columns",
      split = ",",
      paramLabel = "A,B",
      hideParamSyntax = true,
      description = "The two columns with names, by name or by number from 1.")
  private List<String> columns = new ArrayList<>();

  @Option(
      names = "--task-memory",
      paramLabel = "MB",
      description = "The heap for one task's names. Default: a third of a core's share.")
  private @Nullable Integer taskMegabytes;

  @Mixin
  private CsvOptions csv = new CsvOptions();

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
    CommandLine parser =
        new CommandLine(job).setCaseInsensitiveEnumValuesAllowed(true).setExpandAtFiles(false);
    try {
      if (!CommandLine.printHelpIfRequested(parser.parseArgs(arguments))) {
        err.println("solvekit-spark: done; distributed rounds: " + job.merge());
      }
      return 0;
    } catch (Exception failure) {
      String message = String.valueOf(Throwables.getRootCause(failure).getMessage());
      err.println("solvekit-spark: " + message.lines().findFirst().orElse(""));
      return isUsersFault(failure) ? 2 : 1;
    }
  }

  /** Spark's classes for these differ from version to version, and its codes do not. */
  private static boolean isUsersFault(Exception failure) {
    return Throwables.getCausalChain(failure).stream()
        .anyMatch(cause -> cause instanceof IllegalArgumentException
            || cause instanceof CommandLine.ParameterException
            || cause instanceof AnalysisException
            || cause.getClass().getSimpleName().equals("TextParsingException")
            || String.valueOf(cause.getMessage()).contains("[MALFORMED_"));
  }

  private int merge() throws IOException {
    SparkGroups job = SparkGroups.withScratch(scratch);
    if (taskMegabytes != null) {
      checkArgument(taskMegabytes > 0, "--task-memory must be 1 or more, not %s", taskMegabytes);
      job = job.taskMemory((long) taskMegabytes << 20);
    }
    SparkSession spark = SparkSession.builder().getOrCreate();
    checkOutput(spark.sparkContext().hadoopConfiguration());
    try (SparkGroups.Result groups = job.compute(readPairs(spark), "first", "second")) {
      write(groups.rows());
      return groups.rounds();
    }
  }

  /** Refuses before the work, and whenever replacing the output would delete input or scratch. */
  private void checkOutput(Configuration hadoop) throws IOException {
    Path target = qualified(output, hadoop);
    checkArgument(
        overwrite || !target.getFileSystem(hadoop).exists(target),
        "%s exists; say --overwrite to replace it",
        output);
    List<String> needed = new ArrayList<>(inputs);
    needed.add(scratch);
    for (String path : needed) {
      for (Path around = qualified(path, hadoop); around != null; around = around.getParent()) {
        checkArgument(!around.equals(target), "%s lies in the output %s", path, output);
      }
    }
  }

  private static Path qualified(String name, Configuration hadoop) throws IOException {
    Path path = new Path(name);
    return path.getFileSystem(hadoop).makeQualified(path);
  }

  private Dataset<Row> readPairs(SparkSession spark) {
    String[] paths = inputs.toArray(String[]::new);
    Dataset<Row> table =
        from == Format.CSV ? csv.read(spark, paths) : spark.read().parquet(paths);
    List<String> all = Arrays.asList(table.columns());
    checkArgument(
        columns.isEmpty() ? all.size() == 2 : columns.size() == 2,
        "choose the two columns with names by --columns A,B from %s%s",
        all,
        all.size() == 1 ? ", or name the --separator" : "");
    List<String> chosen = columns.isEmpty()
        ? all
        : columns.stream().map(choice -> resolve(choice, all)).toList();
    NameColumns.in(table, chosen.get(0), chosen.get(1));
    return table.select(nameIn(chosen.get(0)).as("first"), nameIn(chosen.get(1)).as("second"));
  }

  private static String resolve(String choice, List<String> all) {
    int number = choice.matches("\\d{1,9}") ? Integer.parseInt(choice) : 0;
    return number >= 1 && number <= all.size() ? all.get(number - 1) : choice;
  }

  private Column nameIn(String column) {
    return from == Format.CSV ? csv.nameIn(NameColumns.named(column)) : NameColumns.named(column);
  }

  private void write(Dataset<Row> groups) {
    DataFrameWriter<Row> writer =
        groups.write().mode(overwrite ? SaveMode.Overwrite : SaveMode.ErrorIfExists);
    if ((to == null ? from : to) == Format.PARQUET) {
      writer.parquet(output);
      return;
    }
    writer
        .option("header", true)
        .option("escape", "\"")
        .option("ignoreLeadingWhiteSpace", false)
        .option("ignoreTrailingWhiteSpace", false)
        .csv(output);
  }
}
