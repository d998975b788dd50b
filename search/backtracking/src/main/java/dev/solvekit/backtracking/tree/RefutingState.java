package dev.solvekit.backtracking.tree;

import dev.solvekit.backtracking.Backtrackable;

/**
 * A state that may refuse a choice which another instance made, once it has proved that no solution
 * lies that way. In any other state, that is a fault which a search on threads reports.
 */
public interface RefutingState<T> extends Backtrackable<T> {}
