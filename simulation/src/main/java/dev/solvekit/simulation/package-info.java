/**
 * Runs of a game or an automaton in which each state decides the next. Start at {@link TurnRun}.
 *
 * <dl>
 *   <dt>state
 *   <dd>Everything that the future of the run depends on. Equal states have equal futures.
 *   <dt>turn
 *   <dd>One application of the rules. The start is the state after turn 0.
 *   <dt>cycle
 *   <dd>The states that come round again and again once one has been seen twice.
 *   <dt>cap
 *   <dd>The last turn that may be played.
 * </dl>
 */
@NullMarked
package dev.solvekit.simulation;

import org.jspecify.annotations.NullMarked;
