package dev.solvekit.statespace.grid;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.collect.Iterables;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.Offset;
import dev.solvekit.statespace.PlainSurvey;
import dev.solvekit.statespace.Survey;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

final class PuzzleSurveyTest {
  @Property(tries = 40)
  void survey_withState_agreesWithThePlainOne(@ForAll long seed) {
    PlainTumblers rules = new PlainTumblers(seed);
    check(
        rules.puzzle(),
        new PlainSurvey<>(List.of(rules.start()), rules::successors, rules::isSolved),
        rules::read,
        seed);
  }

  @Property(tries = 150)
  void survey_withEachMotionAndSinking_agreesWithThePlainOne(@ForAll long seed) {
    PlainPuzzle rules = new PlainPuzzle(seed);
    Assume.that(rules.bodies.size() > rules.alike && rules.alike < 2);
    Cell target = rules.anyCell();
    Body first = rules.bodies.get(0);
    PlainSurvey<List<List<Cell>>> plain = new PlainSurvey<>(
        List.of(rules.start()),
        now -> List.copyOf(rules.moves(now).values()),
        now -> now.get(0).indexOf(target) == 0);
    check(
        rules.puzzle().goal(Condition.at(first, target)),
        plain,
        now -> rules.bodies.stream().map(now::cellsOf).toList(),
        seed);
  }

  /** Checks the positions of a random game, whose hints must be legal moves. */
  private static <S> void check(
      GridPuzzle puzzle, PlainSurvey<S> plain, Function<Arrangement, S> read, long seed) {
    Survey<Arrangement, Move> survey = puzzle.survey().orElseThrow();
    plain.checkTotals(survey, read);
    Random random = new Random(seed);
    Arrangement now = puzzle.start();
    for (int left = 10; left > 0; left--) {
      plain.check(survey, now, read);
      GridPuzzle here = puzzle.from(now);
      survey
          .solution(now)
          .ifPresent(route -> assertThat(here.play(route.moves()).isSolved()).isTrue());
      Collection<Arrangement> next = puzzle.movesFrom(now).values();
      now = next.isEmpty() ? now : Iterables.get(next, random.nextInt(next.size()));
    }
  }

  @Test
  void survey_goalThatTellsBodiesApart_keepsThemApart() {
    Body one = Body.at(Cell.of(0, 0));
    Body other = Body.at(Cell.of(0, 1));
    GridPuzzle puzzle = GridPuzzle.on(Board.of(2, 2))
        .withInterchangeable(List.of(one, other))
        .movedBy(Motion.step())
        .goal(Condition.of(now ->
            now.cellsOf(one).equals(other.cells()) && now.cellsOf(other).equals(one.cells())));
    Survey<Arrangement, Move> survey = puzzle.survey().orElseThrow();
    assertThat(survey.positions()).isEqualTo(12);
    assertThat(survey.distance(puzzle.start())).hasValue(4);
  }

  @Test
  void contains_bodyOutOfItsLane_isFalse() {
    Body car = Body.at(Cell.of(0, 0));
    GridPuzzle puzzle = GridPuzzle.on(Board.of(2, 2))
        .with(car)
        .movedBy(Motion.slide().only(Direction.RIGHT))
        .goal(Condition.at(car, Cell.of(0, 1)));
    Survey<Arrangement, Move> survey = puzzle.survey().orElseThrow();
    assertThat(survey.contains(puzzle.start().moved(car, Offset.of(0, 1)))).isTrue();
    assertThat(survey.contains(puzzle.start().moved(car, Offset.of(1, 0)))).isFalse();
  }
}
