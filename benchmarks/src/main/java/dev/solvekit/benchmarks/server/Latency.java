package dev.solvekit.benchmarks.server;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import com.google.common.math.Quantiles;
import dev.solvekit.benchmarks.server.Requests.Request;
import dev.solvekit.core.Budget;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;

/**
 * Prints how long the {@link Requests} take under a timeout of 200 ms: the first wave in a fresh
 * JVM, and then the rest. The argument is how many run at once, by default 32.
 */
public final class Latency {
  private static final int WAVES = 100;
  private static final Budget PER_REQUEST =
      Budget.timeout(Duration.ofMillis(200)).withMaxMemory(48 << 20);

  private record Call(String name, String ending, double millis) {}

  private Latency() {}

  public static void main(String[] arguments) throws InterruptedException, ExecutionException {
    int atOnce = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 32;
    List<Request> requests = Requests.all();
    ExecutorService server = Executors.newFixedThreadPool(atOnce);
    System.out.println("| calls | median | 99th percentile | slowest | endings |");
    System.out.println("| --- | ---: | ---: | --- | --- |");
    print("the first", serve(server, requests, Math.max(atOnce, requests.size())));
    print("the next", serve(server, requests, WAVES * atOnce));
    server.shutdown();
  }

  private static List<Call> serve(ExecutorService server, List<Request> requests, int count)
      throws InterruptedException, ExecutionException {
    List<Callable<Call>> tasks = IntStream.range(0, count)
        .<Callable<Call>>mapToObj(number -> () -> time(requests.get(number % requests.size())))
        .toList();
    List<Call> calls = new ArrayList<>();
    for (Future<Call> call : server.invokeAll(tasks)) {
      calls.add(call.get());
    }
    return calls;
  }

  private static Call time(Request request) {
    long start = System.nanoTime();
    String ending = request.search().apply(PER_REQUEST).map(Enum::name).orElse("finished");
    return new Call(request.name(), ending, (System.nanoTime() - start) / 1e6);
  }

  private static void print(String which, List<Call> calls) {
    List<Double> millis = calls.stream().map(Call::millis).toList();
    Call slowest = calls.stream().max(comparing(Call::millis)).orElseThrow();
    System.out.printf(
        Locale.ROOT,
        "| %s %,d | %.0f ms | %.0f ms | %.0f ms, %s | %s |%n",
        which,
        calls.size(),
        Quantiles.median().compute(millis),
        Quantiles.percentiles().index(99).compute(millis),
        slowest.millis(),
        slowest.name(),
        calls.stream().collect(groupingBy(Call::ending, TreeMap::new, counting())));
  }
}
