package dev.solvekit.spark;

import org.apache.spark.sql.SparkSession;

/** The tests' one Spark: in this JVM, on the loopback address, with no UI. */
final class LocalSpark {
  private LocalSpark() {}

  /** Two threads, and two tries for each task. */
  static SparkSession session() {
    return SparkSession.builder()
        .master("local[2,2]")
        .config("spark.ui.enabled", false)
        .config("spark.driver.host", "127.0.0.1")
        .config("spark.driver.bindAddress", "127.0.0.1")
        .config("spark.sql.warehouse.dir", "target/warehouse")
        .config("spark.sql.shuffle.partitions", 3)
        .config("spark.sql.adaptive.coalescePartitions.enabled", false)
        .getOrCreate();
  }
}
