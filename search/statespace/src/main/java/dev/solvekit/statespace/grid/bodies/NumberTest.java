package dev.solvekit.statespace.grid.bodies;

import dev.solvekit.statespace.graph.Goal;
import dev.solvekit.statespace.graph.States;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** The test that some bodies, or the board, carry one number. It reads packed states. */
public final class NumberTest implements Goal {
  private final AnchorBits[] fields;
  private final int[] numbers;
  private final int sunkAnchor;

  private NumberTest(AnchorBits[] fields, int[] numbers, int sunkAnchor) {
    this.fields = fields;
    this.numbers = numbers;
    this.sunkAnchor = sunkAnchor;
  }

  /**
   * Returns the test that each body is on the board, with the number that is given for its slot.
   */
  public static NumberTest ofBodies(
      CompiledPuzzle puzzle, int[] slots, IntUnaryOperator numberOfSlot) {
    int[] numbers = Arrays.stream(slots)
        .filter(slot -> !puzzle.bodies[slot].dropped())
        .map(numberOfSlot)
        .toArray();
    return new NumberTest(puzzle.fieldsOf(slots), numbers, puzzle.sunkAnchor);
  }

  public static NumberTest ofBoard(CompiledPuzzle puzzle, int slot, int number) {
    return new NumberTest(
        new AnchorBits[] {puzzle.packing.fields[slot]}, new int[] {number}, puzzle.sunkAnchor);
  }

  @Override
  public boolean isMetBy(States states, int index) {
    return estimate(states, index) == 0;
  }

  /** Returns how many of the numbers are wrong. */
  @Override
  public long estimate(States states, int index) {
    int wrong = 0;
    for (int i = 0; i < fields.length; i++) {
      long packed = states.word(index, fields[i].word);
      wrong += fields[i].read(packed) == sunkAnchor || fields[i].readNumber(packed) != numbers[i]
          ? 1
          : 0;
    }
    return wrong;
  }
}
