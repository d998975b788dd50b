package dev.solvekit.cli.cube;

import dev.solvekit.cli.shell.Options;
import dev.solvekit.cli.shell.PuzzleBatch;
import dev.solvekit.cli.shell.Shell;
import dev.solvekit.cli.shell.Subcommand;
import dev.solvekit.core.Threads;
import dev.solvekit.simulation.cube.Algorithm;
import dev.solvekit.simulation.cube.Cube;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "apply",
    description = "Make each line's moves on a solved cube, and print its facelets.",
    footer = {
      "  echo \"R U R' U'\" | solvekit cube apply",
      "  solvekit cube apply --size 5 --svg nets.svg algorithms.txt"
    })
final class ApplyCommand extends Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "One sequence of moves a line, in WCA or SiGN notation.")
  private @Nullable String file;

  @Option(
      names = "--size",
      paramLabel = "N",
      defaultValue = "3",
      description = "The cube's number of layers, from 2 to 100. Default: 3.")
  private int size;

  @Option(
      names = {"--colours", "--colors"},
      paramLabel = "LETTERS",
      description = "The letters for U, R, F, D, L and B, such as WRGYOB.")
  private @Nullable String colours;

  @Option(
      names = "--from",
      paramLabel = "FACELETS",
      description = "Start each line from this cube instead of a solved one.")
  private @Nullable String from;

  @Option(names = "--net", description = "Draw each cube unfolded, in place of its facelets.")
  private boolean net;

  @Option(names = "--svg", paramLabel = "FILE", description = "Also draw the cubes in a picture.")
  private @Nullable Path svg;

  private final NetSheet sheet = new NetSheet();

  @Override
  protected void run(Shell shell) {
    Options.inRange("--size", size, 2, Cube.MAX_SIZE);
    CubeLines lines = new CubeLines(size, colours);
    Cube start = from == null
        ? lines.solved()
        : CubeLines.option("--from", from, line -> lines.cube(line, CubeLines.Form.FACELETS));
    shell.read(
        file,
        input -> PuzzleBatch.answer(
            shell,
            input.name(),
            Threads.one(),
            new ScrambleList(input, line -> show(line.number(), start, lines.moves(line)))));
    if (svg != null) {
      shell.writeFile(svg, sheet.toSvg("Cube nets"));
    }
  }

  private String show(long line, Cube start, Algorithm moves) {
    Cube cube = start.apply(moves);
    if (svg != null) {
      sheet.add(line, 0, moves.format(), cube);
    }
    return net ? CubeNet.text(cube) + "\n" : cube.format();
  }
}
