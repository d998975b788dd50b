package dev.solvekit.geometry;

import dev.solvekit.core.Cell;
import dev.solvekit.geometry.Region.Corner;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** A region beside its slow twin: a test of one cell, written from the definition. */
record Shape(Region region, BiPredicate<Integer, Integer> holds) {
  /** No shape here reaches this far from the origin. */
  static final int REACH = 30;

  List<Cell> cells() {
    List<Cell> cells = new ArrayList<>();
    for (int row = -REACH; row <= REACH; row++) {
      for (int column = -REACH; column <= REACH; column++) {
        if (holds.test(row, column)) {
          cells.add(Cell.of(row, column));
        }
      }
    }
    return cells;
  }

  Shape and(Shape other) {
    return new Shape(region.intersection(other.region), holds.and(other.holds));
  }

  static Shape rectangle(Cell at, int rows, int columns) {
    return new Shape(
        Region.rectangle(at, rows, columns),
        (r, c) ->
            r >= at.row() && r < at.row() + rows && c >= at.column() && c < at.column() + columns);
  }

  static Shape tilted(Cell top, int left, int right) {
    return new Shape(Region.tiltedRectangle(top, left, right), (r, c) -> {
      int down = r - top.row();
      int across = c - top.column();
      return Math.abs(across) <= down && down - across <= 2 * left && down + across <= 2 * right;
    });
  }

  static Shape diamond(Cell centre, int radius) {
    return new Shape(
        Region.diamond(centre, radius),
        (r, c) -> Math.abs(r - centre.row()) + Math.abs(c - centre.column()) <= radius);
  }

  static Shape triangle(Cell at, Corner corner, int leg) {
    return new Shape(Region.rightTriangle(at, corner, leg), (r, c) -> {
      int down = corner.name().startsWith("TOP") ? r - at.row() : at.row() - r;
      int across = corner.name().endsWith("LEFT") ? c - at.column() : at.column() - c;
      return down >= 0 && across >= 0 && down + across < leg;
    });
  }

  static Shape slanted(int diagonal, int diagonals, int antidiagonal, int antidiagonals) {
    return new Shape(
        Region.all()
            .withinDiagonals(diagonal, diagonal + diagonals - 1)
            .withinAntidiagonals(antidiagonal, antidiagonal + antidiagonals - 1),
        (r, c) -> r - c >= diagonal
            && r - c < diagonal + diagonals
            && r + c >= antidiagonal
            && r + c < antidiagonal + antidiagonals);
  }

  static Arbitrary<Cell> places() {
    Arbitrary<Integer> place = Arbitraries.integers().between(-3, 9);
    return Combinators.combine(place, place).as(Cell::of);
  }

  /** The named shapes and the intersections of two, on and across the edges of a small grid. */
  static Arbitrary<Shape> any() {
    Arbitrary<Integer> length = Arbitraries.integers().between(0, 9);
    Arbitrary<Shape> named = Arbitraries.oneOf(
        Combinators.combine(places(), length, length).as(Shape::rectangle),
        Combinators.combine(places(), length, length).as(Shape::tilted),
        Combinators.combine(places(), length).as(Shape::diamond),
        Combinators.combine(places(), Arbitraries.of(Corner.class), length).as(Shape::triangle),
        Combinators.combine(places(), length, length)
            .as((at, a, b) -> slanted(at.row() - 5, a, at.column(), b)));
    return Arbitraries.oneOf(named, Combinators.combine(named, named).as(Shape::and));
  }
}
