/**
 * The workings of a {@link dev.solvekit.dp.GridDp}, in the words of {@link dev.solvekit.dp}. Read
 * in this order:
 *
 * <ol>
 *   <li>{@link GridRules} is what the user has said, and {@link StepOffsets} lays its steps on the
 *       grid.
 *   <li>{@link GridCursor} stands on one state, and holds the memo of all.
 *   <li>{@link GridLoop} asks the rules about the state's steps, depth first or along a line.
 *   <li>An {@link Evaluator} then works out its value: {@link BoundedCounts}, {@link ExactCounts},
 *       {@link BestCosts}, or one of the {@link Recurrences}.
 *   <li>{@link PathMemo} is the {@link GridTable} that ties these together. It leaves a query to
 *       {@link GridSweep} where the steps allow.
 *   <li>{@link WalkCounts} is the table of walks of a fixed length, which may revisit cells.
 *   <li>{@link OrthogonalCounts} and its {@link CountingLoop} are a fast path for the commonest
 *       count.
 * </ol>
 */
@NullMarked
package dev.solvekit.dp.grid;

import org.jspecify.annotations.NullMarked;
