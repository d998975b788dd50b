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

  <artifactId>solvekit-bom</artifactId>
  <packaging>pom</packaging>
  <name>solvekit-bom</name>
  <description>Keeps the solvekit modules at one version.</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.solvekit</groupId>
        <artifactId>solvekit-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.solvekit</groupId>
        <artifactId>solvekit-backtracking</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.solvekit</groupId>
        <artifactId>solvekit-statespace</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.solvekit</groupId>
        <artifactId>solvekit-dp</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.solvekit</groupId>
        <artifactId>solvekit-unionfind</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.solvekit</groupId>
        <artifactId>solvekit-simulation</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.solvekit</groupId>
        <artifactId>solvekit-geometry</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <configuration>
          <flattenMode>bom</flattenMode>
          <!-- They are the build's own, and would publish a path of the machine that ran it. -->
          <pomElements>
            <properties>remove</properties>
          </pomElements>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
