package dev.solvekit.backtracking;

import dev.solvekit.testing.ApiContract;

final class ApiTest extends ApiContract {}
