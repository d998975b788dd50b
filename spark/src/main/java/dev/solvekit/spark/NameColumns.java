package dev.solvekit.spark;

import static com.google.common.base.Preconditions.checkArgument;
import static org.apache.spark.sql.functions.coalesce;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.length;
import static org.apache.spark.sql.functions.when;
import static org.apache.spark.sql.types.DataTypes.BinaryType;
import static org.apache.spark.sql.types.DataTypes.LongType;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;

/**
 * The caller's two columns, on their way to UTF-8 and back. Bytes compare exactly whatever a
 * column's collation, and an integer is the name that a CSV file would have for it.
 */
record NameColumns(StructField first, StructField second) {
  private static final Set<DataType> INTEGERS =
      Set.of(DataTypes.ByteType, DataTypes.ShortType, DataTypes.IntegerType, LongType);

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
    DataType type = matches.get(0).dataType();
    checkArgument(
        type instanceof StringType
            || INTEGERS.contains(type)
            || (type instanceof DecimalType decimal && decimal.scale() == 0),
        "column '%s' must hold strings or integers, not %s",
        name,
        type.simpleString());
    return matches.get(0);
  }

  /** Returns the column of exactly this name, which may have dots in it. */
  static Column named(String name) {
    return col("`" + name.replace("`", "``") + "`");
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
    Column bytes = named(field.name()).cast(DataTypes.StringType).cast(BinaryType);
    return when(length(bytes).gt(0), bytes);
  }

  /** Returns {@code name, group, size} with names of the type that holds both columns. */
  Dataset<Row> decode(Dataset<Row> groups) {
    return groups.select(decode("name"), decode("group"), col("size"));
  }

  private Column decode(String column) {
    return col(column).cast(DataTypes.StringType).cast(commonType()).as(column);
  }

  private DataType commonType() {
    if (first.dataType().equals(second.dataType()) && !(first.dataType() instanceof StringType)) {
      return first.dataType();
    }
    return INTEGERS.contains(first.dataType()) && INTEGERS.contains(second.dataType())
        ? LongType
        : DataTypes.StringType;
  }
}
