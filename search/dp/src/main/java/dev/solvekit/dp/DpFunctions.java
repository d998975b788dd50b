package dev.solvekit.dp;

/**
 * The forms of a {@link StateDp}'s recurrence that take the state's numbers after the view, as in
 * {@code (at, i, j) -> ...}. They are written as lambdas, so a program seldom names them.
 */
public final class DpFunctions {
  private DpFunctions() {}

  /** Gives a {@code long}, over one axis. */
  @FunctionalInterface
  public interface ToLong1 {
    long valueOf(DpView.OfLong at, int a);
  }

  /** Gives a {@code long}, over two axes. */
  @FunctionalInterface
  public interface ToLong2 {
    long valueOf(DpView.OfLong at, int a, int b);
  }

  /** Gives a {@code long}, over three axes. */
  @FunctionalInterface
  public interface ToLong3 {
    long valueOf(DpView.OfLong at, int a, int b, int c);
  }

  /** Gives a {@code double}, over one axis. */
  @FunctionalInterface
  public interface ToDouble1 {
    double valueOf(DpView.OfDouble at, int a);
  }

  /** Gives a {@code double}, over two axes. */
  @FunctionalInterface
  public interface ToDouble2 {
    double valueOf(DpView.OfDouble at, int a, int b);
  }

  /** Gives a {@code double}, over three axes. */
  @FunctionalInterface
  public interface ToDouble3 {
    double valueOf(DpView.OfDouble at, int a, int b, int c);
  }

  /** Offers options or makes moves through its view, over one axis. */
  @FunctionalInterface
  public interface Visit1<V> {
    void visit(V view, int a);
  }

  /** Offers options or makes moves through its view, over two axes. */
  @FunctionalInterface
  public interface Visit2<V> {
    void visit(V view, int a, int b);
  }

  /** Offers options or makes moves through its view, over three axes. */
  @FunctionalInterface
  public interface Visit3<V> {
    void visit(V view, int a, int b, int c);
  }
}
