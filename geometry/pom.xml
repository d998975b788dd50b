<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.solvekit</groupId>
    <artifactId>solvekit-parent</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>solvekit-geometry</artifactId>
  <name>solvekit-geometry</name>
  <description>Sums and extremes over regions of a grid; fair partitions and gerrymandering.</description>

  <dependencies>
    <dependency>
      <groupId>dev.solvekit</groupId>
      <artifactId>solvekit-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.solvekit</groupId>
      <artifactId>solvekit-core</artifactId>
      <type>test-jar</type>
    </dependency>
  </dependencies>
</project>
