package dev.solvekit.examples.recipes;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.CharGrid;
import dev.solvekit.core.Offset;
import dev.solvekit.dp.GridDp;
import java.util.List;
import java.util.stream.IntStream;

/**
 * On a map of open cells '.' and blocked cells '#', a chess knight starts on any open cell and
 * makes exactly {@code moves} moves (0 or more). It may leap over anything and revisit cells, but
 * must land on open cells of the map. Returns how many such walks there are from all starts
 * together, modulo 1,000,000,007.
 */
public final class KnightWalks {
  private KnightWalks() {}

  public static long solve(List<String> map, int moves) {
    BitGrid blocked = CharGrid.copyOf(map).where("#");
    List<Offset> leaps = IntStream.range(0, 25)
        .mapToObj(i -> Offset.of(i / 5 - 2, i % 5 - 2))
        .filter(leap -> Math.abs(leap.rows() * leap.columns()) == 2)
        .toList();
    GridDp knight = GridDp.over(blocked.rows(), blocked.columns()).steps(leaps).without(blocked);
    return knight.walkCountsModulo(moves, 1_000_000_007).sum();
  }
}
