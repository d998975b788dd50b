package dev.solvekit.simulation.permutation.group;

import dev.solvekit.core.internal.Memory;
import dev.solvekit.core.internal.Meter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds transversals whose members have short words (T. Minkwitz, "An algorithm for solving the
 * factorization problem in permutation groups", 1998).
 *
 * <p>Candidates are sifted through the table. One takes the place of any entry with a longer word,
 * and is dropped once its own word passes a limit, which rises until the table is full. The
 * candidates are short words, and products, conjugates and commutators of entries. The last two
 * move few points, and reach the late levels of a large group where sifting alone would double a
 * word's length again and again. They are drawn with a fixed seed, so the table is always the same.
 *
 * <p>Each entry's word multiplies out to its images. A node is one product of two permutations.
 */
final class MinkwitzTable {
  private static final int CANDIDATES_PER_ENTRY = 20;
  private static final int ROUNDS_WHEN_FULL = 10;
  private static final long EFFORT_WHEN_FULL = 20_000_000;
  private static final int LONGEST_RANDOM_WORD = 6;

  /** A permutation, and a word for it. */
  private static final class Member {
    final int[] images;
    final long[] word;

    Member(int[] images, long[] word) {
      this.images = images;
      this.word = word;
    }
  }

  private final List<Transversal> levels;
  private final Words words;
  private final Meter meter;
  private final SplittableRandom random = new SplittableRandom(0);
  private final List<Member> letters = new ArrayList<>();

  /** By level and point, a way back to the base; null if none is known. */
  private final Member[][] entries;

  /** By level, the points but the base that have an entry. */
  private final List<List<Integer>> filled = new ArrayList<>();

  private long missing;
  private int limit = 2 * LONGEST_RANDOM_WORD;

  MinkwitzTable(List<Transversal> levels, int degree, Words words, Meter meter) {
    this.levels = levels;
    this.words = words;
    this.meter = meter;
    entries = new Member[levels.size()][];
    for (int depth = 0; depth < entries.length; depth++) {
      meter.check();
      Transversal level = levels.get(depth);
      entries[depth] = meter.memory().allocate(degree, Memory.REFERENCE_BYTES, Member[]::new);
      entries[depth][level.base] = new Member(level.waysBack[level.base], new long[0]);
      filled.add(new ArrayList<>());
      missing += level.orbit.length - 1;
    }
    for (long letter : words.alphabet()) {
      meter.tick();
      meter.memory().reserve((long) degree * Integer.BYTES);
      letters.add(new Member(words.imagesOf(letter), new long[] {letter}));
    }
  }

  /** Fills the table, and returns its transversals with the shortest words first. */
  WordTable build() {
    long candidates = CANDIDATES_PER_ENTRY * missing;
    letters.forEach(this::sift);
    // Rounds on a full table only shorten words, which is not worth a long wait.
    long roundsLeft =
        Math.min(ROUNDS_WHEN_FULL, 1 + EFFORT_WHEN_FULL / Math.max(1, candidates * entries.length));
    while (roundsLeft > 0) {
      for (long i = 0; i < candidates; i++) {
        sift(candidate());
      }
      if (missing > 0) {
        limit += limit / 8;
      } else {
        roundsLeft--;
      }
    }
    List<Transversal> ordered =
        IntStream.range(0, entries.length).mapToObj(this::transversal).toList();
    long[][][] wordsBack = Arrays.stream(entries)
        .map(row -> Arrays.stream(row)
            .map(entry -> entry == null ? null : entry.word)
            .toArray(long[][]::new))
        .toArray(long[][][]::new);
    return new WordTable(ordered, wordsBack, words);
  }

  private Transversal transversal(int depth) {
    Member[] row = entries[depth];
    return new Transversal(
        Arrays.stream(levels.get(depth).orbit)
            .boxed()
            .sorted(Comparator.comparingInt(point -> row[point].word.length))
            .mapToInt(point -> point)
            .toArray(),
        Arrays.stream(row).map(entry -> entry == null ? null : entry.images).toArray(int[][]::new));
  }

  private Member candidate() {
    int depth = random.nextInt(entries.length);
    return switch (random.nextInt(8)) {
      case 0 -> randomWord(LONGEST_RANDOM_WORD);
      case 1 -> commutator(randomWord(1), conjugate(randomWord(1), randomWord(2)));
      case 2 -> commutator(entryAt(depth), random.nextBoolean() ? randomWord(1) : entryFrom(depth));
      case 3, 4 -> conjugate(entryAt(depth), randomWord(3));
      case 5 -> product(entryAt(depth), entryFrom(depth));
      default -> product(entryAt(depth), entryAt(depth));
    };
  }

  private Member randomWord(int longest) {
    Member word = letters.get(random.nextInt(letters.size()));
    for (int more = random.nextInt(longest); more > 0; more--) {
      word = product(word, letters.get(random.nextInt(letters.size())));
    }
    return word;
  }

  private Member entryFrom(int depth) {
    return entryAt(random.nextInt(depth, entries.length));
  }

  /** Returns an entry of the level, or else of the nearest before it that has one. */
  private Member entryAt(int wanted) {
    int depth = wanted;
    while (filled.get(depth).isEmpty()) {
      depth--;
    }
    List<Integer> points = filled.get(depth);
    Member entry = entries[depth][points.get(random.nextInt(points.size()))];
    return random.nextBoolean() ? entry : inverse(entry);
  }

  private void sift(Member candidate) {
    Member rest = candidate;
    for (int depth = 0; depth < entries.length && rest.word.length <= limit; depth++) {
      int base = levels.get(depth).base;
      int point = rest.images[base];
      if (point != base) {
        Member wayBack = entries[depth][point];
        if (isImprovement(rest, wayBack)) {
          store(depth, point, inverse(rest));
        }
        int source = Images.preimage(rest.images, base);
        if (isImprovement(rest, entries[depth][source])) {
          store(depth, source, rest);
        }
        if (wayBack == null) {
          return;
        }
        rest = product(rest, wayBack);
      }
    }
  }

  private static boolean isImprovement(Member member, @Nullable Member entry) {
    return entry == null || member.word.length < entry.word.length;
  }

  private void store(int depth, int point, Member entry) {
    if (entries[depth][point] == null) {
      meter
          .memory()
          .reserve(
              (long) entry.images.length * Integer.BYTES + (long) entry.word.length * Long.BYTES);
      filled.get(depth).add(point);
      missing--;
    }
    entries[depth][point] = entry;
  }

  private Member product(Member first, Member second) {
    meter.tick();
    return new Member(
        Images.product(first.images, second.images), words.join(first.word, second.word));
  }

  private Member inverse(Member member) {
    return new Member(Images.inverse(member.images), words.inverse(member.word));
  }

  private Member conjugate(Member member, Member setUp) {
    return product(product(setUp, member), inverse(setUp));
  }

  private Member commutator(Member first, Member second) {
    return product(conjugate(second, first), inverse(second));
  }
}
