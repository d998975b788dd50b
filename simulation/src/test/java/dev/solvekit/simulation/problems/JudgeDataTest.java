package dev.solvekit.simulation.problems;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.solvekit.core.Cell;
import dev.solvekit.core.Direction;
import dev.solvekit.core.IntGrid;
import dev.solvekit.simulation.Turn;
import dev.solvekit.simulation.cube.Face;
import dev.solvekit.testing.OutsideData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class JudgeDataTest {
  private static final List<Direction> DIRECTIONS =
      List.of(Direction.RIGHT, Direction.LEFT, Direction.UP, Direction.DOWN);

  @Test
  void cubing_everyCase_givesTheJudgesAnswer() throws IOException {
    checkAll("cubing", in -> {
      List<String> faces = new ArrayList<>();
      for (int cases = in.nextInt(); cases > 0; cases--) {
        StringBuilder moves = new StringBuilder();
        for (int left = in.nextInt(); left > 0; left--) {
          moves.append(in.next()).append(' ');
        }
        faces.add(Cubing.apply(Cubing.parse(moves)).face(Face.UP).format().strip());
      }
      return String.join("\n", faces);
    });
  }

  @Test
  void stackingGame_everyCase_givesTheJudgesAnswer() throws IOException {
    checkAll("stacking-game", in -> {
      int size = in.nextInt();
      int count = in.nextInt();
      IntGrid board = IntGrid.generate(size, size, (row, column) -> in.nextInt());
      List<StackingGame.Piece> pieces = new ArrayList<>();
      while (pieces.size() < count) {
        Cell cell = Cell.of(in.nextInt() - 1, in.nextInt() - 1);
        pieces.add(new StackingGame.Piece(cell, DIRECTIONS.get(in.nextInt() - 1)));
      }
      StackingGame game = StackingGame.of(board, pieces).maxTurns(1000);
      return game.solve().solution().map(Turn::number).orElse(-1L).toString();
    });
  }

  private static void checkAll(String problem, Function<Scanner, String> solve) throws IOException {
    try (Stream<Path> files = Files.list(OutsideData.path("judge/" + problem))) {
      List<Path> inputs = files.filter(file -> file.toString().endsWith(".in")).toList();
      assertThat(inputs).isNotEmpty();
      for (Path input : inputs) {
        Path answer = Path.of(input.toString().replaceAll("\\.in$", ".out"));
        assertWithMessage("%s", input)
            .that(solve.apply(new Scanner(Files.readString(input))))
            .isEqualTo(Files.readString(answer).strip());
      }
    }
  }
}
