package dev.solvekit.spark;

import dev.solvekit.testing.ApiContract;
import java.util.List;

final class ApiTest extends ApiContract {
  @Override
  protected List<String> exportedPackages() {
    return List.of("dev.solvekit.spark");
  }
}
