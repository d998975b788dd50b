package dev.solvekit.spark.read;

import dev.solvekit.spark.files.InputFile;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.util.SerializableConfiguration;

/** Looks at the head of each file on the executors, since there may be very many. */
final class FileTasks {
  /** Returns what a file's head says, or nothing if the file has no rows. */
  interface Look<T> extends Serializable {
    Optional<T> at(InputFile file, Configuration hadoop) throws IOException;
  }

  private FileTasks() {}

  /** Returns what {@code look} finds, in the order of the files. */
  static <T> List<T> lookAtEach(SparkSession spark, List<InputFile> files, Look<T> look) {
    if (files.isEmpty()) {
      return List.of();
    }
    JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
    SerializableConfiguration hadoop = configurationOf(spark);
    return context
        .parallelize(new ArrayList<>(files), Math.min(files.size(), context.defaultParallelism()))
        .flatMap(file -> look.at(file, hadoop.value()).stream().iterator())
        .collect();
  }

  static SerializableConfiguration configurationOf(SparkSession spark) {
    return new SerializableConfiguration(spark.sparkContext().hadoopConfiguration());
  }
}
