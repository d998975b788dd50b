package dev.solvekit.unionfind.saved;

/** What a saved stream holds. */
public enum Contents {
  NAMES(1, "StringDisjointSets"),
  LONGS(2, "LongDisjointSets");

  /** The number that stands for it in the header. */
  final int code;

  final String className;

  Contents(int code, String className) {
    this.code = code;
    this.className = className;
  }
}
