<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.dungeonsim</groupId>
    <artifactId>dungeonsim-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>sim-spark</artifactId>
  <name>dungeonsim on Spark</name>
  <description>Runs the batch commands on Apache Spark, with the same output as on one machine.</description>

  <properties>
    <test.spark.home>${project.build.directory}/spark-home</test.spark.home>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.dungeonsim</groupId>
      <artifactId>sim-cli</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-core_2.13</artifactId>
      <version>4.3.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>io.dungeonsim</groupId>
      <artifactId>test-support</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <id>application-jar</id>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <shadedArtifactAttached>true</shadedArtifactAttached>
              <shadedClassifierName>all</shadedClassifierName>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <artifactSet>
                <excludes>
                  <!-- engine-core's jar already holds what it uses of this. -->
                  <exclude>org.apache.commons:commons-math3</exclude>
                </excludes>
              </artifactSet>
              <!-- A cluster's own jars come first on the class path, and hold other versions of these. -->
              <relocations>
                <relocation>
                  <pattern>com.google.common</pattern>
                  <shadedPattern>io.dungeonsim.spark.shaded.guava</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.snakeyaml.engine</pattern>
                  <shadedPattern>io.dungeonsim.spark.shaded.snakeyaml</shadedPattern>
                </relocation>
              </relocations>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>module-info.class</exclude>
                    <exclude>META-INF/versions/**</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/maven/**</exclude>
                    <exclude>META-INF/proguard/**</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/NOTICE</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>io.dungeonsim.spark.Main</mainClass>
                  <manifestEntries>
                    <Implementation-Version>${project.version}</Implementation-Version>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <!-- A Spark home with none of our code, so that executors have only what is shipped to them. -->
          <execution>
            <id>spark-home</id>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <outputDirectory>${test.spark.home}/jars</outputDirectory>
              <includeScope>compile</includeScope>
              <excludeGroupIds>io.dungeonsim,info.picocli,tools.jackson,org.snakeyaml,me.tongfei,com.j2html,org.jline</excludeGroupIds>
              <silent>true</silent>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <!-- The tests submit the packaged jar. -->
          <execution>
            <id>default-test</id>
            <phase>integration-test</phase>
            <configuration>
              <environmentVariables>
                <SPARK_HOME>${test.spark.home}</SPARK_HOME>
                <SPARK_SCALA_VERSION>2.13</SPARK_SCALA_VERSION>
                <SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP>
                <SPARK_LOCAL_HOSTNAME>localhost</SPARK_LOCAL_HOSTNAME>
              </environmentVariables>
              <systemPropertyVariables>
                <application.jar>${project.build.directory}/${project.build.finalName}-all.jar</application.jar>
              </systemPropertyVariables>
              <redirectTestOutputToFile>true</redirectTestOutputToFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
