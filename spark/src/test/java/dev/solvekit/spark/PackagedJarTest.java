package dev.solvekit.spark;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.common.base.Splitter;
import dev.solvekit.testing.OutsideData;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The jar as {@code spark-submit} runs it: in a Spark that has no Guava and nothing else of ours.
 */
final class PackagedJarTest {
  private final SparkSession spark = LocalSpark.session();

  @TempDir
  Path folder;

  private static Path jar() throws URISyntaxException {
    return Path.of(
        GroupsJob.class.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  @Test
  void jar_hasNoClassOutsideItsOwnPackage() throws Exception {
    try (JarFile jar = new JarFile(jar().toFile())) {
      assertThat(jar.stream()
              .map(JarEntry::getName)
              .filter(name -> name.endsWith(".class") && !name.startsWith("dev/solvekit/spark/"))
              .toList())
          .isEmpty();
    }
  }

  @Test
  void submit_inOneProcess() throws Exception {
    spark.sql("select 'b' as x, 'a' as y").write().parquet(folder + "/in");
    assertThat(submit("--master", "local[1]").collectAsList())
        .containsExactly(RowFactory.create("a", "a", 2L), RowFactory.create("b", "a", 2L));
  }

  /** Three million names of 200 bytes in chains of ten, for two executors of 512 MB. */
  @Test
  void submit_toSeparateExecutors_onMoreNamesThanAnyHeapHolds() throws Exception {
    OutsideData.assumeExhaustive();
    spark
        .range(0, 3_000_000, 1, 8)
        .selectExpr("id * 1000003 % 3000000 as n")
        .where("n % 10 != 9")
        .selectExpr("lpad(n, 200, '0') as x", "lpad(n + 1, 200, '0') as y")
        .write()
        .parquet(folder + "/in");
    Dataset<Row> groups = submit(
        "--master",
        "local-cluster[2,1,512]",
        "--conf",
        "spark.executor.memory=512m",
        "--conf",
        "spark.executor.cores=1",
        "--conf",
        "spark.sql.shuffle.partitions=16");
    assertThat(Files.readString(folder.resolve("log"))).containsMatch("distributed rounds: [1-9]");
    Row totals = groups
        .selectExpr(
            "count(*)",
            "count(distinct cast(name as long))",
            "count_if(size = 10 and group = lpad(cast(name as long) div 10 * 10, 200, '0'))")
        .first();
    assertThat(totals).isEqualTo(RowFactory.create(3_000_000L, 3_000_000L, 3_000_000L));
  }

  private Dataset<Row> submit(String... sparkOptions) throws Exception {
    Path home = installSpark();
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(argument -> argument.startsWith("--add-opens"))
        .forEach(command::add);
    command.addAll(
        List.of("-Xmx512m", "-cp", home + "/jars/*", "org.apache.spark.deploy.SparkSubmit"));
    command.addAll(List.of(sparkOptions));
    command.addAll(
        List.of("--conf", "spark.ui.enabled=false", "--conf", "spark.driver.host=127.0.0.1"));
    command.addAll(List.of(
        jar().toString(), folder + "/in", "--from", "parquet", "--scratch", folder + "/scratch"));
    command.addAll(List.of("--output", folder + "/out"));
    ProcessBuilder submit = new ProcessBuilder(command)
        .directory(folder.toFile())
        .redirectErrorStream(true)
        .redirectOutput(folder.resolve("log").toFile());
    submit.environment().put("SPARK_HOME", home.toString());
    submit.environment().put("SPARK_LOCAL_HOSTNAME", "127.0.0.1");
    submit
        .environment()
        .put("SPARK_SCALA_VERSION", spark.version().startsWith("3") ? "2.12" : "2.13");
    int status = submit.start().waitFor();
    assertWithMessage("%s", Files.readString(folder.resolve("log")))
        .that(status)
        .isEqualTo(0);
    return spark.read().parquet(folder + "/out");
  }

  /** Lays out the jars of the tests' Spark as an installation, from which executors can start. */
  private Path installSpark() throws IOException {
    Path home = folder.resolve("spark");
    Files.createDirectories(home.resolve("jars"));
    Files.writeString(home.resolve("RELEASE"), "");
    int number = 0;
    for (String entry :
        Splitter.on(File.pathSeparator).split(System.getProperty("java.class.path"))) {
      String name = new File(entry).getName();
      if (name.endsWith(".jar") && !name.matches("(solvekit|guava|graphframes).*")) {
        Files.createSymbolicLink(
            home.resolve("jars").resolve(number++ + "-" + name), Path.of(entry));
      }
    }
    return home;
  }
}
