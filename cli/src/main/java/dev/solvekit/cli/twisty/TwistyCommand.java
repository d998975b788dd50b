package dev.solvekit.cli.twisty;

import picocli.CommandLine.Command;

/** The {@code twisty} command. */
@Command(
    name = "twisty",
    description = "Count and solve any puzzle whose moves are permutations.",
    footer = {
      "  solvekit twisty depths skewb",
      "  echo \"U L' B r\" | solvekit twisty solve pyraminx"
    },
    subcommands = {OrderCommand.class, DepthsCommand.class, SolveCommand.class})
public final class TwistyCommand {}
