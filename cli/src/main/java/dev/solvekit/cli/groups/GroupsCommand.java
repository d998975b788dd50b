package dev.solvekit.cli.groups;

import picocli.CommandLine.Command;

/** The {@code groups} command. */
@Command(name = "groups")
public final class GroupsCommand {}
