/**
 * Everything that lists, replaces or deletes files. Not API.
 *
 * <p>{@link InputFiles} turns the job's arguments into files. {@link OutputFolder} refuses an
 * output that holds any of them, and replaces it only by a complete one. {@link Scratch} keeps the
 * working files.
 */
@NullMarked
package dev.solvekit.spark.files;

import org.jspecify.annotations.NullMarked;
