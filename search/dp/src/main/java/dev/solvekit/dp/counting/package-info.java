/**
 * Arithmetic on counts that pass a {@code long}: {@link CountSum} saturates or wraps,
 * {@link Modulus} reduces, and a {@link BigCount}, kept in a {@link BigCountPool}, grows.
 */
@NullMarked
package dev.solvekit.dp.counting;

import org.jspecify.annotations.NullMarked;
