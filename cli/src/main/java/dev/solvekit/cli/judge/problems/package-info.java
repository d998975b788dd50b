/**
 * The eight contest problems. {@link Problem} lists them. Each has a {@link Framing}, which reads
 * and generates the judge's input and calls the library, and an {@link Answer}, which prints,
 * explains, draws and checks the result. {@link GerrymanderingFraming} is the shortest to read.
 */
@NullMarked
package dev.solvekit.cli.judge.problems;

import org.jspecify.annotations.NullMarked;
