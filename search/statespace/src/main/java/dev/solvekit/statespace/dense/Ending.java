package dev.solvekit.statespace.dense;

/** How a search ended, if its budget did not stop it. */
public enum Ending {
  FOUND,

  /** Every state that can be reached was expanded. */
  EXHAUSTED,

  /** No goal was found, and the cap cut some move off. */
  CAPPED
}
