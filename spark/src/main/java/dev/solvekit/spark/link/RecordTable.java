package dev.solvekit.spark.link;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.solvekit.spark.link.ColumnTypes.named;
import static org.apache.spark.sql.functions.coalesce;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.greatest;
import static org.apache.spark.sql.functions.length;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.not;
import static org.apache.spark.sql.functions.when;
import static org.apache.spark.sql.types.DataTypes.BinaryType;
import static org.apache.spark.sql.types.DataTypes.LongType;
import static org.apache.spark.sql.types.DataTypes.StringType;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructField;

/**
 * The caller's records and earlier groups as one table:
 *
 * <pre>
 *                  name0    name1    name2   joins   earlierSize
 * a record         0c17     1ann@    2555    true    null
 * an earlier row   0c17     0c03     null    true    4
 * </pre>
 *
 * <p>Names are UTF-8, or null if they are missing. Bytes compare exactly whatever a column's
 * collation, and an integer is the name that a CSV file would have for it.
 *
 * @param width the number of columns with names, which is at least the two of an earlier row
 * @param memberType the type that holds the members of all columns
 */
record RecordTable(Dataset<Row> rows, int width, Spaces spaces, DataType memberType) {
  static final String JOINS = "joins";
  static final String EARLIER_SIZE = "earlierSize";

  /** Checks the columns. Nothing is read yet. */
  static RecordTable of(Dataset<Row> records, List<String> columns, LinkRules rules) {
    checkArgument(!columns.isEmpty(), "a record needs at least one column");
    checkArgument(
        columns.stream().distinct().count() == columns.size(),
        "a column is given twice in %s",
        columns);
    checkArgument(
        rules.spaces().isEmpty() || rules.spaces().size() == columns.size(),
        "the spaces %s must be one for each of the columns %s",
        rules.spaces(),
        columns);
    Spaces spaces = new Spaces(
        rules.spaces().isEmpty() ? Collections.nCopies(columns.size(), "") : rules.spaces(),
        rules.needsStandIns());
    int width = Math.max(2, columns.size());
    List<DataType> memberTypes = new ArrayList<>();
    List<Column> names = new ArrayList<>();
    for (int i = 0; i < columns.size(); i++) {
      StructField field = field(records, columns.get(i));
      names.add(spaces.tagged(spaces.of(i), bytesOf(field)));
      if (spaces.of(i) == Spaces.MEMBERS) {
        memberTypes.add(field.dataType());
      }
    }
    Dataset<Row> rows = records.select(columnsOf(names, width, joins(records, rules), lit(null)));
    if (rules.earlier().isPresent()) {
      Dataset<Row> earlier = rules.earlier().get();
      List<StructField> fields = List.of(field(earlier, "name"), field(earlier, "group"));
      fields.forEach(field -> memberTypes.add(field.dataType()));
      List<Column> members = fields.stream()
          .map(field -> spaces.tagged(Spaces.MEMBERS, bytesOf(field)))
          .toList();
      Column size = greatest(ColumnTypes.numbersIn(field(earlier, "size")), lit(1));
      rows = rows.union(earlier.select(columnsOf(members, width, lit(true), size)));
    }
    return new RecordTable(rows, width, spaces, ColumnTypes.common(memberTypes));
  }

  private static StructField field(Dataset<Row> table, String name) {
    List<StructField> matches = Arrays.stream(table.schema().fields())
        .filter(field -> field.name().equals(name))
        .toList();
    checkArgument(
        matches.size() == 1,
        "expected one column '%s', found %s among %s",
        name,
        matches.size(),
        Arrays.toString(table.columns()));
    return matches.get(0);
  }

  private static Column bytesOf(StructField field) {
    ColumnTypes.checkHoldsNames(field);
    Column bytes = named(field.name()).cast(StringType).cast(BinaryType);
    return when(length(bytes).gt(0), bytes);
  }

  private static Column joins(Dataset<Row> records, LinkRules rules) {
    return rules
        .threshold()
        .map(threshold -> {
          Column score = ColumnTypes.numbersIn(field(records, threshold.column()));
          // To Spark, NaN is greater than every number.
          return coalesce(score.geq(threshold.minScore()).and(not(score.isNaN())), lit(false));
        })
        .orElse(lit(true));
  }

  private static Column[] columnsOf(List<Column> names, int width, Column joins, Column size) {
    List<Column> all = new ArrayList<>();
    for (int i = 0; i < width; i++) {
      all.add((i < names.size() ? names.get(i) : lit(null).cast(BinaryType)).as("name" + i));
    }
    all.add(joins.as(JOINS));
    all.add(size.cast(LongType).as(EARLIER_SIZE));
    return all.toArray(Column[]::new);
  }

  List<Column> names() {
    return IntStream.range(0, width).mapToObj(i -> col("name" + i)).toList();
  }

  static Column isEarlier() {
    return col(EARLIER_SIZE).isNotNull();
  }

  /** Returns the column that holds an earlier row's label. */
  Column earlierLabel() {
    return names().get(1);
  }

  RecordTable with(Dataset<Row> sameRows) {
    return new RecordTable(sameRows, width, spaces, memberType);
  }

  /** Returns a member as the caller gave it. */
  Column decoded(String column) {
    return spaces.untagged(col(column)).cast(StringType).cast(memberType);
  }
}
