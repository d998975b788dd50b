package dev.solvekit.benchmarks.backtracking;

import dev.solvekit.backtracking.Constraints;
import dev.solvekit.benchmarks.Case;
import dev.solvekit.benchmarks.Comparison;
import dev.solvekit.benchmarks.Peer;
import dev.solvekit.core.Axis;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.BoolVar;
import org.chocosolver.util.tools.ArrayUtils;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Ten people and 21 shifts, with 2 or 3 on each. Each works 5 or 6 shifts, rests for two after
 * each, and cannot come to a random fifth of them. The answer is how many of the weeks have a
 * roster.
 */
@Case("Rosters, model and solve 20 weeks")
@Warmup(iterations = 1, time = ChocoSearch.WARM_UP_SECONDS)
public class RosterBenchmark extends Comparison {
  private static final int PEOPLE = 10;
  private static final int SHIFTS = 21;
  private static final int SHIFTS_A_DAY = 3;

  private final List<BitGrid> absences = IntStream.range(0, 20)
      .mapToObj(Random::new)
      .map(random -> BitGrid.generate(PEOPLE, SHIFTS, (person, shift) -> random.nextInt(5) == 0))
      .toList();

  @Setup
  public void prepare() {
    Workloads.loadEveryProblemType();
  }

  @Benchmark
  public long ours() {
    return answer(absences.stream().filter(RosterBenchmark::hasRoster).count());
  }

  @Benchmark
  @Peer("Choco, conflict weights")
  public long choco() {
    return answer(choco(ChocoSearch.CONFLICT_WEIGHTS));
  }

  @Benchmark
  @Peer("Choco, conflict weights and restarts")
  public long chocoWithRestarts() {
    return answer(choco(ChocoSearch.CONFLICT_WEIGHTS_AND_RESTARTS));
  }

  long choco(ChocoSearch search) {
    return absences.stream().filter(absent -> hasRoster(absent, search)).count();
  }

  private static boolean hasRoster(BitGrid absent) {
    List<Axis> works = Constraints.variables(PEOPLE * SHIFTS, 0, 1);
    Constraints model = Constraints.over(works);
    for (int shift = 0; shift < SHIFTS; shift++) {
      List<Axis> staff = new ArrayList<>();
      for (int person = 0; person < PEOPLE; person++) {
        staff.add(works.get(person * SHIFTS + shift));
      }
      model = model.count(staff, 1, 2, 3);
    }
    for (int person = 0; person < PEOPLE; person++) {
      List<Axis> week = works.subList(person * SHIFTS, (person + 1) * SHIFTS);
      model = model.count(week, 1, 5, 6);
      for (int shift = 0; shift + SHIFTS_A_DAY <= SHIFTS; shift++) {
        model = model.count(week.subList(shift, shift + SHIFTS_A_DAY), 1, 0, 1);
      }
    }
    for (Cell away : absent.cells()) {
      model = model.equal(works.get(absent.indexOf(away)), 0);
    }
    return model.search().first().solution().isPresent();
  }

  private static boolean hasRoster(BitGrid absent, ChocoSearch search) {
    Model model = new Model();
    BoolVar[][] works = model.boolVarMatrix(PEOPLE, SHIFTS);
    for (int shift = 0; shift < SHIFTS; shift++) {
      model.sum(ArrayUtils.getColumn(works, shift), "=", model.intVar(2, 3)).post();
    }
    for (BoolVar[] week : works) {
      model.sum(week, "=", model.intVar(5, 6)).post();
      for (int shift = 0; shift + SHIFTS_A_DAY <= SHIFTS; shift++) {
        model
            .sum(Arrays.copyOfRange(week, shift, shift + SHIFTS_A_DAY), "<=", 1)
            .post();
      }
    }
    absent
        .cells()
        .forEach(away -> model.arithm(works[away.row()][away.column()], "=", 0).post());
    return search.on(model, ArrayUtils.flatten(works)).solve();
  }
}
