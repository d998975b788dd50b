/**
 * The {@code groups} command, a shell over {@link dev.solvekit.unionfind.RecordLinker}.
 *
 * <p>Reading order:
 *
 * <ol>
 *   <li>{@link GroupsCommand} has the steps of a run, and {@link LinkingOptions} the rules.
 *   <li>{@link dev.solvekit.cli.groups.read} turns files into rows of names; its glossary holds
 *       here too.
 *   <li>{@link BatchPipeline} hands the rows to the linker, on a second thread.
 *   <li>{@link GroupWriter} prints the groups, and {@link Explanations} the hubs and chains.
 * </ol>
 */
@NullMarked
package dev.solvekit.cli.groups;

import org.jspecify.annotations.NullMarked;
