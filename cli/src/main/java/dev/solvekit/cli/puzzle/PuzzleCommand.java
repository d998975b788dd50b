package dev.solvekit.cli.puzzle;

import picocli.CommandLine.Command;

/** The {@code puzzle} command. */
@Command(name = "puzzle")
public final class PuzzleCommand {}
