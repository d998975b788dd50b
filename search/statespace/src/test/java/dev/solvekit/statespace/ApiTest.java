package dev.solvekit.statespace;

import dev.solvekit.testing.ApiContract;

final class ApiTest extends ApiContract {}
