/**
 * The techniques that people solve Sudoku with, on any layout. Nothing here guesses.
 *
 * <p>Reading order: {@link Marks} is a grid with its candidates. A {@link Finder} looks in it for
 * one technique's pattern, and reports a {@link Finding}; {@link NakedSubset} is a short example. A
 * {@link Ladder} takes the easiest step again and again, which gives the rating. {@link Basics} is
 * the short ladder behind grades and hints. Long chains are read from {@link LinkGraph} through
 * {@link Implications} to {@link AlternatingChain} and {@link ForcingChains}.
 *
 * <p>The techniques and their names are those of the players' forums. The ratings are on the scale
 * of Nicolas Juillerat's Sudoku Explainer, as Sukaku Explainer extends it.
 *
 * <dl>
 *   <dt>place
 *   <dd>A cell's number within a unit.
 *   <dt>line
 *   <dd>A row or a column. Any other unit counts as a box.
 *   <dt>to see
 *   <dd>To share a unit with.
 *   <dt>strong link
 *   <dd>Two candidates of which at least one is true.
 *   <dt>weak link
 *   <dd>Two candidates of which at most one is true.
 *   <dt>tenths
 *   <dd>A rating times ten.
 * </dl>
 */
@NullMarked
package dev.solvekit.backtracking.sudoku.logic;

import org.jspecify.annotations.NullMarked;
