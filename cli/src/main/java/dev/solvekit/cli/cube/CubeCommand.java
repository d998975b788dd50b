package dev.solvekit.cli.cube;

import picocli.CommandLine.Command;

/** The {@code cube} command. */
@Command(name = "cube")
public final class CubeCommand {}
