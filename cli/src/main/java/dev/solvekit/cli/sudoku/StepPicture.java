package dev.solvekit.cli.sudoku;

import com.google.common.base.Splitter;
import dev.solvekit.backtracking.problems.sudoku.Hint;
import dev.solvekit.backtracking.problems.sudoku.Hint.Candidate;
import dev.solvekit.backtracking.problems.sudoku.LogicStep;
import dev.solvekit.backtracking.problems.sudoku.PencilMarks;
import dev.solvekit.cli.picture.Canvas;
import dev.solvekit.cli.picture.Colour;
import dev.solvekit.cli.picture.Picture;
import dev.solvekit.cli.sudoku.read.Puzzle;
import dev.solvekit.core.Cell;
import java.util.List;
import java.util.Optional;

/**
 * Draws a step on the pencil marks. Its units are shaded and its pattern is ringed; a digit to
 * place is boxed, and a candidate to remove struck through. A strong link is a thick arrow, and a
 * weak one a thin line.
 */
final class StepPicture {
  private static final double MARK_PIXELS = 18;
  private static final int CAPTION_COLUMNS = 56;

  private final Puzzle puzzle;
  private final PencilMarks marks;
  private final int marksAcross;
  private final GridPicture drawing;
  private final Canvas canvas;

  StepPicture(Puzzle puzzle, PencilMarks marks) {
    this.puzzle = puzzle;
    this.marks = marks;
    this.marksAcross = (int) Math.ceil(Math.sqrt(puzzle.grid().size()));
    this.drawing = new GridPicture(marks.grid(), marksAcross * MARK_PIXELS + 2);
    this.canvas = drawing.canvas();
  }

  Picture of(LogicStep step, String caption) {
    drawGrid(step.units());
    step.links().forEach(this::drawLink);
    return finish(step.pattern(), step.placed(), step.removed(), caption);
  }

  /** Draws a hint's deductions all at once; or the marks alone, if it is no step. */
  Picture of(Hint hint, String caption) {
    if (!(hint instanceof Hint.Step step)) {
      return bare(hint instanceof Hint.Mistakes wrong ? wrong.cells() : List.of(), caption);
    }
    drawGrid(step.deductions().stream().map(Hint.Deduction::unit).toList());
    List<Candidate> pattern = step.deductions().stream()
        .flatMap(deduction -> deduction.cells().stream()
            .flatMap(cell -> deduction.digits().stream().map(digit -> new Candidate(cell, digit))))
        .toList();
    return finish(
        pattern,
        Optional.of(new Candidate(step.cell(), step.digit())),
        step.deductions().stream()
            .flatMap(deduction -> deduction.removed().stream())
            .toList(),
        caption);
  }

  Picture bare(List<Cell> shaded, String caption) {
    drawGrid(List.of(shaded));
    return finish(List.of(), Optional.empty(), List.of(), caption);
  }

  private void drawGrid(List<List<Cell>> units) {
    units.forEach(unit -> drawing.shade(unit, Colour.tint(4).towards(Colour.PAPER, 0.4)));
    drawing.rules();
    drawing.digits(puzzle.grid(), puzzle.symbols());
  }

  private void drawLink(LogicStep.Link link) {
    double fromX = x(link.from());
    double fromY = y(link.from());
    double length = Math.hypot(x(link.to()) - fromX, y(link.to()) - fromY);
    double share = 1 - MARK_PIXELS / 2 / length;
    double x = fromX + share * (x(link.to()) - fromX);
    double y = fromY + share * (y(link.to()) - fromY);
    canvas.line(Colour.ORANGE, link.isStrong() ? 2.5 : 1, fromX, fromY, x, y);
    if (link.isStrong()) {
      canvas.arrowHead(fromX, fromY, x, y, 7, Colour.ORANGE);
    }
  }

  private Picture finish(
      List<Candidate> pattern,
      Optional<Candidate> placed,
      List<Candidate> removed,
      String caption) {
    double radius = 0.45 * MARK_PIXELS;
    pattern.forEach(mark -> canvas.circle(x(mark), y(mark), radius, Colour.tint(0)));
    placed.ifPresent(mark ->
        canvas.box(x(mark) - radius, y(mark) - radius, 2 * radius, 2 * radius, Colour.tint(2)));
    for (Cell cell : drawing.cells()) {
      for (int digit : marks.candidates(cell)) {
        Candidate mark = new Candidate(cell, digit);
        Colour colour = removed.contains(mark) ? Colour.RED : Colour.WALL;
        canvas.text(x(mark), y(mark), 12, colour, puzzle.symbols().substring(digit - 1, digit));
      }
    }
    removed.forEach(
        mark -> canvas.line(Colour.RED, 1.5, x(mark) - 6, y(mark) + 6, x(mark) + 6, y(mark) - 6));
    return captioned(canvas.picture(), caption);
  }

  private static Picture captioned(Picture grid, String caption) {
    Picture whole = grid;
    StringBuilder line = new StringBuilder();
    for (String word : Splitter.on(' ').split(caption)) {
      if (line.length() + word.length() >= CAPTION_COLUMNS) {
        whole = whole.captioned(line.toString());
        line.setLength(0);
      }
      line.append(line.isEmpty() ? "" : " ").append(word);
    }
    return whole.captioned(line.toString());
  }

  private double x(Candidate mark) {
    return drawing.x(mark.cell()) + offset((mark.digit() - 1) % marksAcross);
  }

  private double y(Candidate mark) {
    return drawing.y(mark.cell()) + offset((mark.digit() - 1) / marksAcross);
  }

  private double offset(int place) {
    return (place - (marksAcross - 1) / 2.0) * MARK_PIXELS;
  }
}
