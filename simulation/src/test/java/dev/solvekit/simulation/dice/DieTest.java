package dev.solvekit.simulation.dice;

import static com.google.common.truth.Truth.assertThat;
import static dev.solvekit.simulation.Refusals.assertRefused;

import dev.solvekit.core.Direction;
import dev.solvekit.simulation.cube.Cube;
import dev.solvekit.simulation.cube.CubeMove;
import dev.solvekit.simulation.cube.Face;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

final class DieTest {
  private static final Map<Direction, String> ROTATIONS =
      Map.of(Direction.UP, "x", Direction.DOWN, "x'", Direction.RIGHT, "z", Direction.LEFT, "z'");

  @Property(tries = 100)
  void rollsAndSpins_areTheRotationsOfACube(@ForAll List<Direction> rolls) {
    Die die = Die.of('U', 'R', 'F', 'D', 'L', 'B');
    DiePose pose = DiePose.start();
    Cube cube = Cube.solved(2);
    for (Direction roll : rolls) {
      die.roll(roll);
      pose = pose.roll(roll);
      cube = cube.apply(CubeMove.parse(ROTATIONS.get(roll)));
    }
    die.spin();
    pose = pose.spin();
    cube = cube.apply(CubeMove.parse("y"));
    for (Face side : Face.values()) {
      assertThat(die.get(side)).isEqualTo((int) cube.get(side, 0, 0));
      assertThat(pose.faceAt(side).name().charAt(0)).isEqualTo(cube.get(side, 0, 0));
    }
  }

  @Test
  void poses_areAGroupOf24() {
    List<DiePose> all =
        IntStream.range(0, DiePose.COUNT).mapToObj(DiePose::numbered).toList();
    assertThat(all.stream().map(DiePose::toString).toList()).containsNoDuplicates();
    for (DiePose pose : all) {
      assertThat(pose.then(pose.inverse()).index()).isEqualTo(0);
      assertThat(pose.then(DiePose.start().roll(Direction.LEFT)))
          .isEqualTo(pose.roll(Direction.LEFT));
    }
    assertRefused(() -> DiePose.of(Face.UP, Face.DOWN), "UP and DOWN share no edge");
    assertRefused(() -> DiePose.numbered(24), "a pose's index is from 0 to 23, not 24");
  }

  @Test
  void set_writesOnTheFaceThatIsThereNow() {
    Die die = Die.of(1, 3, 2, 6, 4, 5);
    die.roll(Direction.RIGHT);
    assertThat(die.set(Face.DOWN, 0)).isEqualTo(3);
    die.roll(Direction.LEFT);
    assertThat(die.toString()).isEqualTo("[1, 0, 2, 6, 4, 5]");
  }
}
