<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.dungeonsim</groupId>
    <artifactId>dungeonsim-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>dungeonsim-bom</artifactId>
  <packaging>pom</packaging>
  <name>dungeonsim bill of materials</name>
  <description>Keeps the versions of dungeonsim's artifacts the same.</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>io.dungeonsim</groupId>
        <artifactId>engine-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.dungeonsim</groupId>
        <artifactId>engine-scoundrel</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.dungeonsim</groupId>
        <artifactId>engine-dungeoncards</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.dungeonsim</groupId>
        <artifactId>engine-ashardalon</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.dungeonsim</groupId>
        <artifactId>sim-displays</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.dungeonsim</groupId>
        <artifactId>sim-app</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.dungeonsim</groupId>
        <artifactId>sim-cli</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.dungeonsim</groupId>
        <artifactId>sim-spark</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.dungeonsim</groupId>
        <artifactId>sim-web</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <plugins>
      <!-- Deploys this POM without its parent, whose versions of other libraries would otherwise bind the importer. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <version>1.7.3</version>
        <configuration>
          <flattenMode>bom</flattenMode>
          <outputDirectory>${project.build.directory}</outputDirectory>
        </configuration>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>flatten</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
