/** Everyday problems, each solved in a few lines on the exported API. Recipes share no code. */
@NullMarked
package dev.solvekit.examples.recipes;

import org.jspecify.annotations.NullMarked;
