<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- A project like any user's: it knows solvekit only through the published artifacts. -->
  <groupId>dev.solvekit.examples</groupId>
  <artifactId>solvekit-examples</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.solvekit</groupId>
        <artifactId>solvekit-bom</artifactId>
        <version>0.2.0</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>dev.solvekit</groupId>
      <artifactId>solvekit-backtracking</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.solvekit</groupId>
      <artifactId>solvekit-statespace</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.solvekit</groupId>
      <artifactId>solvekit-dp</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.solvekit</groupId>
      <artifactId>solvekit-unionfind</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.solvekit</groupId>
      <artifactId>solvekit-simulation</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.solvekit</groupId>
      <artifactId>solvekit-geometry</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <compilerArgs>
            <arg>-Xlint:all,-processing</arg>
            <arg>-Werror</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/lib</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- -Dsolvekit.repository=URL takes solvekit from where it was deployed. -->
    <profile>
      <id>deployed</id>
      <activation>
        <property>
          <name>solvekit.repository</name>
        </property>
      </activation>
      <repositories>
        <repository>
          <id>solvekit</id>
          <url>${solvekit.repository}</url>
        </repository>
      </repositories>
    </profile>

    <!-- Holds the examples to the library's own checks. A user's project needs none of this. -->
    <profile>
      <id>lint</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
              <compilerArgs combine.children="append">
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <arg>-Xplugin:ErrorProne -Xep:NullAway:ERROR -XepOpt:NullAway:OnlyNullMarked=true</arg>
              </compilerArgs>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
