<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.dungeonsim</groupId>
    <artifactId>dungeonsim-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>sim-web</artifactId>
  <name>dungeonsim for browsers</name>
  <description>The engines as WebAssembly, and the scripts of the page that plays them.</description>

  <properties>
    <teavm.version>0.16.0</teavm.version>
    <preact.version>10.11.3</preact.version>
    <web.output>${project.build.outputDirectory}/io/dungeonsim/web</web.output>
  </properties>

  <!-- All are compiled into the WebAssembly module, so the jar needs none of them. -->
  <dependencies>
    <dependency>
      <groupId>io.dungeonsim</groupId>
      <artifactId>sim-displays</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-core</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso</artifactId>
      <version>${teavm.version}</version>
      <optional>true</optional>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <version>${teavm.version}</version>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>compile</goal>
              <goal>copy-webassembly-gc-runtime</goal>
            </goals>
            <configuration>
              <targetType>WEBASSEMBLY_GC</targetType>
              <mainClass>io.dungeonsim.web.WebModule</mainClass>
              <targetDirectory>${web.output}/module</targetDirectory>
              <targetFileName>engines.wasm</targetFileName>
              <minifying>true</minifying>
              <optimizationLevel>ADVANCED</optimizationLevel>
              <!-- Without this, a bad index or cast is a trap that no Java code can catch. -->
              <strict>true</strict>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>preact</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.webjars.npm</groupId>
                  <artifactId>preact</artifactId>
                  <version>${preact.version}</version>
                  <overWrite>true</overWrite>
                  <includes>**/dist/preact.module.js,**/dist/hooks.module.js,**/LICENSE</includes>
                  <outputDirectory>${web.output}/preact</outputDirectory>
                  <fileMappers>
                    <org.codehaus.plexus.components.io.filemappers.FlattenFileMapper/>
                  </fileMappers>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <includes>
            <include>io/dungeonsim/web/module/**</include>
            <include>io/dungeonsim/web/page/**</include>
            <include>io/dungeonsim/web/preact/**</include>
          </includes>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
