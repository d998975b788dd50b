/**
 * The {@code groups} command. {@link GroupsCommand} has {@link dev.solvekit.cli.groups.read} turn
 * files into names, {@link BatchPipeline} hands them to the library, and {@link GroupWriter} prints
 * the result.
 */
@NullMarked
package dev.solvekit.cli.groups;

import org.jspecify.annotations.NullMarked;
