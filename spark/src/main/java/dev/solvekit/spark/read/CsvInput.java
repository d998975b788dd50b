package dev.solvekit.spark.read;

import static java.math.RoundingMode.CEILING;

import com.google.common.collect.AbstractIterator;
import com.google.common.math.LongMath;
import dev.solvekit.spark.files.InputFile;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.io.compress.SplittableCompressionCodec;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.network.util.JavaUtils;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.SerializableConfiguration;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;

/** Reads CSV files in one pass, cut into splits that tasks read side by side. */
final class CsvInput {
  /** Less than this is not worth a task of its own. */
  private static final long LEAST_SPLIT_BYTES = 4 << 20;

  private record Split(CsvLayout layout, long start, long length) implements Serializable {}

  private CsvInput() {}

  /** Adds a table for the records among the files, and one for the earlier output. */
  static void read(CsvOptions options, List<InputFile> files, boolean mayBeRecords, Tables tables) {
    List<CsvLayout> layouts = FileTasks.lookAtEach(
        tables.spark, files, (file, hadoop) -> CsvLayout.of(file, options, mayBeRecords, hadoop));
    for (boolean isEarlierOutput : List.of(false, true)) {
      List<CsvLayout> alike = layouts.stream()
          .filter(layout -> layout.isEarlierOutput() == isEarlierOutput)
          .toList();
      if (!alike.isEmpty()) {
        tables.add(table(tables.spark, alike, tables.doubts), isEarlierOutput);
      }
    }
  }

  private static Dataset<Row> table(
      SparkSession spark, List<CsvLayout> layouts, DoubtfulNames doubts) {
    JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
    SerializableConfiguration hadoop = FileTasks.configurationOf(spark);
    long bytes = layouts.stream().mapToLong(layout -> layout.file().length()).sum();
    long taskBytes = Math.min(
        JavaUtils.byteStringAsBytes(spark.conf().get("spark.sql.files.maxPartitionBytes")),
        Math.max(LEAST_SPLIT_BYTES, bytes / context.defaultParallelism() + 1));
    List<Split> splits = splits(layouts, taskBytes, new CompressionCodecFactory(hadoop.value()));
    int tasks = (int) Math.min(splits.size(), LongMath.divide(bytes, taskBytes, CEILING));
    JavaRDD<Row> rows = context
        .parallelize(splits, tasks)
        .flatMap(split -> new SplitRows(split, doubts, hadoop.value()));
    StructType schema = new StructType();
    Columns columns = layouts.get(0).options().columns();
    for (int i = 0; i < columns.choices().size(); i++) {
      schema = schema.add(
          "c" + i, i < columns.names().size() ? DataTypes.StringType : DataTypes.DoubleType);
    }
    return spark.createDataFrame(rows, schema);
  }

  private static List<Split> splits(
      List<CsvLayout> layouts, long taskBytes, CompressionCodecFactory codecs) {
    List<Split> splits = new ArrayList<>();
    for (CsvLayout layout : layouts) {
      CompressionCodec codec = codecs.getCodec(layout.file().path());
      boolean canBeCut = !layout.options().isMultiline()
          && (codec == null || codec instanceof SplittableCompressionCodec);
      long length = layout.file().length();
      long step = canBeCut ? taskBytes : length;
      for (long start = 0; start < length; start += step) {
        splits.add(new Split(layout, start, Math.min(step, length - start)));
      }
    }
    return splits;
  }

  /** The chosen columns of one split. */
  private static final class SplitRows extends AbstractIterator<Row> {
    private final CsvLayout layout;
    private final DoubtfulNames doubts;
    private final CsvRows rows;

    SplitRows(Split split, DoubtfulNames doubts, Configuration hadoop) throws IOException {
      this.doubts = doubts;
      layout = split.layout();
      rows = new CsvRows(
          new SplitText(layout.file(), split.start(), split.length(), hadoop), layout.options());
      // For a task that fails, here or in what takes the rows.
      TaskContext.get().addTaskCompletionListener((TaskCompletionListener) task -> close());
      if (split.start() == 0 && layout.options().hasHeader()) {
        rows.next();
      }
    }

    @Override
    protected @Nullable Row computeNext() {
      if (rows.next()) {
        return RowFactory.create(layout.read(rows, doubts));
      }
      close();
      return endOfData();
    }

    private void close() {
      try {
        rows.close();
      } catch (IOException fault) {
        throw new UncheckedIOException(fault);
      }
    }
  }
}
