package dev.solvekit.statespace.grid.board;

import dev.solvekit.core.Direction;
import java.util.List;

/** A direction as its ordinal, which is called a way, and a set of ways as one bit for each. */
public final class DirectionBits {
  public static final int UP = of(Direction.UP);
  public static final int DOWN = of(Direction.DOWN);
  public static final int LEFT = of(Direction.LEFT);
  public static final int RIGHT = of(Direction.RIGHT);
  public static final int COUNT = 4;

  public static final int VERTICAL = (1 << UP) | (1 << DOWN);
  public static final int HORIZONTAL = (1 << LEFT) | (1 << RIGHT);
  public static final int ALL = VERTICAL | HORIZONTAL;

  private static final List<Direction> DIRECTIONS = List.of(Direction.values());

  private DirectionBits() {}

  @SuppressWarnings("EnumOrdinal")
  public static int of(Direction direction) {
    return direction.ordinal();
  }

  public static Direction direction(int way) {
    return DIRECTIONS.get(way);
  }

  public static boolean has(int ways, int way) {
    return (ways & (1 << way)) != 0;
  }
}
