package dev.solvekit.spark.read;

import java.io.Serializable;

/** A column with names: the text that chooses it, what goes before its names, and its id space. */
record NameColumn(String choice, String prefix, String space) implements Serializable {}
