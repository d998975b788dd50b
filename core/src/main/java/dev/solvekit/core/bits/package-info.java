/**
 * Algorithms on a mask, 64 cells at a time. They know a grid only as its words and its width.
 *
 * <dl>
 *   <dt>word
 *   <dd>A {@code long} that holds 64 cells in reading order: the cell with index {@code i} is bit
 *       {@code i % 64} of word {@code i / 64}. A row may start anywhere in a word.
 *   <dt>run
 *   <dd>A longest stretch of a row in which each cell is joined to the one before.
 *   <dt>link
 *   <dd>A bit that says that its cell is joined to the one a fixed distance earlier.
 * </dl>
 *
 * <p>Read {@link Words} first. {@link FloodFill} and {@link RunLabelling} stand alone.
 */
@NullMarked
package dev.solvekit.core.bits;

import org.jspecify.annotations.NullMarked;
