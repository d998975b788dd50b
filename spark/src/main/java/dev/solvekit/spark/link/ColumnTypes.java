package dev.solvekit.spark.link;

import static com.google.common.base.Preconditions.checkArgument;
import static org.apache.spark.sql.functions.col;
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
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;

/** The types of column that hold names, which are strings and integers, and those of numbers. */
public final class ColumnTypes {
  private static final Set<DataType> INTEGERS =
      Set.of(DataTypes.ByteType, DataTypes.ShortType, DataTypes.IntegerType, LongType);

  private ColumnTypes() {}

  /** Returns the column of exactly this name, which may have dots in it. */
  public static Column named(String name) {
    return col("`" + name.replace("`", "``") + "`");
  }

  public static void checkHoldsNames(StructField field) {
    DataType type = field.dataType();
    checkArgument(
        type instanceof StringType
            || INTEGERS.contains(type)
            || (type instanceof DecimalType decimal && decimal.scale() == 0),
        "column '%s' must hold strings or integers, not %s",
        field.name(),
        type.simpleString());
  }

  /** Returns a column of numbers as doubles. */
  public static Column numbersIn(StructField field) {
    DataType type = field.dataType();
    checkArgument(
        type instanceof NumericType,
        "column '%s' must hold numbers, not %s",
        field.name(),
        type.simpleString());
    // The float 0.9 is less than the double 0.9, but its text is the same.
    Column column = named(field.name());
    return (type.equals(DataTypes.FloatType) ? column.cast(DataTypes.StringType) : column)
        .cast(DataTypes.DoubleType);
  }

  /** Returns the type that holds the names of all these types: theirs, or long, or else string. */
  public static DataType common(List<DataType> types) {
    DataType first = types.get(0);
    if (!(first instanceof StringType) && types.stream().allMatch(first::equals)) {
      return first;
    }
    return INTEGERS.containsAll(types) ? LongType : DataTypes.StringType;
  }

  /**
   * Returns the rows of tables of one width, in columns of the given names. Left to itself, Spark 4
   * would join a column of strings and one of integers as integers.
   */
  public static Dataset<Row> union(List<Dataset<Row>> tables, List<String> names) {
    Column[] casts = new Column[names.size()];
    Arrays.setAll(
        casts,
        index -> col(names.get(index))
            .cast(common(tables.stream()
                .map(table -> table.schema().fields()[index].dataType())
                .toList())));
    return tables.stream()
        .map(table -> table.toDF(names.toArray(String[]::new)).select(casts))
        .reduce(Dataset::union)
        .orElseThrow();
  }
}
