package dev.solvekit.cli.cover;

import picocli.CommandLine.Command;

/** The {@code cover} command. */
@Command(name = "cover")
public final class CoverCommand {}
