package dev.solvekit.dp;

import dev.solvekit.testing.ApiContract;

final class ApiTest extends ApiContract {}
