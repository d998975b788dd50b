/** Disjoint sets over ints, longs, strings and objects, and the string interner under them. */
module dev.solvekit.unionfind {
  requires transitive com.google.common;
  requires transitive dev.solvekit.core;

  exports dev.solvekit.unionfind;
  exports dev.solvekit.unionfind.problems;
}
