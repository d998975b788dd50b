package dev.solvekit.examples;

import dev.solvekit.simulation.cube.Algorithm;
import dev.solvekit.simulation.cube.Cube;
import dev.solvekit.simulation.cube.CubeFault;
import dev.solvekit.simulation.cube.CubeScrambler;
import dev.solvekit.simulation.cube.CubeSolver;
import java.util.Optional;
import java.util.Random;

/** The back end of a cubing app: it deals a scramble, and answers what a camera saw. */
public final class CubeCoach {
  private final CubeSolver solver = CubeSolver.of(3);

  private CubeCoach() {}

  public static void main(String[] arguments) {
    CubeCoach coach = new CubeCoach();
    Algorithm scramble = CubeScrambler.using(coach.solver).next(new Random(1));
    System.out.println("Scramble: " + scramble);

    String seen = Cube.solved(3).withColours("WRGYOB").apply(scramble).format();
    System.out.println(coach.advise(seen));
    System.out.println(coach.advise("WWWWWWWGW RRRRRRRRR GWGGGGGGG YYYYYYYYY OOOOOOOOO BBBBBBBBB"));
  }

  private String advise(String facelets) {
    Cube cube = Cube.parse(facelets);
    Optional<CubeFault> fault = cube.fault();
    if (fault.isPresent()) {
      return "Check your cube: " + fault.get().message();
    }
    return "Solution: " + solver.solve(cube).orElseThrow();
  }
}
