/**
 * Reads files of pairs and records. A wrong merge cannot be seen in the output, so wherever a file
 * has two readings this code asks instead of guessing.
 *
 * <dl>
 *   <dt>row, field
 *   <dd>A CSV record and its parts. A quoted field can span lines. A field that is not empty once
 *       trimmed is <i>filled</i>.
 *   <dt>sample
 *   <dd>The first rows as text, under one {@link Separator}. All detection works on samples.
 *   <dt>layout
 *   <dd>What detection finds: the separator, the rows to pass over, and the chosen columns.
 *   <dt>name
 *   <dd>A field once it has its one {@link Spelling} and its prefix. An empty one is missing.
 *   <dt>own output
 *   <dd>A file that the command wrote. It has one layout, whatever the options say.
 * </dl>
 *
 * <p>Reading order:
 *
 * <ol>
 *   <li>{@link RecordFiles} is the way in. {@link RecordFile} opens a file and finds its
 *       {@link TableLayout}, with the help of {@link SeparatorDetector}, {@link HeaderDetector} and
 *       {@link Comments}.
 *   <li>{@link RowReader} has FastCSV split the {@link Lines} into rows, through {@link RowText}.
 *   <li>{@link RecordReader} checks each row, and {@link NameRules} make names of its fields.
 *   <li>{@link Doubts} collects what may be a name or a mishap.
 * </ol>
 */
@NullMarked
package dev.solvekit.cli.groups.read;

import org.jspecify.annotations.NullMarked;
