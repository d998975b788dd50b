/** Problems that are stated in terms of disjoint sets. */
@NullMarked
package dev.solvekit.unionfind.problems;

import org.jspecify.annotations.NullMarked;
