package dev.solvekit.geometry;

import dev.solvekit.testing.ApiContract;

final class ApiTest extends ApiContract {}
