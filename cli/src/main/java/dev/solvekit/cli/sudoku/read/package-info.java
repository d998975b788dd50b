/**
 * Cuts a file into Sudoku puzzles, in the forms that people save them in.
 *
 * <p>Reading order: {@link PuzzleReader} gathers lines into puzzles. {@link LinesAhead} hands it
 * the lines that have cells, each as a {@link ContentLine}. {@link Prose} tells them from text, and
 * {@link Blanks} reads unusual blanks. {@link SheetRow}, {@link SheetMargins} and
 * {@link GridLabels} deal with spreadsheets, and {@link CsvHeader} with tables of puzzles.
 * {@link Variant} turns a puzzle's text into a grid.
 */
@NullMarked
package dev.solvekit.cli.sudoku.read;

import org.jspecify.annotations.NullMarked;
