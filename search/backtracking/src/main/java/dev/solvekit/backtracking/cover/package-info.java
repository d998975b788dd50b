/**
 * Exact cover as a tree of choices. It knows one exported type, {@code Backtrackable}.
 *
 * <dl>
 *   <dt>entry
 *   <dd>One item of one option.
 *   <dt>open
 *   <dd>Said of an item until the chosen options have used it up.
 *   <dt>live
 *   <dd>Said of an option while it can still be chosen.
 *   <dt>need, room
 *   <dd>How many more times a primary item must be covered, and may be.
 * </dl>
 *
 * <p>Every {@link Representation} walks the same tree: it takes each option that is forced, then
 * branches on the first item with the fewest ways to go on. No step depends on where the search has
 * been before, so another thread reaches the same state by the same choices.
 *
 * <p>Read {@link CoverMatrix}, then {@link SparseCover} on its {@link SparseItemSets}, which works
 * at any size. {@link BitsetCover} and {@link SingleWordCover} are the fast paths for small dense
 * problems. With multiplicities, read {@link MultiCoverMatrix} and {@link MultiCover}.
 */
@NullMarked
package dev.solvekit.backtracking.cover;

import org.jspecify.annotations.NullMarked;
