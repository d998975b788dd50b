package dev.solvekit.statespace.grid;

import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.Offset;
import dev.solvekit.statespace.Plain;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A random puzzle, and its rules the slow way. A state is the cells of each body, and none for one
 * that is sunk.
 */
final class PlainPuzzle {
  enum Style {
    STEP,
    SLIDE,
    UNTIL_BLOCKED,
    TILT,
    ROAM,
    LEAP,
    CAPTURE
  }

  private static final List<List<Offset>> SHAPES = List.of(
      List.of(),
      List.of(Offset.of(0, 1)),
      List.of(Offset.of(1, 0)),
      List.of(Offset.of(1, -1), Offset.of(1, 0)),
      List.of(Offset.of(0, 2)));

  final List<Body> bodies = new ArrayList<>();
  final List<Style> styles = new ArrayList<>();
  final List<List<Direction>> directions = new ArrayList<>();
  final Board board;
  final List<Cell> floor;

  /** The last so many bodies are interchangeable. */
  final int alike;

  private final Random random;
  private final Set<Cell> holes = new HashSet<>();
  private final Set<Set<Cell>> fences = new HashSet<>();

  PlainPuzzle(long seed) {
    random = new Random(seed);
    boolean wide = random.nextInt(6) == 0;
    BitGrid walls = BitGrid.generate(
        2 + random.nextInt(3),
        wide ? 33 : 3 + random.nextInt(2),
        (row, column) -> column > 3 || (row > 0 && random.nextInt(8) == 0));
    floor = walls.complement().cells();
    if (random.nextBoolean()) {
      holes.addAll(List.of(anyCell(), anyCell()));
    }
    Board built = Board.of(walls).withHoles(holes);
    for (int left = random.nextInt(3); left > 0; left--) {
      Cell cell = anyCell();
      Direction side = List.of(Direction.values()).get(random.nextInt(4));
      fences.add(Set.of(cell, cell.plus(side)));
      built = built.withFences(side, List.of(cell));
    }
    board = built;
    Style common = random.nextBoolean() ? anyStyle() : null;
    addBodies(1, common);
    addBodies(1, common);
    int before = bodies.size();
    addBodies(2, common);
    alike = bodies.size() - before;
  }

  Cell anyCell() {
    return floor.get(random.nextInt(floor.size()));
  }

  private Style anyStyle() {
    return List.of(Style.values()).get(random.nextInt(Style.values().length));
  }

  private void addBodies(int count, Style common) {
    Style style = common == null ? anyStyle() : common;
    boolean leaps = style == Style.LEAP || style == Style.CAPTURE;
    List<Offset> shape =
        SHAPES.get(leaps || random.nextBoolean() ? 0 : random.nextInt(SHAPES.size()));
    List<Direction> all = List.of(Direction.values());
    List<Direction> allowed = List.of(
            all, all, all, all, all.subList(0, 2), all.subList(2, 4), all.subList(1, 3))
        .get(random.nextInt(7));
    for (int i = 0; i < count; i++) {
      Cell anchor = anyCell();
      List<Cell> cells =
          Stream.concat(Stream.of(anchor), shape.stream().map(anchor::plus)).toList();
      if (fits(cells) && !holes.containsAll(cells) && isClear(cells, start(), -1)) {
        bodies.add(Body.covering(cells));
        styles.add(style);
        directions.add(allowed);
      }
    }
  }

  GridPuzzle puzzle() {
    int apart = bodies.size() - alike;
    GridPuzzle puzzle = GridPuzzle.on(board)
        .with(bodies.subList(0, apart).toArray(new Body[0]))
        .withInterchangeable(bodies.subList(apart, bodies.size()));
    for (int i = 0; i < bodies.size(); i++) {
      Direction[] only = directions.get(i).toArray(new Direction[0]);
      Motion motion = switch (styles.get(i)) {
        case STEP -> Motion.step().only(only);
        case SLIDE -> Motion.slide().only(only);
        case UNTIL_BLOCKED -> Motion.slideUntilBlocked().only(only);
        case TILT -> Motion.tilt().only(only);
        case ROAM -> Motion.roam().only(only);
        case LEAP -> Motion.leap(Leap.XIANGQI_HORSE);
        case CAPTURE -> Motion.leapOrCapture(Leap.XIANGQI_HORSE);
      };
      puzzle = puzzle.movedBy(motion, List.of(bodies.get(i)));
    }
    return puzzle;
  }

  List<List<Cell>> start() {
    return bodies.stream().map(Body::cells).toList();
  }

  Map<Move, List<List<Cell>>> moves(List<List<Cell>> now) {
    Map<Move, List<List<Cell>>> moves = new LinkedHashMap<>();
    for (int i = 0; i < bodies.size(); i++) {
      for (Direction direction : Direction.values()) {
        if (styles.get(i) == Style.TILT && directions.get(i).contains(direction)) {
          moves.put(Move.tilt(direction), tilted(now, direction));
        } else if (!now.get(i).isEmpty()) {
          addMoves(now, i, direction, moves);
        }
      }
    }
    return moves;
  }

  private void addMoves(
      List<List<Cell>> now, int i, Direction direction, Map<Move, List<List<Cell>>> moves) {
    List<Cell> from = now.get(i);
    Function<List<Cell>, List<List<Cell>>> ahead =
        cells -> steps(cells, List.of(direction), now, i);
    List<List<Cell>> line = List.copyOf(Plain.depths(ahead.apply(from), ahead).keySet());
    Collection<List<Cell>> targets = switch (styles.get(i)) {
      case STEP -> ahead.apply(from);
      case SLIDE -> line;
      case ROAM ->
        Plain.depths(List.of(from), at -> steps(at, directions.get(i), now, i)).keySet();
      case LEAP, CAPTURE -> horseLeaps(now, i, direction);
      case UNTIL_BLOCKED, TILT -> List.of();
    };
    for (List<Cell> to : targets) {
      if (!to.equals(from)) {
        moves.put(Move.by(bodies.get(i), to.get(0).minus(from.get(0))), placed(now, i, to));
      }
    }
    if (styles.get(i) == Style.UNTIL_BLOCKED && !line.isEmpty()) {
      moves.put(Move.towards(bodies.get(i), direction), placed(now, i, line.get(line.size() - 1)));
    }
  }

  private List<List<Cell>> steps(
      List<Cell> cells, List<Direction> ways, List<List<Cell>> now, int i) {
    return ways.stream()
        .filter(way -> directions.get(i).contains(way) && boardAllows(cells, way))
        .map(way -> shifted(cells, way))
        .filter(to -> isClear(to, now, i))
        .toList();
  }

  private List<List<Cell>> horseLeaps(List<List<Cell>> now, int i, Direction first) {
    Cell leg = now.get(i).get(0).plus(first);
    if (!floor.contains(leg) || holes.contains(leg) || !isClear(List.of(leg), now, i)) {
      return List.of();
    }
    return Stream.of(Direction.values())
        .filter(side -> side != first && side != first.opposite())
        .map(side -> List.of(leg.plus(first).plus(side)))
        .filter(to -> fits(to) && (styles.get(i) == Style.CAPTURE || isClear(to, now, i)))
        .toList();
  }

  /** Moves the largest set of bodies that can go together, found by trying every set. */
  private List<List<Cell>> tilted(List<List<Cell>> now, Direction way) {
    for (int set = (1 << now.size()) - 1; set > 0; set--) {
      List<List<Cell>> next = new ArrayList<>(now);
      boolean legal = true;
      for (int i = 0; i < now.size(); i++) {
        if ((set >> i & 1) == 1) {
          legal &= styles.get(i) == Style.TILT
              && directions.get(i).contains(way)
              && boardAllows(now.get(i), way);
          next.set(i, shifted(now.get(i), way));
        }
      }
      if (legal && IntStream.range(0, now.size()).allMatch(i -> isClear(next.get(i), next, i))) {
        return tilted(next.stream().map(this::settled).toList(), way);
      }
    }
    return now;
  }

  private List<List<Cell>> placed(List<List<Cell>> now, int mover, List<Cell> to) {
    return IntStream.range(0, now.size())
        .mapToObj(i -> i == mover
            ? settled(to)
            : Collections.disjoint(now.get(i), to) ? now.get(i) : List.<Cell>of())
        .toList();
  }

  private List<Cell> settled(List<Cell> cells) {
    return holes.containsAll(cells) ? List.of() : cells;
  }

  private boolean boardAllows(List<Cell> cells, Direction way) {
    return !holes.containsAll(cells)
        && fits(shifted(cells, way))
        && cells.stream().noneMatch(cell -> fences.contains(Set.of(cell, cell.plus(way))));
  }

  private boolean fits(List<Cell> cells) {
    return floor.containsAll(cells) && fences.stream().noneMatch(cells::containsAll);
  }

  private static boolean isClear(List<Cell> cells, List<List<Cell>> now, int self) {
    return IntStream.range(0, now.size())
        .allMatch(i -> i == self || Collections.disjoint(cells, now.get(i)));
  }

  private static List<Cell> shifted(List<Cell> cells, Direction way) {
    return cells.stream().map(cell -> cell.plus(way)).toList();
  }
}
