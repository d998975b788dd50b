/** Which columns can hold names, and how names become bytes and come back. Not API. */
@NullMarked
package dev.solvekit.spark.columns;

import org.jspecify.annotations.NullMarked;
