package dev.solvekit.statespace.problems;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.statespace.Expect.badArgument;
import static dev.solvekit.statespace.Expect.badText;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.testing.EqualsTester;
import dev.solvekit.core.Budget;
import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.Outcome;
import dev.solvekit.core.StopReason;
import dev.solvekit.statespace.Plain;
import dev.solvekit.statespace.Route;
import dev.solvekit.statespace.problems.RicochetRobots.Slide;
import dev.solvekit.testing.ChildJvm;
import dev.solvekit.testing.OutsideData;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

final class RicochetRobotsTest {
  private static final String OPEN = "0".repeat(256);

  /** The rules on the digits themselves. Robots are cells, {@code row * 16 + column}. */
  private static List<Integer> slid(String walls, List<Integer> robots, Slide slide) {
    int side = "URDL".indexOf(slide.direction().format());
    int at = robots.get(slide.robot());
    while (true) {
      Cell to = Cell.of(at / 16, at % 16).plus(slide.direction());
      int next = to.row() * 16 + to.column();
      if (((to.row() | to.column()) & ~15) != 0
          || robots.contains(next)
          || (Character.digit(walls.charAt(at), 16) >> side & 1) == 1
          || (Character.digit(walls.charAt(next), 16) >> (side ^ 2) & 1) == 1) {
        List<Integer> after = new ArrayList<>(robots);
        after.set(slide.robot(), at);
        return after;
      }
      at = next;
    }
  }

  /** Returns the number of moves, which it has replayed, or -1. */
  private static int solve(String text) {
    Outcome<Route<RicochetRobots, Slide>> outcome = RicochetRobots.parse(text).solve();
    if (outcome instanceof Outcome.Impossible) {
      return -1;
    }
    List<Integer> numbers =
        Splitter.on(' ').splitToStream(text).skip(1).map(Integer::valueOf).toList();
    List<Integer> robots = numbers.subList(1, 5);
    for (Slide slide : outcome.orElseThrow().moves()) {
      robots = slid(text, robots, slide);
    }
    assertThat(robots.get(0)).isEqualTo(numbers.get(0));
    assertThat(Lists.transform(
            outcome.orElseThrow().end().robots(), at -> at.row() * 16 + at.column()))
        .isEqualTo(robots);
    return outcome.orElseThrow().length();
  }

  /** The robots are shut in a room of three rows and three columns, so the twin can finish. */
  @Property(tries = 15)
  void solve_agreesWithThePlainRules(@ForAll long seed) {
    Random random = new Random(seed);
    List<Integer> room = new ArrayList<>(List.of(0, 1, 2, 16, 17, 18, 32, 33, 34));
    Collections.shuffle(room, random);
    String walls = IntStream.range(0, 256)
        .mapToObj(cell -> room.contains(cell) ? "" + "0001248".charAt(random.nextInt(7)) : "f")
        .collect(Collectors.joining());
    List<Integer> start = room.subList(1, 5);
    Map<List<Integer>, Integer> depths = Plain.depths(
        List.of(start),
        from -> IntStream.range(0, 16)
            .mapToObj(i ->
                slid(walls, from, new Slide(i / 4, List.of(Direction.values()).get(i % 4))))
            .toList());
    String text =
        walls + room.stream().limit(5).map(cell -> " " + cell).collect(Collectors.joining());
    assertThat(solve(text))
        .isEqualTo(
            Plain.fewest(depths, robots -> robots.get(0).equals(room.get(0))).orElse(-1));
    assertThat(RicochetRobots.parse(RicochetRobots.parse(text).format()))
        .isEqualTo(RicochetRobots.parse(text));
  }

  @Test
  void solve_hardestKnownPositions_fit512Megabytes() {
    OutsideData.assumeExhaustive();
    for (List<String> known : PlainBoard.records("ricochet-robots.txt", 2)) {
      assertThat(ChildJvm.run("512m", Solver.class, String.join(" ", known.subList(2, 8))))
          .isEqualTo(new ChildJvm(0, known.get(1), ""));
    }
  }

  static final class Solver {
    private Solver() {}

    public static void main(String[] arguments) {
      System.out.print(solve(arguments[0]));
    }
  }

  @Test
  void solve_needsAnotherRobotAsAStop() {
    RicochetRobots position = RicochetRobots.parse(OPEN + " 14 0 255 100 101");
    assertThat(position.solve().orElseThrow().moves().toString()).isEqualTo("[1:U, 0:R]");
    assertThat(position.solve(Budget.unlimited().withMaxNodes(3)))
        .isEqualTo(Outcome.stopped(StopReason.NODES));
    assertThat(solve("f" + OPEN.substring(1) + " 0 1 2 3 4")).isEqualTo(-1);
  }

  @Test
  void value_andBadText() {
    RicochetRobots position = RicochetRobots.parse(OPEN + " 9 1 2 3 4");
    Cell outside = Cell.of(16, 0);
    new EqualsTester()
        .addEqualityGroup(position, position.with(position.target(), position.robots()))
        .addEqualityGroup(RicochetRobots.parse(OPEN + " 8 1 2 3 4"))
        .addEqualityGroup(RicochetRobots.parse(OPEN + " 9 2 1 3 4"))
        .addEqualityGroup(RicochetRobots.parse("F" + OPEN.substring(1) + " 9 1 2 3 4"))
        .testEquals();
    assertThat(position.toString()).startsWith("91111111111111138000");
    badText(
        () -> RicochetRobots.parse("00 1"),
        1,
        3,
        "expected hexadecimal digit 3 of the 256 for the walls, found a space");
    badText(
        () -> RicochetRobots.parse(OPEN + "0"),
        1,
        257,
        "expected a space or the end of the line, found '0'");
    badText(
        () -> RicochetRobots.parse(OPEN + " 256"),
        1,
        258,
        "expected the target's cell from 0 to 255, found 256");
    badText(
        () -> RicochetRobots.parse(OPEN + " 1 1 1"),
        1,
        262,
        "expected a free cell, found that of another robot");
    badText(
        () -> RicochetRobots.parse(OPEN + " 9 1 2 3"),
        1,
        265,
        "expected the cell of robot 3, found the end of the text");
    badText(
        () -> RicochetRobots.parse(OPEN + " 9 1 2 3 4 5"),
        1,
        268,
        "expected the end of the text, found '5'");
    badArgument(
        () -> position.with(outside, List.of()),
        "there must be four robots on different cells, not []");
    badArgument(
        () -> position.with(outside, position.robots()),
        "the target (16, 0) and the robots [(0, 1), (0, 2), (0, 3), (0, 4)] must lie on the board of 16 x 16");
  }
}
