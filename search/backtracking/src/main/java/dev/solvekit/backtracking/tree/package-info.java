/**
 * The engine behind {@code Backtracking}. A {@link DepthFirstWalk} holds the one search loop,
 * {@link SubtreeSplit} shares a tree among threads, and each kind of question has a class that
 * collects its answer.
 */
@NullMarked
package dev.solvekit.backtracking.tree;

import org.jspecify.annotations.NullMarked;
