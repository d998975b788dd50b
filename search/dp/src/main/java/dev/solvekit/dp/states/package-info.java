/**
 * The workings of a {@link dev.solvekit.dp.StateDp}, in the words of {@link dev.solvekit.dp} and
 * these:
 *
 * <dl>
 *   <dt>rank
 *   <dd>A state's place in the order of the sweep, from 0. Without a sweep, every axis ascends.
 *   <dt>row
 *   <dd>The states that differ only on the last axis. Their ranks are consecutive.
 *   <dt>distance
 *   <dd>The rank of the state in hand, less that of one that it names.
 *   <dt>window
 *   <dd>The array in which a sweep keeps the latest ranks. A <i>slot</i> is a place in it.
 *   <dt>reach
 *   <dd>The greatest distance that the window can serve.
 * </dl>
 *
 * <p>Read in this order:
 *
 * <ol>
 *   <li>{@link StateProblem} is what the user has said, and {@link StateOrder} ranks its states.
 *   <li>{@link StateCursor} holds the window. A {@link StateView} stands on one state of it, and
 *       turns the numbers of another into a slot.
 *   <li>{@link StateReader} is the view of a recurrence that pulls, and {@link PullLoop} calls it.
 *       {@link PushLoop} is both for one that pushes.
 *   <li>{@link SweepLoops} and {@link MemoLoops} deal the states to copies of those loops.
 *   <li>A {@link StateStore} holds the values and picks the states to work out: {@link SweptStore},
 *       {@link MemoStore} or {@link TopologicalStore}.
 *   <li>{@link StateRange} scans a part of a table, and {@link OptionTracer} retraces an optimum.
 * </ol>
 */
@NullMarked
package dev.solvekit.dp.states;

import org.jspecify.annotations.NullMarked;
