<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.dungeonsim</groupId>
    <artifactId>dungeonsim-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>sim-displays</artifactId>
  <name>dungeonsim displays</name>
  <description>Pictures and terminal screens of the three games, drawn from their views.</description>

  <properties>
    <test.jit.level>1</test.jit.level>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.dungeonsim</groupId>
      <artifactId>engine-core</artifactId>
    </dependency>
    <dependency>
      <groupId>io.dungeonsim</groupId>
      <artifactId>engine-scoundrel</artifactId>
    </dependency>
    <dependency>
      <groupId>io.dungeonsim</groupId>
      <artifactId>engine-dungeoncards</artifactId>
    </dependency>
    <dependency>
      <groupId>io.dungeonsim</groupId>
      <artifactId>engine-ashardalon</artifactId>
    </dependency>
    <dependency>
      <groupId>io.dungeonsim</groupId>
      <artifactId>test-support</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
