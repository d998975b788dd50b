package dev.solvekit.cli.judge.problems;

import dev.solvekit.cli.cube.CubeNet;
import dev.solvekit.cli.picture.Picture;
import dev.solvekit.cli.shell.Output;
import dev.solvekit.cli.text.Token;
import dev.solvekit.simulation.cube.Algorithm;
import dev.solvekit.simulation.cube.Cube;
import dev.solvekit.simulation.cube.CubeMove;
import dev.solvekit.simulation.cube.Face;
import dev.solvekit.simulation.problems.Cubing;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.Stream;

/** The number of cases; then for each, {@code n} and n moves such as {@code F+}. */
final class CubingFraming implements Framing {
  private static final Quantity CASES =
      Quantity.atLeast("the number of cases", 0).judged(0, 100);
  private static final Quantity MOVES =
      Quantity.atLeast("the number of moves", 0).judged(1, 1000);
  private static final String A_MOVE = "a move: U, D, F, B, L or R, then + or -";
  private static final int GENERATED_CASES = 3;

  /** The twelve moves by their text. */
  private final Map<String, CubeMove> moves = new LinkedHashMap<>();

  CubingFraming() {
    for (Face face : Face.values()) {
      for (int sense : new int[] {1, -1}) {
        CubeMove move = CubeMove.of(face, sense);
        moves.put(Cubing.format(Algorithm.of(move)), move);
      }
    }
  }

  @Override
  public Answer answer(JudgeInput input, Request request) {
    int caseCount = input.number(CASES);
    input.endRow();
    List<Cube> cubes = new ArrayList<>();
    while (cubes.size() < caseCount) {
      cubes.add(Cubing.apply(readCase(input)));
    }
    input.expectEnd();
    return new Cubes(cubes);
  }

  private Algorithm readCase(JudgeInput input) {
    int count = input.number(MOVES);
    input.endRow();
    List<CubeMove> read = new ArrayList<>();
    while (read.size() < count) {
      Token token = input.word(A_MOVE);
      // Word processors turn a hyphen into a minus sign or a dash.
      CubeMove move = moves.get(token.text().replace('−', '-').replace('–', '-'));
      if (move == null) {
        throw token.isNot(A_MOVE);
      }
      read.add(move);
    }
    if (count > 0) {
      input.endRow();
    }
    return Algorithm.of(read);
  }

  @Override
  public String generate(Random random, OptionalInt size) {
    int count = MOVES.size(size, 20);
    List<String> texts = List.copyOf(moves.keySet());
    StringBuilder text = new StringBuilder(GENERATED_CASES + "\n");
    for (int i = 0; i < GENERATED_CASES; i++) {
      List<String> drawn = Stream.generate(() -> texts.get(random.nextInt(texts.size())))
          .limit(count)
          .toList();
      text.append(count).append('\n').append(String.join(" ", drawn)).append('\n');
    }
    return text.toString();
  }

  /** The up faces, explained by the whole cubes. */
  private record Cubes(List<Cube> cubes) implements Answer {
    @Override
    public List<List<String>> cases() {
      return cubes.stream()
          .map(cube -> cube.face(Face.UP).format().lines().toList())
          .toList();
    }

    @Override
    public void explain(Output out) {
      out.println("Each cube unfolded: up; then left, front, right and back; then down.");
      for (int index = 0; index < cubes.size(); index++) {
        out.println("\ncase " + (index + 1) + ":");
        out.println(CubeNet.text(cubes.get(index)));
      }
    }

    @Override
    public Picture picture() {
      return Picture.panels(
          cubes.size(),
          index -> CubeNet.picture(cubes.get(index)).captioned("case " + (index + 1)));
    }
  }
}
