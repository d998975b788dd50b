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

  <artifactId>solvekit-cli</artifactId>
  <name>solvekit-cli</name>
  <description>The solvekit command: file formats, the judge's framing and pictures.</description>

  <properties>
    <skipPitest>true</skipPitest>
    <!-- Even without fuzzing, Jazzer would instrument the JVM that the other tests run in. -->
    <excludedGroups>fuzz</excludedGroups>
  </properties>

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
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>de.siegmar</groupId>
      <artifactId>fastcsv</artifactId>
      <version>4.4.0</version>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
      <version>2.22.0</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-compress</artifactId>
      <version>1.28.0</version>
      <exclusions>
        <!-- Only formats other than gzip need it. -->
        <exclusion>
          <groupId>commons-codec</groupId>
          <artifactId>commons-codec</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>me.tongfei</groupId>
      <artifactId>progressbar</artifactId>
      <version>0.10.2</version>
    </dependency>
    <dependency>
      <groupId>com.code-intelligence</groupId>
      <artifactId>jazzer-junit</artifactId>
      <version>0.30.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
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
          <compilerArgs combine.children="append">
            <!-- Otherwise each + on strings spins method handles the first time, which slows start-up. -->
            <arg>-XDstringConcat=inline</arg>
          </compilerArgs>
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
              <finalName>solvekit</finalName>
              <shadedArtifactAttached>true</shadedArtifactAttached>
              <shadedClassifierName>all</shadedClassifierName>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <!-- Listed, so that nothing gets into the jar without its line in THIRD-PARTY.txt. -->
              <artifactSet>
                <includes>
                  <include>dev.solvekit:*</include>
                  <include>com.google.guava:guava</include>
                  <include>com.google.guava:failureaccess</include>
                  <include>com.google.errorprone:error_prone_annotations</include>
                  <include>com.google.j2objc:j2objc-annotations</include>
                  <include>org.jspecify:jspecify</include>
                  <include>info.picocli:picocli</include>
                  <include>de.siegmar:fastcsv</include>
                  <include>commons-io:commons-io</include>
                  <include>org.apache.commons:commons-compress</include>
                  <include>org.apache.commons:commons-lang3</include>
                  <include>me.tongfei:progressbar</include>
                  <include>org.jline:jline-terminal</include>
                  <include>org.jline:jline-native</include>
                </includes>
              </artifactSet>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>dev.solvekit.cli.Main</mainClass>
                  <manifestEntries>
                    <Implementation-Version>${project.version}</Implementation-Version>
                    <!-- To write to a descriptor that the shell opened: see Destination. -->
                    <Add-Opens>java.base/java.io</Add-Opens>
                  </manifestEntries>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/NOTICE.txt</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE.txt</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>META-INF/THIRD-PARTY.txt</resource>
                  <file>${project.basedir}/THIRD-PARTY.txt</file>
                </transformer>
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
                  </excludes>
                </filter>
                <filter>
                  <artifact>org.apache.commons:commons-compress</artifact>
                  <includes>
                    <include>META-INF/*.txt</include>
                    <include>**/compressors/*.class</include>
                    <include>**/compressors/gzip/**</include>
                    <include>**/utils/**</include>
                  </includes>
                </filter>
              </filters>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Fuzzes the parsers and the commands. Inputs that fail are left in target/fuzz. -->
    <profile>
      <id>fuzz</id>
      <properties>
        <excludedGroups/>
        <fuzz.time>5m</fuzz.time>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <groups>fuzz</groups>
              <includeJUnit5Engines>junit-jupiter</includeJUnit5Engines>
              <!-- Jazzer fuzzes one test in a JVM. -->
              <reuseForks>false</reuseForks>
              <workingDirectory>${project.build.directory}/fuzz</workingDirectory>
              <environmentVariables>
                <JAZZER_FUZZ>1</JAZZER_FUZZ>
              </environmentVariables>
              <systemPropertyVariables>
                <jazzer.max_duration>${fuzz.time}</jazzer.max_duration>
                <jazzer.instrument>dev.solvekit.**</jazzer.instrument>
                <!-- Jazzer applies @Timeout to each input; JUnit would apply it to the whole run. -->
                <junit.jupiter.execution.timeout.mode>disabled</junit.jupiter.execution.timeout.mode>
              </systemPropertyVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
