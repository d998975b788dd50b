package dev.solvekit.statespace.grid;

import dev.solvekit.core.Direction;
import java.util.List;

/** Directions as ordinals, and sets of them as bits. */
final class Ways {
  static final int UP = of(Direction.UP);
  static final int DOWN = of(Direction.DOWN);
  static final int LEFT = of(Direction.LEFT);
  static final int RIGHT = of(Direction.RIGHT);
  static final int COUNT = 4;

  static final int VERTICAL = (1 << UP) | (1 << DOWN);
  static final int HORIZONTAL = (1 << LEFT) | (1 << RIGHT);
  static final int ALL = VERTICAL | HORIZONTAL;

  private static final List<Direction> DIRECTIONS = List.of(Direction.values());

  private Ways() {}

  @SuppressWarnings("EnumOrdinal")
  static int of(Direction direction) {
    return direction.ordinal();
  }

  static Direction direction(int way) {
    return DIRECTIONS.get(way);
  }

  static boolean has(int ways, int way) {
    return (ways & (1 << way)) != 0;
  }
}
