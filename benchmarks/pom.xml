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

  <artifactId>solvekit-benchmarks</artifactId>
  <name>solvekit-benchmarks</name>
  <description>JMH benchmarks beside peers and hand-written baselines. Not published.</description>

  <properties>
    <skipPitest>true</skipPitest>
    <jmh.version>1.37</jmh.version>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.source.skip>true</maven.source.skip>
  </properties>

  <dependencyManagement>
    <dependencies>
      <!-- Choco asks for an open range of versions, which would make builds differ. -->
      <dependency>
        <groupId>org.slf4j</groupId>
        <artifactId>slf4j-api</artifactId>
        <version>2.0.17</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>dev.solvekit</groupId>
      <artifactId>solvekit-core</artifactId>
    </dependency>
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
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jol</groupId>
      <artifactId>jol-core</artifactId>
      <version>0.17</version>
    </dependency>

    <!-- Peers. min2phase is under the GPL, so this module is never published. -->
    <dependency>
      <groupId>org.choco-solver</groupId>
      <artifactId>choco-solver</artifactId>
      <version>6.0.2</version>
    </dependency>
    <dependency>
      <groupId>it.unimi.dsi</groupId>
      <artifactId>fastutil</artifactId>
      <version>8.5.19</version>
    </dependency>
    <dependency>
      <groupId>org.boofcv</groupId>
      <artifactId>boofcv-ip</artifactId>
      <version>1.1.7</version>
    </dependency>
    <dependency>
      <groupId>org.worldcubeassociation.tnoodle</groupId>
      <artifactId>scrambler-min2phase</artifactId>
      <version>0.19.2</version>
    </dependency>

    <dependency>
      <groupId>dev.solvekit</groupId>
      <artifactId>solvekit-core</artifactId>
      <type>test-jar</type>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/benchmarks.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>org.openjdk.jmh.Main</mainClass>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
              </transformers>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/*.SF</exclude>
                    <exclude>META-INF/*.RSA</exclude>
                    <exclude>META-INF/maven/**</exclude>
                    <exclude>META-INF/versions/*/OSGI-INF/**</exclude>
                    <exclude>**/LICENSE</exclude>
                    <exclude>THIRD-PARTY</exclude>
                  </excludes>
                </filter>
              </filters>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
