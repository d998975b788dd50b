package dev.solvekit.cli.judge.problems;

import com.google.common.base.CharMatcher;
import com.google.common.primitives.ImmutableIntArray;
import dev.solvekit.cli.text.Token;
import dev.solvekit.unionfind.problems.FriendNetwork;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.Stream;

/** The number of cases; then for each, {@code F} and F pairs of names. */
final class FriendNetworkFraming implements Framing {
  private static final Quantity CASES = Quantity.atLeast("the number of cases", 0);
  private static final Quantity FRIENDSHIPS =
      Quantity.atLeast("the number of friendships", 0).judged(0, 100_000);
  private static final int JUDGES_LONGEST_NAME = 20;
  private static final CharMatcher LETTER =
      CharMatcher.inRange('a', 'z').or(CharMatcher.inRange('A', 'Z'));
  private static final int BATCH = 4096;

  @Override
  public Answer answer(JudgeInput input, Request request) {
    int caseCount = input.number(CASES);
    input.endRow();
    List<FriendNetworkAnswer.Case> cases = new ArrayList<>();
    while (cases.size() < caseCount) {
      cases.add(readCase(input, request.wantsDetail()));
    }
    input.expectEnd();
    return new FriendNetworkAnswer(cases);
  }

  private static FriendNetworkAnswer.Case readCase(JudgeInput input, boolean wantsDetail) {
    int friendships = input.number(FRIENDSHIPS);
    input.endRow();
    FriendNetwork network = FriendNetwork.create();
    ImmutableIntArray.Builder sizes = ImmutableIntArray.builder();
    for (int left = friendships; left > 0; left -= BATCH) {
      List<String> firsts = new ArrayList<>();
      List<String> seconds = new ArrayList<>();
      while (firsts.size() < Math.min(left, BATCH)) {
        firsts.add(readName(input));
        seconds.add(readName(input));
        input.endRow();
      }
      sizes.addAll(network.befriendAll(firsts, seconds));
    }
    return new FriendNetworkAnswer.Case(
        sizes.build().trimmed(), wantsDetail ? network.networks() : List.of());
  }

  private static String readName(JudgeInput input) {
    Token name = input.word("a name");
    input.promise(
        name.text().length() <= JUDGES_LONGEST_NAME && LETTER.matchesAllOf(name.text()),
        name,
        "a name must be 1 to 20 letters from A-Z and a-z");
    return name.text();
  }

  /** With as many people as friendships, one large network forms among many small ones. */
  @Override
  public String generate(Random random, OptionalInt size) {
    int friendships = FRIENDSHIPS.size(size, 20);
    List<String> people =
        Stream.generate(() -> name(random)).limit(friendships + 2L).toList();
    StringBuilder text = new StringBuilder("1\n" + friendships + "\n");
    for (int i = 0; i < friendships; i++) {
      int first = random.nextInt(people.size());
      int second = (first + 1 + random.nextInt(people.size() - 1)) % people.size();
      text.append(people.get(first)).append(' ').append(people.get(second)).append('\n');
    }
    return text.toString();
  }

  private static String name(Random random) {
    StringBuilder name = new StringBuilder().append((char) ('A' + random.nextInt(26)));
    for (int syllables = 2 + random.nextInt(4); syllables > 0; syllables--) {
      name.append("aeiou".charAt(random.nextInt(5)));
      name.append("bdfgklmnprstvz".charAt(random.nextInt(14)));
    }
    return name.toString();
  }
}
