package dev.solvekit.core;

import dev.solvekit.testing.ApiContract;

final class ApiTest extends ApiContract {}
