package dev.solvekit.cli.sudoku;

import picocli.CommandLine.Command;

/** The {@code sudoku} command. */
@Command(name = "sudoku")
public final class SudokuCommand {}
