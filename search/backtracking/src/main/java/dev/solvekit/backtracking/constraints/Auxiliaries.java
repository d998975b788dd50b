package dev.solvekit.backtracking.constraints;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Finds the variables that only name a result, as a distance does for two places. Each is in just
 * one equation, which has terms on both sides, and whose other variables are all in several.
 */
final class Auxiliaries {
  private final BitSet inOne = new BitSet();
  private final BitSet inSeveral = new BitSet();
  private final List<int[]> twoSided = new ArrayList<>();

  void addEquation(int[] scope, int[] weights) {
    for (int variable : scope) {
      (inOne.get(variable) ? inSeveral : inOne).set(variable);
    }
    if (scope.length > 0 && Ints.min(weights) < 0 && Ints.max(weights) > 0) {
      twoSided.add(scope);
    }
  }

  BitSet find() {
    BitSet found = new BitSet();
    for (int[] scope : twoSided) {
      int[] own =
          Arrays.stream(scope).filter(variable -> !inSeveral.get(variable)).toArray();
      if (own.length == 1) {
        found.set(own[0]);
      }
    }
    return found;
  }
}
