package dev.solvekit.simulation;

import dev.solvekit.testing.ApiContract;

final class ApiTest extends ApiContract {}
