/**
 * Everything that lists, replaces or deletes files. Not API.
 */
@NullMarked
package dev.solvekit.spark.files;

import org.jspecify.annotations.NullMarked;
