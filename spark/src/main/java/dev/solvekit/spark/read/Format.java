package dev.solvekit.spark.read;

/** The formats that the job reads and writes. */
public enum Format {
  CSV,
  PARQUET
}
