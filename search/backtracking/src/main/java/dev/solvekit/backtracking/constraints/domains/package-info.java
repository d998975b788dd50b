/** The variables' domains, their trail, and the queue that runs filters when they change. */
@NullMarked
package dev.solvekit.backtracking.constraints.domains;

import org.jspecify.annotations.NullMarked;
