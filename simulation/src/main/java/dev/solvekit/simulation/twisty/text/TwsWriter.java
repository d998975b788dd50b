package dev.solvekit.simulation.twisty.text;

import static java.util.stream.Collectors.joining;

import dev.solvekit.simulation.permutation.group.Images;
import dev.solvekit.simulation.twisty.model.Definition;
import dev.solvekit.simulation.twisty.model.NamedMove;
import dev.solvekit.simulation.twisty.model.PieceSet;
import dev.solvekit.simulation.twisty.model.Places;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Writes what a {@link TwsReader} reads. */
public final class TwsWriter {
  private final Places places;
  private final StringBuilder text = new StringBuilder();

  private TwsWriter(Places places) {
    this.places = places;
  }

  public static String format(Definition definition) {
    TwsWriter writer = new TwsWriter(definition.places());
    writer.text.append(definition.name().isEmpty() ? "" : "Name " + definition.name() + "\n");
    for (PieceSet set : definition.places().sets()) {
      writer.text.append("Set " + set.name() + " " + set.size() + " " + set.orientations() + "\n");
    }
    writer.writePosition("\nSolved", definition.solved(), "?");
    definition.moves().values().forEach(writer::writeMove);
    return writer.text.toString();
  }

  public static String format(Places places, char[] position) {
    TwsWriter writer = new TwsWriter(places);
    writer.writePosition("Scramble position", position, "0");
    return writer.text.toString();
  }

  private void writePosition(String heading, char[] position, String noOrientation) {
    text.append(heading).append('\n');
    for (PieceSet set : places.sets()) {
      writeSet(
          set,
          place -> places.pieceOf(position[place]),
          place -> places.isOriented(position[place])
              ? String.valueOf(places.orientationOf(position[place]))
              : noOrientation);
    }
    text.append("End\n");
  }

  private void writeMove(NamedMove move) {
    int[] sources = Images.inverse(move.forward().targets());
    int[] twists = move.forward().twists();
    text.append("\nMove ").append(move.name()).append('\n');
    move.forward()
        .changedPlaces()
        .mapToObj(places::setOf)
        .distinct()
        .forEach(
            set -> writeSet(set, place -> sources[place], place -> String.valueOf(twists[place])));
    text.append("End\n");
  }

  private void writeSet(PieceSet set, IntUnaryOperator piece, IntFunction<String> orientation) {
    text.append(set.name()).append('\n');
    writeLine(set, place -> String.valueOf(piece.applyAsInt(place) - set.firstPlace() + 1));
    if (set.orientations() > 1) {
      writeLine(set, orientation);
    }
  }

  private void writeLine(PieceSet set, IntFunction<String> word) {
    text.append(IntStream.range(set.firstPlace(), set.firstPlace() + set.size())
        .mapToObj(word)
        .collect(joining(" ", "", "\n")));
  }
}
