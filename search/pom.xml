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

  <artifactId>solvekit-search</artifactId>
  <packaging>pom</packaging>
  <name>solvekit-search</name>
  <description>Builds the three search modules.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <modules>
    <module>backtracking</module>
    <module>statespace</module>
    <module>dp</module>
  </modules>
</project>
