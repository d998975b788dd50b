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

  <artifactId>solvekit-unionfind</artifactId>
  <name>solvekit-unionfind</name>
  <description>Disjoint sets, record linking and string interning.</description>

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
