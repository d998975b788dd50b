package dev.solvekit.statespace.problems;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.statespace.Expect.badArgument;
import static dev.solvekit.statespace.Expect.badText;
import static dev.solvekit.statespace.Expect.capped;

import com.google.common.testing.EqualsTester;
import dev.solvekit.core.BitGrid;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.Outcome;
import dev.solvekit.statespace.Plain;
import dev.solvekit.statespace.problems.MarbleEscape.Roll;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

final class MarbleEscapeTest {
  /** The rules, a cell at a time. A marble that has dropped is null. */
  private record Marbles(Cell red, Cell blue) {
    Marbles tilted(MarbleEscape level, Direction direction) {
      Marbles now = this;
      for (Marbles before = null; !now.equals(before); ) {
        before = now;
        Cell movedRed = nudge(level, now.red, now.blue, direction);
        now = new Marbles(movedRed, nudge(level, now.blue, movedRed, direction));
      }
      return now;
    }

    static Cell nudge(MarbleEscape level, Cell marble, Cell other, Direction direction) {
      if (marble == null) {
        return null;
      }
      Cell next = marble.plus(direction);
      if (!level.walls().contains(next) || level.walls().get(next) || next.equals(other)) {
        return marble;
      }
      return next.equals(level.hole()) ? null : next;
    }
  }

  @Property(tries = 500)
  void solve_randomLevel_agreesWithThePlainRules(@ForAll long seed) {
    Random random = new Random(seed);
    BitGrid walls = BitGrid.generate(
        3 + random.nextInt(8), 3 + random.nextInt(8), (r, c) -> r > 0 && random.nextInt(4) == 0);
    List<Cell> floor = new ArrayList<>(walls.complement().cells());
    Collections.shuffle(floor, random);
    MarbleEscape level = MarbleEscape.of(walls, floor.get(0), floor.get(1), floor.get(2));
    Marbles now = new Marbles(level.red(), level.blue());
    OptionalInt fewest = Plain.fewest(
        Plain.depths(
            List.of(now),
            from -> Arrays.stream(Direction.values())
                .map(direction -> from.tilted(level, direction))
                .filter(to -> to.blue != null)
                .toList()),
        marbles -> marbles.red == null);

    assertThat(MarbleEscape.parse(level.format())).isEqualTo(level);
    if (fewest.isEmpty()) {
      assertThat(level.solve()).isEqualTo(Outcome.impossible());
      return;
    }
    int tilts = fewest.getAsInt();
    List<Roll> rolls = level.maxMoves(tilts).solve().orElseThrow();
    assertThat(rolls).hasSize(tilts);
    for (Roll roll : rolls) {
      now = now.tilted(level, roll.direction());
      assertThat(roll)
          .isEqualTo(new Roll(roll.direction(), Optional.ofNullable(now.red), now.blue));
    }
    assertThat(now.red).isNull();
    assertThat(level.maxMoves(tilts - 1).solve()).isEqualTo(capped(tilts));
  }

  @Test
  void solve_blueFollowsRedIn_isImpossibleWhateverTheCap() {
    assertThat(MarbleEscape.parse("O.RB").maxMoves(10).solve()).isEqualTo(Outcome.impossible());
  }

  @Test
  void parse_asPeopleSaveIt_readsTheSame() {
    MarbleEscape level = MarbleEscape.parse("#RB/O..");
    new EqualsTester()
        .addEqualityGroup(level, MarbleEscape.parse("\r\n # R B \r\n\r\n\tO..\r\n"))
        .addEqualityGroup(level.maxMoves(3))
        .addEqualityGroup(MarbleEscape.parse(".RB/O.."))
        .addEqualityGroup(MarbleEscape.parse("#RB/.O."))
        .addEqualityGroup(MarbleEscape.parse("#.B/OR."))
        .addEqualityGroup(MarbleEscape.parse("#R./O.B"))
        .testEquals();
    assertThat(level.toString()).isEqualTo("#RB\nO..");
  }

  @Test
  void parse_badText_namesThePlace() {
    badText(
        () -> MarbleEscape.parse(""), 1, 1, "expected a row of cells, found the end of the text");
    badText(
        () -> MarbleEscape.parse("ROB/"),
        1,
        5,
        "expected a row of cells, found the end of the text");
    badText(
        () -> MarbleEscape.parse("ROB\n.R."), 2, 2, "expected one red marble 'R', found a second");
    badText(() -> MarbleEscape.parse("\n R.B"), 2, 2, "expected one hole 'O', found none");
    badText(
        () -> MarbleEscape.parse("R0B"),
        1,
        2,
        "expected '#', '.', 'O' (the letter), 'R' or 'B', found '0'");
    badText(
        () -> MarbleEscape.parse("ROB/../..."),
        1,
        7,
        "expected 3 cells in this row, as in the first, found '/'");
    badText(
        () -> MarbleEscape.parse("ROB\n...#"),
        2,
        4,
        "expected the row to end after 3 cells, as the first does, found '#'");
  }

  @Test
  void of_badCells_areNamed() {
    BitGrid walls = BitGrid.parse("..#.");
    Cell first = Cell.of(0, 0);
    Cell second = Cell.of(0, 1);
    badArgument(
        () -> MarbleEscape.of(walls, first, second, Cell.of(0, 2)), "cell (0, 2) is a wall");
    badArgument(() -> MarbleEscape.of(walls, first, second, second), "both marbles are on (0, 1)");
    badArgument(
        () -> MarbleEscape.of(walls, first, first, second),
        "a marble starts in the hole at (0, 0)");
    badArgument(
        () -> MarbleEscape.of(walls, first, second, first),
        "a marble starts in the hole at (0, 0)");
    badArgument(() -> MarbleEscape.parse("ROB").maxMoves(-1), "negative cap on moves: -1");
  }
}
