package dev.solvekit.backtracking.sudoku.logic;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Names things as players do, counting from 1: {@code r2c5=7} is a 7 in row 2, column 5. */
public record Wording(Units units, String symbols) {
  String digit(int digit) {
    return symbols.substring(digit - 1, digit);
  }

  String digits(int mask) {
    return list(Candidates.members(mask).mapToObj(this::digit), "and");
  }

  String cells(int... cells) {
    return Arrays.stream(cells)
        .mapToObj(cell -> "r" + (cell / units.size() + 1) + "c" + (cell % units.size() + 1))
        .collect(joining(" "));
  }

  String candidate(int candidate) {
    return claim(candidate, true);
  }

  String claim(int candidate, boolean isTrue) {
    return cells(Candidates.cell(candidate))
        + (isTrue ? "=" : "<>")
        + digit(Candidates.digit(candidate));
  }

  /** Says what follows along {@code links}, if the first candidate is false. */
  String chain(List<Finding.Link> links) {
    return "if " + claim(links.get(0).from(), false) + " then "
        + links.stream().map(link -> claim(link.to(), link.isStrong())).collect(joining(", "));
  }

  String anyOf(int... candidates) {
    return list(Arrays.stream(candidates).mapToObj(this::candidate), "or");
  }

  String units(int... someUnits) {
    return list(Arrays.stream(someUnits).mapToObj(this::unit), "and");
  }

  /** Says, for example, "5 leaves r1c2 r1c3 and 7 leaves r1c2". */
  String removal(int[] removed) {
    return list(
        Candidates.members(Candidates.digits(removed)).mapToObj(digit -> {
          int[] ofDigit = Arrays.stream(removed)
              .filter(gone -> Candidates.digit(gone) == digit)
              .toArray();
          return digit(digit) + " leaves " + cells(Candidates.cells(ofDigit));
        }),
        "and");
  }

  private String unit(int unit) {
    int size = units.size();
    if (units.isLine(unit)) {
      return (units.isRow(unit) ? "row " : "column ") + (unit % size + 1);
    }
    int[] cells = units.cellsOf(unit);
    boolean isDiagonal = units.hasEveryDigit(unit)
        && Arrays.stream(cells).allMatch(cell -> Math.abs(cell % size - cells[0]) == cell / size);
    return isDiagonal ? "the diagonal from " + cells(cells[0]) : "box " + (unit - 2 * size + 1);
  }

  private static String list(Stream<String> items, String conjunction) {
    List<String> all = items.toList();
    int last = all.size() - 1;
    return last == 0
        ? all.get(0)
        : String.join(", ", all.subList(0, last)) + " " + conjunction + " " + all.get(last);
  }
}
