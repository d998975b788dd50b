package dev.solvekit.cli.judge.problems;

import dev.solvekit.cli.shell.CommandFailure;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Locale;

/** The eight problems, by their name and their number at Baekjoon Online Judge. */
public enum Problem {
  SUDOKU(2580),
  FRIEND_NETWORK(4195),
  GERRYMANDERING(17779),
  STACKING_GAME(17837),
  DOWNHILL(1520),
  CUBING(5373),
  MARBLE_ESCAPE(13460),
  JANGGI_ELEPHANT(16509);

  private final int number;

  Problem(int number) {
    this.number = number;
  }

  public static Problem named(String nameOrNumber) {
    for (Problem problem : values()) {
      if (problem.toString().equalsIgnoreCase(nameOrNumber)
          || Integer.toString(problem.number).equals(nameOrNumber)) {
        return problem;
      }
    }
    throw CommandFailure.usage(
        "there is no problem '" + nameOrNumber + "'; expected " + String.join(", ", new Names()));
  }

  public Framing framing() {
    return switch (this) {
      case SUDOKU -> new SudokuFraming();
      case FRIEND_NETWORK -> new FriendNetworkFraming();
      case GERRYMANDERING -> new GerrymanderingFraming();
      case STACKING_GAME -> new StackingGameFraming();
      case DOWNHILL -> new DownhillFraming();
      case CUBING -> new CubingFraming();
      case MARBLE_ESCAPE -> new MarbleEscapeFraming();
      case JANGGI_ELEPHANT -> new JanggiElephantFraming();
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Each problem's name and number, for the help. */
  public static final class Names implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Arrays.stream(values())
          .map(problem -> problem + " (" + problem.number + ")")
          .iterator();
    }
  }
}
