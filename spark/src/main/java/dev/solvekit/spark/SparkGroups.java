package dev.solvekit.spark;

import static com.google.common.base.Preconditions.checkArgument;

import dev.solvekit.spark.contraction.Contraction;
import dev.solvekit.spark.files.Scratch;
import java.io.UncheckedIOException;
import java.util.OptionalLong;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/**
 * Merges pairs of names into groups on Spark, with the labels of the command {@code solvekit
 * groups}.
 *
 * <pre>{@code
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
 * <p>The input is read once, so it need not be cached. If it fits one task once each partition is
 * contracted, nothing is shuffled. Otherwise it takes rounds, logarithmically many, that each
 * shuffle what is left a few times. The driver holds nothing but counts.
 *
 * <p>Immutable and thread-safe. It needs a classic session, not Spark Connect.
 */
public final class SparkGroups {
  /** How many tasks are taken to share an executor whose cores the configuration leaves open. */
  private static final int ASSUMED_CORES = 8;

  private final String scratchDirectory;
  private final OptionalLong taskMemory;

  private SparkGroups(String scratchDirectory, OptionalLong taskMemory) {
    this.scratchDirectory = scratchDirectory;
    this.taskMemory = taskMemory;
  }

  /**
   * Returns a job that keeps its working files in a new folder inside {@code directory}, which the
   * driver and all executors must share. Only that folder is ever deleted.
   */
  public static SparkGroups withScratch(String directory) {
    checkArgument(!directory.isBlank(), "the scratch directory has no name");
    return new SparkGroups(directory, OptionalLong.empty());
  }

  /**
   * Returns this job with a limit on the heap that one task's disjoint sets may take. More means
   * fewer rounds. The default is a third of an executor's heap, shared among its cores.
   */
  public SparkGroups taskMemory(long bytes) {
    checkArgument(bytes > 0, "the task memory must be positive, not %s", bytes);
    return new SparkGroups(scratchDirectory, OptionalLong.of(bytes));
  }

  /**
   * Runs the job on two columns of {@code pairs}. If it fails, its working files are deleted.
   *
   * @throws IllegalArgumentException if a column is missing, or holds neither strings nor integers
   */
  public Result compute(Dataset<Row> pairs, String firstColumn, String secondColumn) {
    NameColumns columns = NameColumns.in(pairs, firstColumn, secondColumn);
    Scratch scratch = new Scratch(pairs.sparkSession(), scratchDirectory);
    Contraction contraction = new Contraction(
        scratch,
        taskMemory.orElseGet(() -> defaultTaskMemory(pairs.sparkSession().sparkContext())));
    try {
      Dataset<Row> groups = contraction.groupsOf(columns.encode(pairs));
      return new Result(columns.decode(groups), contraction.rounds(), scratch);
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
    private final Dataset<Row> rows;
    private final int rounds;
    private final Scratch scratch;

    private Result(Dataset<Row> rows, int rounds, Scratch scratch) {
      this.rows = rows;
      this.rounds = rounds;
      this.scratch = scratch;
    }

    /**
     * Returns {@code name, group, size}, a row for each name in no set order. Names and groups have
     * the columns' type; for two different types, {@code long} or else string. Each action on the
     * rows takes the job's last step anew.
     */
    public Dataset<Row> rows() {
      return rows;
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
