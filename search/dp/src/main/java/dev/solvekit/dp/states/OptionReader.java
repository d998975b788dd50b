package dev.solvekit.dp.states;

import dev.solvekit.dp.DpView;

/** The view of a recurrence that offers options. It is also the option in hand. */
abstract class OptionReader extends StateReader implements DpView.Options, DpView.Option {
  OptionReader(StateProblem problem) {
    super(problem);
  }

  /** Returns what stands for no option: the worst of all values. */
  abstract long none();

  /** Returns whether the option in hand has not been withdrawn. */
  abstract boolean isOffered();

  /** Adds the value of a state, times a {@code sign} of 1 or -1, to the option in hand. */
  abstract void addPart(long part, long distance, int sign);

  /** Adds a part to an option. A sum of {@code none} is an overflow too, as it would be misread. */
  final long sum(long option, long part, int sign, long none) {
    try {
      long sum = sign > 0 ? Math.addExact(option, part) : Math.subtractExact(option, part);
      if (sum != none) {
        return sum;
      }
    } catch (ArithmeticException overflow) {
      throw tooLarge("an option of ", 0);
    }
    throw tooLarge("an option of ", 0);
  }

  @Override
  public final OptionReader plus(int a) {
    return part(1, a);
  }

  @Override
  public final OptionReader minus(int a) {
    return part(-1, a);
  }

  private OptionReader part(int sign, int a) {
    if (isOffered()) {
      addPart(valueOr(a, none()), distanceTo(a), sign);
    }
    return this;
  }

  @Override
  public final OptionReader plus(int a, int b) {
    return part(1, a, b);
  }

  @Override
  public final OptionReader minus(int a, int b) {
    return part(-1, a, b);
  }

  private OptionReader part(int sign, int a, int b) {
    if (isOffered()) {
      addPart(valueOr(a, b, none()), distanceTo(a, b), sign);
    }
    return this;
  }

  @Override
  public final OptionReader plus(int a, int b, int c) {
    return part(1, a, b, c);
  }

  @Override
  public final OptionReader minus(int a, int b, int c) {
    return part(-1, a, b, c);
  }

  private OptionReader part(int sign, int a, int b, int c) {
    if (isOffered()) {
      addPart(valueOr(a, b, c, none()), distanceTo(a, b, c), sign);
    }
    return this;
  }

  @Override
  public final OptionReader plus(int a, int b, int c, int d) {
    return part(1, a, b, c, d);
  }

  @Override
  public final OptionReader minus(int a, int b, int c, int d) {
    return part(-1, a, b, c, d);
  }

  private OptionReader part(int sign, int a, int b, int c, int d) {
    if (isOffered()) {
      addPart(valueOr(a, b, c, d, none()), distanceTo(a, b, c, d), sign);
    }
    return this;
  }

  @Override
  public final OptionReader plus(int... state) {
    return part(1, state);
  }

  @Override
  public final OptionReader minus(int... state) {
    return part(-1, state);
  }

  private OptionReader part(int sign, int[] state) {
    if (isOffered()) {
      addPart(contains(state) ? read(distanceTo(state)) : none(), distanceTo(state), sign);
    }
    return this;
  }
}
