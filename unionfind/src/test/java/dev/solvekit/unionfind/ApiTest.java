package dev.solvekit.unionfind;

import dev.solvekit.testing.ApiContract;

final class ApiTest extends ApiContract {}
