package dev.solvekit.spark;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import dev.solvekit.spark.contraction.Contraction;
import dev.solvekit.spark.files.Scratch;
import dev.solvekit.spark.link.LinkRules;
import dev.solvekit.spark.link.Linking;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.OptionalLong;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/**
 * Merges pairs or records of names into groups on Spark, with the labels of the command
 * {@code solvekit groups}.
 *
 * <pre>{@code
 * Dataset<Row> matches = SparkSession.active().read().parquet("hdfs:///matches");
 * try (SparkGroups.Result groups =
 *     SparkGroups.withScratch("hdfs:///tmp").compute(matches, "left_id", "right_id")) {
 *   groups.rows().write().parquet("hdfs:///identities");
 * }
 * }</pre>
 *
 * <p>Names are strings or integers, and are compared exactly. A null or empty name joins nothing,
 * and its partner still counts. A label is the member that is least in UTF-8 byte order; that goes
 * for integers too, so 10 comes before 9.
 *
 * <p>Records of several columns take {@link #spaces}, {@link #minScore}, {@link #ignoring} and
 * {@link #maxDegree}; {@link #startingFrom} and {@link #keepingLabels} carry groups from day to
 * day.
 *
 * <p>The input is read once, so it need not be cached. If it fits one task once each partition is
 * contracted, plain pairs are not shuffled. Otherwise it takes rounds, logarithmically many, that
 * each shuffle what is left a few times. The driver holds only counts, and the hubs if Spark finds
 * them few enough to broadcast.
 *
 * <p>Immutable and thread-safe. It needs a classic session, not Spark Connect.
 */
public final class SparkGroups {
  /** How many tasks are taken to share an executor whose cores the configuration leaves open. */
  private static final int ASSUMED_CORES = 8;

  private final String scratchDirectory;
  private final OptionalLong taskMemory;
  private final LinkRules rules;

  private SparkGroups(String scratchDirectory, OptionalLong taskMemory, LinkRules rules) {
    this.scratchDirectory = scratchDirectory;
    this.taskMemory = taskMemory;
    this.rules = rules;
  }

  /**
   * Returns a job that keeps its working files in a new folder inside {@code directory}, which the
   * driver and all executors must share. Only that folder is ever deleted.
   */
  public static SparkGroups withScratch(String directory) {
    checkArgument(!directory.isBlank(), "the scratch directory has no name");
    return new SparkGroups(directory, OptionalLong.empty(), LinkRules.PLAIN);
  }

  /**
   * Returns this job with a limit on the heap that one task's disjoint sets may take. More means
   * fewer rounds. The default is a third of an executor's heap, shared among its cores.
   */
  public SparkGroups taskMemory(long bytes) {
    checkArgument(bytes > 0, "the task memory must be positive, not %s", bytes);
    return new SparkGroups(scratchDirectory, OptionalLong.of(bytes), rules);
  }

  /**
   * Returns this job with an id space for each column, in their order. Equal text is one name only
   * within a space. The result has the names of the first column's space alone, and labels and
   * sizes go by them; the other spaces only link. By default all columns are one space.
   */
  public SparkGroups spaces(List<String> spaceOfEachColumn) {
    checkArgument(!spaceOfEachColumn.isEmpty(), "there must be a space for each column, not none");
    return with(rules.withSpaces(List.copyOf(spaceOfEachColumn)));
  }

  /**
   * Returns this job in which a record joins nothing unless it has at least {@code score} in a
   * column of numbers. Null and NaN never do. The record's names count either way.
   */
  public SparkGroups minScore(String column, double score) {
    checkArgument(!Double.isNaN(score), "the least score must be a number, not NaN");
    return with(rules.withThreshold(new LinkRules.Threshold(requireNonNull(column), score)));
  }

  /**
   * Returns this job in which these names also join nothing and add to no degree, in any space.
   * Each is a group of its own. An integer is given as its text.
   */
  public SparkGroups ignoring(Iterable<String> names) {
    return with(rules.withIgnored(ImmutableSet.copyOf(Iterables.concat(rules.ignored(), names))));
  }

  /**
   * Returns this job in which a name joins nothing if it stands in joining records with more than
   * {@code degree} different others. Counting them shuffles each two names of a record.
   */
  public SparkGroups maxDegree(int degree) {
    checkArgument(degree >= 0, "the greatest degree must be 0 or more, not %s", degree);
    return with(rules.maxDegree(degree));
  }

  /**
   * Returns this job with the {@link Result#rows} of an earlier one. Each earlier group stays
   * together, but for the names that now join nothing. These rows add to no degree.
   */
  public SparkGroups startingFrom(Dataset<Row> earlierRows) {
    return with(rules.withEarlier(earlierRows));
  }

  /**
   * Returns this job in which a group keeps the label that it has in {@link #startingFrom}'s rows.
   * Where several earlier groups have merged, it is the largest one's, and of equals the least.
   */
  public SparkGroups keepingLabels() {
    return with(rules.keepingLabels());
  }

  private SparkGroups with(LinkRules newRules) {
    return new SparkGroups(scratchDirectory, taskMemory, newRules);
  }

  /**
   * Runs the job on two columns of {@code pairs}. If it fails, its working files are deleted.
   *
   * @throws IllegalArgumentException if a column is missing, or holds neither strings nor integers
   */
  public Result compute(Dataset<Row> pairs, String firstColumn, String secondColumn) {
    checkArgument(!firstColumn.equals(secondColumn), "both columns are '%s'", firstColumn);
    return compute(pairs, List.of(firstColumn, secondColumn));
  }

  /**
   * Runs the job on records, each of which joins its names in all of one or more {@code columns}.
   * If it fails, its working files are deleted.
   *
   * @throws IllegalArgumentException if a column is missing, is given twice or has the wrong type
   */
  public Result compute(Dataset<Row> records, List<String> columns) {
    Scratch scratch = new Scratch(records.sparkSession(), scratchDirectory);
    Contraction contraction = new Contraction(
        scratch,
        taskMemory.orElseGet(() -> defaultTaskMemory(records.sparkSession().sparkContext())));
    try {
      Linking tables = Linking.run(records, columns, rules, contraction, scratch);
      return new Result(tables, contraction.rounds(), scratch);
    } catch (Throwable failure) {
      try {
        scratch.dropAll();
      } catch (UncheckedIOException alsoFailed) {
        failure.addSuppressed(alsoFailed);
      }
      throw failure;
    }
  }

  /** Spark keeps 60% of the heap for its own sorting and caching. */
  private static long defaultTaskMemory(SparkContext context) {
    SparkConf settings = context.getConf();
    long share = context.isLocal()
        ? Runtime.getRuntime().maxMemory() / context.defaultParallelism()
        : (settings.getSizeAsMb("spark.executor.memory", "1g") << 20)
            / settings.getInt("spark.executor.cores", ASSUMED_CORES);
    return share / 3;
  }

  /** The groups, whose rows are read from the working files until this is closed. */
  public static final class Result implements AutoCloseable {
    private final Linking tables;
    private final int rounds;
    private final Scratch scratch;

    private Result(Linking tables, int rounds, Scratch scratch) {
      this.tables = tables;
      this.rounds = rounds;
      this.scratch = scratch;
    }

    /**
     * Returns {@code name, group, size}, a row for each name in no set order. Names and groups have
     * the columns' type; for different types, {@code long} or else string. Each action on the rows
     * takes the job's last step anew.
     */
    public Dataset<Row> rows() {
      return tables.groups();
    }

    /**
     * Returns {@code space, name, degree} for each name that is over {@link #maxDegree}. The name
     * is a string, and the space is empty unless {@link #spaces} were given.
     */
    public Dataset<Row> hubs() {
      return tables.hubs();
    }

    /**
     * Returns {@code old, new}: each earlier label that no group has any more, and the one that
     * took its place. It has no rows without {@link #keepingLabels}.
     */
    public Dataset<Row> goneLabels() {
      return tables.goneLabels();
    }

    /** Returns the number of distributed rounds, which is 0 if one task was enough. */
    public int rounds() {
      return rounds;
    }

    /** Deletes the working files. The rows can no longer be read. */
    @Override
    public void close() {
      scratch.dropAll();
    }
  }
}
