package dev.solvekit.cli.sudoku;

import picocli.CommandLine.Command;

/** The {@code sudoku} command, which only groups others. */
@Command(
    name = "sudoku",
    description = "Solve, count, grade, rate and generate Sudoku puzzles, or give a hint.",
    footer = {
      "  solvekit sudoku solve puzzles.txt",
      "  solvekit sudoku generate --difficulty hard | solvekit sudoku hint"
    },
    subcommands = {
      SolveCommand.class,
      CountCommand.class,
      HintCommand.class,
      GradeCommand.class,
      RateCommand.class,
      GenerateCommand.class
    })
public final class SudokuCommand {}
