<?xml version="1.0" encoding="UTF-8"?>
<!-- A project of someone else's, which CloneAndConsumerTest builds against deployed artifacts. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>consumer</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>io.dungeonsim</groupId>
        <artifactId>dungeonsim-bom</artifactId>
        <version>${dungeonsim.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>io.dungeonsim</groupId>
      <artifactId>engine-scoundrel</artifactId>
    </dependency>
  </dependencies>

  <!-- "cache" is the outer build's local repository, which saves downloading everything else again. -->
  <repositories>
    <repository>
      <id>deployed</id>
      <url>${deployed}</url>
    </repository>
    <repository>
      <id>cache</id>
      <url>${cache}</url>
    </repository>
  </repositories>
  <pluginRepositories>
    <pluginRepository>
      <id>cache</id>
      <url>${cache}</url>
    </pluginRepository>
  </pluginRepositories>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <executions>
          <execution>
            <phase>compile</phase>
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
</project>
