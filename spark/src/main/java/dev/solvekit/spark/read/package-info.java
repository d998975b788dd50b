/**
 * Turns the job's files into tables, with the names that the command {@code solvekit groups} would
 * read. Nothing is detected, and a file that the command might read otherwise is refused. Not API.
 *
 * <dl>
 *   <dt>records
 *   <dd>The user's rows, cut down to the chosen columns.
 *   <dt>earlier output
 *   <dd>A file with just the columns {@code name, group, size}. No reading option applies to it.
 *   <dt>layout
 *   <dd>What a CSV file's first row says about the rest.
 *   <dt>split
 *   <dd>The lines of a file that start within a range of bytes.
 * </dl>
 *
 * <p>Read {@link ReadingOptions}, then {@code ParquetInput} or {@code CsvInput}. CSV goes from
 * {@code SplitText} (bytes to lines) through {@code CsvRows} (fields) and {@code CsvLayout}
 * (columns) to {@code NameRule} (names).
 */
@NullMarked
package dev.solvekit.spark.read;

import org.jspecify.annotations.NullMarked;
