package dev.solvekit.examples;

import dev.solvekit.simulation.TurnCycle;
import dev.solvekit.simulation.TurnRun;

/** A ring of 16 lamps that follow rule 30: where they end up, and whether they ever go dark. */
public final class LampRing {
  private static final int LAMPS = 16;
  private static final int ALL = (1 << LAMPS) - 1;

  private LampRing() {}

  public static void main(String[] arguments) {
    TurnRun<Integer> run = TurnRun.of(1, LampRing::next);

    TurnCycle<Integer> cycle = run.cycle().orElseThrow();
    System.out.println("From turn " + cycle.entry().number() + ", repeats every " + cycle.length());
    System.out.println("All dark: " + run.until(lamps -> lamps == 0));
    int far = run.after(1_000_000_000_000_000_000L).orElseThrow();
    System.out.println("After 10^18 turns: " + Integer.toBinaryString(far));
  }

  private static int next(int lamps) {
    int left = lamps >> 1 | lamps << (LAMPS - 1);
    int right = lamps << 1 | lamps >> (LAMPS - 1);
    return (left ^ (lamps | right)) & ALL;
  }
}
