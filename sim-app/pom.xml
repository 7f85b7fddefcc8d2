<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.dungeonsim</groupId>
    <artifactId>dungeonsim-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>sim-app</artifactId>
  <name>dungeonsim application</name>
  <description>What the product does, apart from any command line or terminal: jobs, reports and games in play.</description>

  <properties>
    <test.jit.level>1</test.jit.level>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.dungeonsim</groupId>
      <artifactId>engine-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.j2html</groupId>
      <artifactId>j2html</artifactId>
    </dependency>
    <dependency>
      <groupId>io.dungeonsim</groupId>
      <artifactId>engine-scoundrel</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.dungeonsim</groupId>
      <artifactId>engine-dungeoncards</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.dungeonsim</groupId>
      <artifactId>engine-ashardalon</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.dungeonsim</groupId>
      <artifactId>sim-displays</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.dungeonsim</groupId>
      <artifactId>test-support</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
