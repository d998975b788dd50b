/**
 * The workings of {@code Constraints}: finite-domain constraint solving as a tree of choices.
 *
 * <dl>
 *   <dt>domain
 *   <dd>The values that a variable can still take. It is <i>fixed</i> once it has one.
 *   <dt>filter
 *   <dd>A constraint at work: it removes values that no solution has. Its variables are its
 *       <i>scope</i>.
 *   <dt>conflict
 *   <dd>A filter finding that no solution is left.
 *   <dt>decision
 *   <dd>{@code x = v}, which is tried first, or its <i>refutation</i> {@code x ≠ v}.
 *   <dt>run
 *   <dd>The search from one restart to the next.
 *   <dt>nogood
 *   <dd>Decisions that an earlier run has explored in full, and that may not all be made again.
 * </dl>
 *
 * <p>Read {@code domains.DomainStore} and {@code domains.PropagationQueue}, then a filter such as
 * {@code filters.AllDifferentFilter}. {@link Network} picks the filters for a {@link Model}, and
 * {@link ConstraintSearch} branches, with {@link ConflictWeights} and {@link Nogoods}.
 */
@NullMarked
package dev.solvekit.backtracking.constraints;

import org.jspecify.annotations.NullMarked;
