package dev.solvekit.examples;

import dev.solvekit.backtracking.Assignment;
import dev.solvekit.backtracking.Constraints;
import dev.solvekit.core.Axis;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Plans a week of 21 shifts for ten people, with 2 or 3 on each shift. Everyone works 5 or 6
 * shifts, rests for two after each, and has at most two nights.
 */
public final class Roster {
  private static final int PEOPLE = 10;
  private static final int SHIFTS = 21;
  private static final int SHIFTS_A_DAY = 3;
  private static final int ON = 1;

  private Roster() {}

  public static void main(String[] arguments) {
    List<List<Axis>> weeks = Stream.generate(() -> Constraints.variables(SHIFTS, 0, ON))
        .limit(PEOPLE)
        .toList();
    Constraints model = Constraints.over(weeks.stream().flatMap(List::stream).toList());
    for (int shift = 0; shift < SHIFTS; shift++) {
      model = model.count(column(weeks, shift), ON, 2, 3);
    }
    for (List<Axis> week : weeks) {
      List<Axis> nights = IntStream.range(0, 7)
          .mapToObj(day -> week.get(SHIFTS_A_DAY * day + 2))
          .toList();
      model = model.count(week, ON, 5, 6).count(nights, ON, 0, 2);
      for (int shift = 0; shift + SHIFTS_A_DAY <= SHIFTS; shift++) {
        model = model.count(week.subList(shift, shift + SHIFTS_A_DAY), ON, 0, 1);
      }
    }

    Assignment roster = model.search().first().orElseThrow();
    for (List<Axis> week : weeks) {
      StringBuilder line = new StringBuilder();
      for (int shift = 0; shift < SHIFTS; shift++) {
        line.append(roster.get(week.get(shift)) == ON ? "ELN".charAt(shift % SHIFTS_A_DAY) : '.');
      }
      System.out.println(line);
    }
  }

  private static List<Axis> column(List<List<Axis>> weeks, int shift) {
    return weeks.stream().map(week -> week.get(shift)).toList();
  }
}
