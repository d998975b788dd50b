package dev.solvekit.spark.columns;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.types.DataTypes.LongType;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;

/** The types of column that hold names: strings and integers. */
public final class NameTypes {
  private static final Set<DataType> INTEGERS =
      Set.of(DataTypes.ByteType, DataTypes.ShortType, DataTypes.IntegerType, LongType);

  private NameTypes() {}

  /** Returns the column of exactly this name, which may have dots in it. */
  public static Column named(String name) {
    return col("`" + name.replace("`", "``") + "`");
  }

  /** Returns why {@code field} cannot hold names, if it cannot. */
  public static Optional<String> objectionTo(StructField field) {
    DataType type = field.dataType();
    return type instanceof StringType
            || INTEGERS.contains(type)
            || (type instanceof DecimalType decimal && decimal.scale() == 0)
        ? Optional.empty()
        : Optional.of("column '" + field.name() + "' must hold strings or integers, not "
            + type.simpleString());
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
