package dev.solvekit.spark.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.UUID;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** A folder of our own inside the caller's scratch directory. Nothing outside it is touched. */
public final class Scratch {
  private final SparkSession spark;
  private final Path folder;
  private final IdentityHashMap<Dataset<Row>, Path> saved = new IdentityHashMap<>();
  private int steps;

  public Scratch(SparkSession spark, String directory) {
    this.spark = spark;
    this.folder = new Path(directory, "solvekit-" + UUID.randomUUID());
  }

  /** Computes {@code rows} now, and returns them as read from files, with no lineage. */
  public Dataset<Row> save(Dataset<Row> rows) {
    Path path = new Path(folder, "step-" + steps++);
    rows.write().option("parquet.enable.dictionary", false).parquet(path.toString());
    // Whatever the session tolerates in the caller's files, a lost one here would split groups.
    Dataset<Row> read = spark
        .read()
        .schema(rows.schema())
        .option("ignoreCorruptFiles", false)
        .option("ignoreMissingFiles", false)
        .parquet(HadoopPaths.escaped(path));
    saved.put(read, path);
    return read;
  }

  /** Deletes the files of rows that {@link #save} returned. */
  public void drop(Dataset<Row> rows) {
    delete(Objects.requireNonNull(saved.remove(rows)));
  }

  public void dropAll() {
    delete(folder);
  }

  private void delete(Path path) {
    try {
      FileSystem files = path.getFileSystem(spark.sparkContext().hadoopConfiguration());
      files.delete(path, /* recursive= */ true);
    } catch (IOException fault) {
      throw new UncheckedIOException("cannot delete " + path, fault);
    }
  }
}
