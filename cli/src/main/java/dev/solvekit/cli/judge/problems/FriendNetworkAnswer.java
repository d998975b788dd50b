package dev.solvekit.cli.judge.problems;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import com.google.common.primitives.ImmutableIntArray;
import dev.solvekit.cli.picture.Canvas;
import dev.solvekit.cli.picture.Colour;
import dev.solvekit.cli.picture.Picture;
import dev.solvekit.cli.shell.Output;
import java.util.Comparator;
import java.util.List;

/** The size after each friendship, explained by the networks that stand at the end. */
record FriendNetworkAnswer(List<Case> solved) implements Answer {
  private static final int MAX_NETWORKS_DRAWN = 12;
  private static final int MAX_NAMES_DRAWN = 12;
  private static final int MAX_NAME_LENGTH = 24;
  private static final double LINE_HEIGHT = 18;

  /** One case; {@code networks} is empty unless detail was asked for. */
  record Case(ImmutableIntArray sizes, List<List<String>> networks) {
    List<List<String>> largestFirst() {
      return networks.stream()
          .sorted(Comparator.comparingInt(network -> -network.size()))
          .toList();
    }
  }

  @Override
  public List<List<String>> cases() {
    return Lists.transform(solved, one -> Lists.transform(one.sizes().asList(), String::valueOf));
  }

  @Override
  public void explain(Output out) {
    for (int index = 0; index < solved.size(); index++) {
      out.println(title(index) + ":");
      for (List<String> network : solved.get(index).largestFirst()) {
        out.println("  " + network.size() + ": " + String.join(" ", network));
      }
    }
  }

  @Override
  public Picture picture() {
    return Picture.panels(solved.size(), index -> {
      List<List<String>> networks = solved.get(index).largestFirst();
      int drawn = Math.min(networks.size(), MAX_NETWORKS_DRAWN);
      return Picture.panels(drawn, i -> draw(networks.get(i), Colour.tint(i)))
          .captioned(title(index) + (drawn < networks.size() ? "; the largest are drawn" : ""));
    });
  }

  private String title(int index) {
    return "Case " + (index + 1) + " ends with "
        + Wording.count(solved.get(index).networks().size(), "network");
  }

  private static Picture draw(List<String> network, Colour colour) {
    List<String> names = network.stream()
        .limit(MAX_NAMES_DRAWN)
        .map(name -> Ascii.truncate(name, MAX_NAME_LENGTH, "..."))
        .toList();
    int more = network.size() - names.size();
    double width =
        24 + 9 * Math.max(7, names.stream().mapToInt(String::length).max().orElse(0));
    double height = (names.size() + (more > 0 ? 2 : 1)) * LINE_HEIGHT;
    Canvas card = new Canvas(width, height);
    card.box(0, 0, width, height, colour);
    for (int i = 0; i < names.size(); i++) {
      card.text(width / 2, (i + 1) * LINE_HEIGHT, 13, Colour.INK, names.get(i));
    }
    if (more > 0) {
      card.text(width / 2, height - LINE_HEIGHT, 13, Colour.INK, "+ " + more);
    }
    return card.picture().captioned(network.size() + (network.size() == 1 ? " person" : " people"));
  }
}
