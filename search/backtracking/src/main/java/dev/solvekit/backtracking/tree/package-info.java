/**
 * The engine behind {@code Backtracking}. It knows one exported type, {@code Backtrackable}.
 *
 * <dl>
 *   <dt>walk
 *   <dd>One thread's depth-first traversal, which pauses at each solution.
 *   <dt>subtree
 *   <dd>A thread's share of the tree. Subtrees are numbered in tree order.
 *   <dt>incumbent
 *   <dd>The cheapest solution so far.
 * </dl>
 *
 * <p>Read {@link SearchTree}, then {@link DepthFirstWalk}, which holds the search loop and pays the
 * budget, then {@link SubtreeSplit} for threads. Each question has a class that collects its
 * answer: {@link FirstSolution}, {@link SolutionCount}, {@link BranchAndBound},
 * {@link OrderedEnumeration}, {@link SolutionStream} and {@link SearchBatch}. Our own states can do
 * more than a user's: see {@link SelfWalkingState} and {@link RestartingState}.
 */
@NullMarked
package dev.solvekit.backtracking.tree;

import org.jspecify.annotations.NullMarked;
