package dev.solvekit.spark.read;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static org.apache.spark.sql.functions.not;
import static org.apache.spark.sql.functions.udf;
import static org.apache.spark.sql.functions.when;

import com.google.common.primitives.Doubles;
import dev.solvekit.spark.files.HadoopPaths;
import dev.solvekit.spark.files.InputFile;
import dev.solvekit.spark.link.ColumnTypes;
import java.io.IOException;
import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.util.HadoopInputFile;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;

/**
 * Reads Parquet files, those of each schema on their own. Given all at once, Spark would take one
 * file's schema, and read nulls from the files that lack its columns.
 */
final class ParquetInput {
  /** A file, and a text that it shares with the files that Spark may read as one table. */
  private record Footer(InputFile file, String kind) implements Serializable {}

  private final Columns columns;
  private final NameRule names;
  private final Tables tables;

  /** The names of the chosen columns in the first file of records, which all others must have. */
  private List<String> chosen = List.of();

  ParquetInput(Columns columns, NameRule names, Tables tables) {
    this.columns = columns;
    this.names = names;
    this.tables = tables;
  }

  /** Adds a table for each kind. Unless they {@code mayBeRecords}, all must be earlier output. */
  void read(List<InputFile> files, boolean mayBeRecords) {
    FileTasks.lookAtEach(tables.spark, files, ParquetInput::footerOf).stream()
        .collect(groupingBy(Footer::kind, LinkedHashMap::new, mapping(Footer::file, toList())))
        .values()
        .forEach(alike -> add(open(alike), alike.get(0), mayBeRecords));
  }

  private static Optional<Footer> footerOf(InputFile file, Configuration hadoop)
      throws IOException {
    String kind;
    try (ParquetFileReader reader =
        ParquetFileReader.open(HadoopInputFile.fromPath(file.path(), hadoop))) {
      kind = reader.getFileMetaData().getSchema().toString();
    } catch (RuntimeException notParquet) {
      throw file.error("expected a whole Parquet file: " + notParquet.getMessage());
    }
    for (String folder : file.partitions()) {
      kind += file.base() + "/" + folder.substring(0, folder.indexOf('='));
    }
    return Optional.of(new Footer(file, kind));
  }

  private Dataset<Row> open(List<InputFile> alike) {
    // Spark would read the partition id=007 as the number 7.
    boolean keepTheirSpelling = alike.stream()
        .flatMap(file -> file.partitions().stream())
        .noneMatch(folder -> folder.matches("[^=]*=(0.+|-0.*|%2B.*|\\+.*|\\d+[.eE].*)"));
    tables
        .spark
        .conf()
        .set("spark.sql.sources.partitionColumnTypeInference.enabled", keepTheirSpelling);
    DataFrameReader reader =
        tables.spark.read().option("ignoreCorruptFiles", false).option("ignoreMissingFiles", false);
    if (!alike.get(0).partitions().isEmpty()) {
      reader.option("basePath", alike.get(0).base().toString());
    }
    return reader.parquet(
        alike.stream().map(file -> HadoopPaths.escaped(file.path())).toArray(String[]::new));
  }

  private void add(Dataset<Row> table, InputFile file, boolean mayBeRecords) {
    List<String> all = List.of(table.columns());
    if (all.subList(0, all.size() - file.partitions().size()).equals(Tables.OUTPUT_COLUMNS)) {
      tables.add(
          select(table, file, Tables.OUTPUT_COLUMNS, 2, names.forEarlierOutput(columns)), true);
      return;
    }
    if (!mayBeRecords) {
      throw file.error("expected CSV or an earlier output, found other Parquet");
    }
    if (chosen.isEmpty()) {
      chosen = columns.indexesIn(all, file).stream().map(all::get).toList();
    }
    tables.add(select(table, file, chosen, columns.names().size(), names), false);
  }

  /** Returns {@code nameCount} columns of names, and any after them as numbers. */
  private static Dataset<Row> select(
      Dataset<Row> table, InputFile file, List<String> wanted, int nameCount, NameRule rule) {
    Column[] selected = new Column[wanted.size()];
    for (int i = 0; i < selected.length; i++) {
      int index = Columns.indexOfName(wanted.get(i), List.of(table.columns()), file);
      StructField field = table.schema().fields()[index];
      try {
        selected[i] = i < nameCount ? namesIn(field, rule) : scoresIn(field, rule);
      } catch (IllegalArgumentException wrongType) {
        throw file.error(String.valueOf(wrongType.getMessage()));
      }
    }
    return table.select(selected);
  }

  /** A token such as -1 stands for a missing score of any type. */
  private static Column scoresIn(StructField field, NameRule rule) {
    Column score = ColumnTypes.numbersIn(field);
    Object[] missing =
        rule.nulls().stream().map(Doubles::tryParse).filter(Objects::nonNull).toArray();
    return missing.length == 0 ? score : when(not(score.isin(missing)), score);
  }

  /** Parquet has nulls of its own, so a text stands for one only if it is declared. */
  private static Column namesIn(StructField field, NameRule rule) {
    ColumnTypes.checkHoldsNames(field);
    Column column = ColumnTypes.named(field.name());
    if (rule.nulls().isEmpty()) {
      return column;
    }
    UDF1<String, Boolean> isName = text -> text != null && !rule.isMissing(text);
    return when(udf(isName, DataTypes.BooleanType).apply(column.cast("string")), column);
  }
}
