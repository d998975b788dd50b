package dev.solvekit.benchmarks;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a benchmark method as one that ours is measured against. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Peer {
  /** What the peer is called in the table. */
  String value();

  /** The methods of ours that do the same work. */
  String[] against() default "ours";
}
