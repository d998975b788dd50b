/** Problems stated in the words of regions and boxes. */
@NullMarked
package dev.solvekit.geometry.problems;

import org.jspecify.annotations.NullMarked;
