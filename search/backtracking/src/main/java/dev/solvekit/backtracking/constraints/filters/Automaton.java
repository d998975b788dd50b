package dev.solvekit.backtracking.constraints.filters;

import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;

/** It starts in state 0. A {@code next} state that is not below {@code states} rejects. */
public record Automaton(int states, IntBinaryOperator next, IntPredicate accepts) {}
