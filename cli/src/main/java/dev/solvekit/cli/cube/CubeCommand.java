package dev.solvekit.cli.cube;

import picocli.CommandLine.Command;

/** The {@code cube} command. */
@Command(
    name = "cube",
    description = "Turn, solve and scramble twisty cubes.",
    footer = {
      "  echo \"[R, U] M2\" | solvekit cube apply --net",
      "  solvekit cube scramble --count 5 | solvekit cube solve"
    },
    subcommands = {ApplyCommand.class, SolveCommand.class, ScrambleCommand.class})
public final class CubeCommand {}
