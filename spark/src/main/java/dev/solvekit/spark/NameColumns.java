package dev.solvekit.spark;

import static com.google.common.base.Preconditions.checkArgument;
import static org.apache.spark.sql.functions.coalesce;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.length;
import static org.apache.spark.sql.functions.when;
import static org.apache.spark.sql.types.DataTypes.BinaryType;

import dev.solvekit.spark.columns.NameTypes;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;

/**
 * The caller's two columns, on their way to UTF-8 and back. Bytes compare exactly whatever a
 * column's collation, and an integer is the name that a CSV file would have for it.
 */
record NameColumns(StructField first, StructField second) {
  static NameColumns in(Dataset<Row> pairs, String first, String second) {
    checkArgument(!first.equals(second), "both columns are '%s'", first);
    return new NameColumns(field(pairs, first), field(pairs, second));
  }

  private static StructField field(Dataset<Row> pairs, String name) {
    List<StructField> matches = Arrays.stream(pairs.schema().fields())
        .filter(field -> field.name().equals(name))
        .toList();
    checkArgument(
        matches.size() == 1,
        "expected one column '%s', found %s among %s",
        name,
        matches.size(),
        Arrays.toString(pairs.columns()));
    NameTypes.objectionTo(matches.get(0)).ifPresent(problem -> {
      throw new IllegalArgumentException(problem);
    });
    return matches.get(0);
  }

  /** Returns the pairs as bytes. A name whose partner is null or empty is paired with itself. */
  Dataset<Row> encode(Dataset<Row> pairs) {
    Column left = bytesOrNull(first);
    Column right = bytesOrNull(second);
    Dataset<Row> names = pairs.select(left.as("left"), right.as("right"));
    return names
        .where(col("left").isNotNull().or(col("right").isNotNull()))
        .select(
            coalesce(col("left"), col("right")).as("first"),
            coalesce(col("right"), col("left")).as("second"));
  }

  private static Column bytesOrNull(StructField field) {
    Column bytes = NameTypes.named(field.name()).cast(DataTypes.StringType).cast(BinaryType);
    return when(length(bytes).gt(0), bytes);
  }

  /** Returns {@code name, group, size} with names of the type that holds both columns. */
  Dataset<Row> decode(Dataset<Row> groups) {
    return groups.select(decode("name"), decode("group"), col("size"));
  }

  private Column decode(String column) {
    DataType type = NameTypes.common(List.of(first.dataType(), second.dataType()));
    return col(column).cast(DataTypes.StringType).cast(type).as(column);
  }
}
