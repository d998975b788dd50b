package dev.solvekit.backtracking.sudoku.generate;

import dev.solvekit.backtracking.sudoku.logic.Basics.Need;
import dev.solvekit.backtracking.sudoku.logic.Units;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntFunction;

/**
 * The kind of puzzle to make.
 *
 * @param orbitOf a cell with its images under the symmetry, ascending
 * @param need the puzzle's grade, if it is to have a certain one
 * @param minimal whether clues go for as long as the solution is unique
 * @param ceiling up to which grade's techniques must follow a puzzle that is not minimal
 * @param test what else a finished puzzle must pass, if anything
 */
public record Wishes(
    Units units,
    IntFunction<List<Integer>> orbitOf,
    Optional<Need> need,
    boolean minimal,
    Need ceiling,
    Optional<BiFunction<byte[], Budget, Outcome<Boolean>>> test) {}
