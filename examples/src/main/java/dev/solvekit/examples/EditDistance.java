package dev.solvekit.examples;

import dev.solvekit.core.Cell;
import dev.solvekit.core.Offset;
import dev.solvekit.dp.GridDp;
import java.util.List;

/** The fewest letters to delete, insert or replace to turn one word into another. */
public final class EditDistance {
  private EditDistance() {}

  /** Cell (i, j) is the distance between the first i letters of a and the first j of b. */
  static long between(String a, String b) {
    return GridDp.over(a.length() + 1, b.length() + 1)
        .steps(List.of(Offset.of(-1, 0), Offset.of(0, -1), Offset.of(-1, -1)))
        .longs(at -> {
          if (at.row() == 0 || at.column() == 0) {
            return (long) at.row() + at.column();
          }
          int replace = a.charAt(at.row() - 1) == b.charAt(at.column() - 1) ? 0 : 1;
          return Math.min(Math.min(at.after(0), at.after(1)) + 1, at.after(2) + replace);
        })
        .get(Cell.of(a.length(), b.length()));
  }

  public static void main(String[] arguments) {
    System.out.println("kitten to sitting: " + between("kitten", "sitting"));
    System.out.println("intention to execution: " + between("intention", "execution"));
  }
}
