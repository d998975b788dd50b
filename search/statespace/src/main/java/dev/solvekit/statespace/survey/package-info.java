/**
 * The answers of a {@link dev.solvekit.statespace.Survey}. {@link StoredSurvey} gives them, in the
 * types that its {@link Positions} translate to. The distances come from {@code RetrogradeBfs} in
 * the package {@code graph}.
 */
@NullMarked
package dev.solvekit.statespace.survey;

import org.jspecify.annotations.NullMarked;
