/**
 * The {@code groups} command. A wrong merge cannot be seen in the output, so wherever a file has
 * two readings this code asks instead of guessing.
 *
 * <dl>
 *   <dt>row, field
 *   <dd>A record of the file and its parts, as bytes: see {@link RowReader}. A quoted field can
 *       span lines. A field that is not empty once trimmed is <i>filled</i>.
 *   <dt>sample
 *   <dd>The first rows as text, under one {@link Separator}. All detection works on samples.
 *   <dt>layout
 *   <dd>What detection finds: the separator, the rows to pass over, and the two columns with names.
 * </dl>
 *
 * <p>{@link PairFile} reads a file by its {@link Layout}, {@link NameRules} make names of its
 * fields, {@link Merger} joins them, and {@link GroupWriter} prints the result.
 */
@NullMarked
package dev.solvekit.cli.groups;

import org.jspecify.annotations.NullMarked;
