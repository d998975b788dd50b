/** Problems on a terrain, stated in the words of {@link dev.solvekit.dp}. */
@NullMarked
package dev.solvekit.dp.problems;

import org.jspecify.annotations.NullMarked;
