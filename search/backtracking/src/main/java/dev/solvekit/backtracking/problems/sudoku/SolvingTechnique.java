package dev.solvekit.backtracking.problems.sudoku;

import static dev.solvekit.backtracking.sudoku.logic.StrongLinks.Shape.CROSSING;
import static dev.solvekit.backtracking.sudoku.logic.StrongLinks.Shape.GROUPED;
import static dev.solvekit.backtracking.sudoku.logic.StrongLinks.Shape.PARALLEL;
import static dev.solvekit.backtracking.sudoku.logic.StrongLinks.Shape.THROUGH_BOX;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import dev.solvekit.backtracking.sudoku.logic.AlternatingChain;
import dev.solvekit.backtracking.sudoku.logic.BivalueGrave;
import dev.solvekit.backtracking.sudoku.logic.Finder;
import dev.solvekit.backtracking.sudoku.logic.Fish;
import dev.solvekit.backtracking.sudoku.logic.ForcingChains;
import dev.solvekit.backtracking.sudoku.logic.HiddenSingle;
import dev.solvekit.backtracking.sudoku.logic.HiddenSubset;
import dev.solvekit.backtracking.sudoku.logic.Ladder.Rung;
import dev.solvekit.backtracking.sudoku.logic.LinkKinds;
import dev.solvekit.backtracking.sudoku.logic.LockedCandidates;
import dev.solvekit.backtracking.sudoku.logic.NakedSingle;
import dev.solvekit.backtracking.sudoku.logic.NakedSubset;
import dev.solvekit.backtracking.sudoku.logic.StrongLinks;
import dev.solvekit.backtracking.sudoku.logic.UniqueLoop;
import dev.solvekit.backtracking.sudoku.logic.Wing;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;

/**
 * A technique that {@link SudokuLogic} knows, with its rating on Sukaku Explainer's scale. Later
 * versions may know more, which is why this is no enum. Immutable; each exists once.
 *
 * <pre>{@code
 * SolvingTechnique wing = SolvingTechnique.named("XY-wing");
 * List<SolvingTechnique> upToWings = SolvingTechnique.values().stream()
 *     .filter(technique -> technique.rating() <= wing.rating())
 *     .toList();
 * }</pre>
 */
public final class SolvingTechnique {
  private static final List<SolvingTechnique> ALL = new ArrayList<>();

  /** A unit has one blank left. */
  static final SolvingTechnique FULL_HOUSE = add("full house", 10, HiddenSingle.FULL_HOUSE);

  /** A digit has one place left in a box. */
  static final SolvingTechnique HIDDEN_SINGLE_IN_BOX =
      add("hidden single in a box", 12, HiddenSingle.IN_BOX);

  /** A digit has one place left in a row or a column. */
  static final SolvingTechnique HIDDEN_SINGLE_IN_LINE =
      add("hidden single in a line", 15, HiddenSingle.IN_LINE);

  /** Pointing that leaves a hidden single in another box. */
  static final SolvingTechnique DIRECT_POINTING =
      add("direct pointing", 17, new LockedCandidates(false, true));

  /** Claiming that leaves a hidden single in another line. */
  static final SolvingTechnique DIRECT_CLAIMING =
      add("direct claiming", 19, new LockedCandidates(true, true));

  /** A hidden pair that leaves a hidden single in its unit. */
  static final SolvingTechnique DIRECT_HIDDEN_PAIR =
      add("direct hidden pair", 20, new HiddenSubset(2, true));

  /** A cell has one candidate left. */
  static final SolvingTechnique NAKED_SINGLE = add("naked single", 23, new NakedSingle());

  /** A hidden triple that leaves a hidden single in its unit. */
  static final SolvingTechnique DIRECT_HIDDEN_TRIPLE =
      add("direct hidden triple", 25, new HiddenSubset(3, true));

  /** A digit's places in a box lie in one line. */
  static final SolvingTechnique POINTING = add("pointing", 26, new LockedCandidates(false, false));

  /** A digit's places in a line lie in one box. */
  static final SolvingTechnique CLAIMING = add("claiming", 28, new LockedCandidates(true, false));

  /** Two cells of a unit have two digits between them. */
  static final SolvingTechnique NAKED_PAIR = add("naked pair", 30, new NakedSubset(2));

  /** A digit's places in two lines lie in two lines across. */
  static final SolvingTechnique X_WING = add("X-wing", 32, new Fish(2));

  /** Two digits have two places in a unit between them. */
  static final SolvingTechnique HIDDEN_PAIR = add("hidden pair", 34, new HiddenSubset(2, false));

  /** Three cells of a unit have three digits between them. */
  static final SolvingTechnique NAKED_TRIPLE = add("naked triple", 36, new NakedSubset(3));

  /** An X-wing of three lines. */
  static final SolvingTechnique SWORDFISH = add("swordfish", 38, new Fish(3));

  /** Three digits have three places in a unit between them. */
  static final SolvingTechnique HIDDEN_TRIPLE =
      add("hidden triple", 40, new HiddenSubset(3, false));

  /** Two strong links of a digit, in parallel lines. */
  static final SolvingTechnique SKYSCRAPER =
      add("skyscraper", 40, new StrongLinks(2, EnumSet.of(PARALLEL)));

  /** Two strong links of a digit, in a row and a column. */
  static final SolvingTechnique TWO_STRING_KITE =
      add("two-string kite", 41, new StrongLinks(2, EnumSet.of(CROSSING)));

  /** Two strong links of a digit, one of them in a box. */
  static final SolvingTechnique TURBOT_FISH =
      add("turbot fish", 41, new StrongLinks(2, EnumSet.of(THROUGH_BOX)));

  /** Two strong links with a group of cells for an end: empty rectangles and finned X-wings. */
  static final SolvingTechnique GROUPED_TURBOT_FISH =
      add("grouped turbot fish", 43, new StrongLinks(2, EnumSet.of(GROUPED)));

  /** A cell with x and y sees one with x and z, and one with y and z. */
  static final SolvingTechnique XY_WING = add("XY-wing", 42, new Wing(3, 2));

  /** An XY-wing whose middle cell has z too. */
  static final SolvingTechnique XYZ_WING = add("XYZ-wing", 44, new Wing(3, 3));

  /** Four cells in which two digits must not be free to swap; types 1 to 4. */
  static final SolvingTechnique UNIQUE_RECTANGLE =
      add("unique rectangle", 45, new UniqueLoop(4, 4));

  /** A unique rectangle of 6 to 14 cells. */
  static final SolvingTechnique UNIQUE_LOOP = add("unique loop", 46, new UniqueLoop(6, 14));

  /** Four cells of a unit have four digits between them. */
  static final SolvingTechnique NAKED_QUAD = add("naked quad", 50, new NakedSubset(4));

  /** An X-wing of four lines. */
  static final SolvingTechnique JELLYFISH = add("jellyfish", 52, new Fish(4));

  /** Four digits have four places in a unit between them. */
  static final SolvingTechnique HIDDEN_QUAD = add("hidden quad", 54, new HiddenSubset(4, false));

  /** A turbot fish of three strong links, grouped or not. */
  static final SolvingTechnique THREE_STRONG_LINKS =
      add("three strong links", 54, new StrongLinks(3, EnumSet.allOf(StrongLinks.Shape.class)));

  /** A wing of four cells and digits. */
  static final SolvingTechnique WXYZ_WING = add("WXYZ-wing", 55, new Wing(4, 4));

  /** The bivalue universal grave: not every blank may be left with two candidates; types 1 to 4. */
  static final SolvingTechnique BUG = add("BUG", 56, new BivalueGrave());

  /** A turbot fish of four strong links, grouped or not. */
  static final SolvingTechnique FOUR_STRONG_LINKS =
      add("four strong links", 58, new StrongLinks(4, EnumSet.allOf(StrongLinks.Shape.class)));

  /** A wing of five cells and digits. */
  static final SolvingTechnique VWXYZ_WING = add("VWXYZ-wing", 62, new Wing(5, 5));

  /** A chain or loop of one digit, of any length. */
  static final SolvingTechnique X_CHAIN = add("X-chain", 65, new AlternatingChain(LinkKinds.X, 1));

  /** A chain or loop of cells that have two candidates. */
  static final SolvingTechnique XY_CHAIN =
      add("XY-chain", 65, new AlternatingChain(LinkKinds.XY, 5));

  /** A wing of six cells and digits. */
  static final SolvingTechnique UVWXYZ_WING = add("UVWXYZ-wing", 66, new Wing(6, 6));

  /** A chain or loop of any strong and weak links in turn. */
  static final SolvingTechnique ALTERNATING_CHAIN =
      add("alternating chain", 70, new AlternatingChain(LinkKinds.ALL, 0));

  /** A candidate leaves its own digit no way through the grid. */
  static final SolvingTechnique NISHIO = add("Nishio", 75, ForcingChains.NISHIO);

  /** Chains from each candidate of a cell, or each place in a unit, agree. */
  static final SolvingTechnique FORCING_CHAINS = add("forcing chains", 80, ForcingChains.MULTIPLE);

  /** Forcing chains that build on what they have removed on the way. */
  static final SolvingTechnique DYNAMIC_FORCING_CHAINS =
      add("dynamic forcing chains", 85, ForcingChains.DYNAMIC);

  private final String name;
  private final int tenths;
  private final Finder finder;

  private SolvingTechnique(String name, int tenths, Finder finder) {
    this.name = name;
    this.tenths = tenths;
    this.finder = finder;
  }

  private static SolvingTechnique add(String name, int tenths, Finder finder) {
    SolvingTechnique technique = new SolvingTechnique(name, tenths, finder);
    ALL.add(technique);
    return technique;
  }

  /**
   * Returns every technique in the order that they are tried, which is nearly that of their
   * ratings.
   */
  public static List<SolvingTechnique> values() {
    return List.copyOf(ALL);
  }

  /**
   * Returns the technique whose {@linkplain #toString name} this is, in any case and with hyphens,
   * spaces or underscores.
   *
   * @throws IllegalArgumentException listing the names, if there is none
   */
  public static SolvingTechnique named(String name) {
    String wanted = spelling(name);
    return ALL.stream()
        .filter(technique -> spelling(technique.name).equals(wanted))
        .findFirst()
        .orElseThrow(() ->
            new IllegalArgumentException("no technique is named '" + name + "'; there are "
                + ALL.stream().map(technique -> spelling(technique.name)).collect(joining(", "))));
  }

  private static String spelling(String name) {
    return Ascii.toLowerCase(name.strip()).replace(' ', '-').replace('_', '-');
  }

  /** Returns the rating of its simplest use. A longer or larger pattern may be rated higher. */
  public double rating() {
    return tenths / 10.0;
  }

  /** Returns whether it holds only for a puzzle that has a single solution. */
  public boolean assumesUniqueness() {
    return finder.assumesUniqueness();
  }

  Rung<SolvingTechnique> rung() {
    return new Rung<>(this, tenths, finder);
  }

  /** Returns its name as players write it, such as {@code XY-wing}. */
  @Override
  public String toString() {
    return name;
  }
}
