/**
 * What every table shares, whether its states are cells or named numbers: {@link DepthFirst}, the
 * order of a memoized table, and {@link LazyTable}, which holds a query to its budget.
 */
@NullMarked
package dev.solvekit.dp.order;

import org.jspecify.annotations.NullMarked;
