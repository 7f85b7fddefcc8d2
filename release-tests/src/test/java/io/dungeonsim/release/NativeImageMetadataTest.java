package io.dungeonsim.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.reflect.TypeToken;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.dungeonsim.game.CardInfo;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.GameTypes;
import io.dungeonsim.game.Preview;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Holds each jar's native-image metadata to its resources and records. {@code -Dmetadata.update} rewrites the files. */
class NativeImageMetadataTest {
    private static final JavaClasses CLASSES = new ClassFileImporter().importPackages("io.dungeonsim");

    @ParameterizedTest
    @FieldSource("io.dungeonsim.release.Product#GAMES")
    void anEngineListsEveryResourceThatItReads(String game) throws IOException {
        Path resources = Product.ROOT.resolve("engine-" + game + "/src/main/resources");
        String patterns = Product.files(resources.resolve("io"), "").stream()
                .map(file -> resources.relativize(file).toString().replace('\\', '/'))
                .map(name -> "      {\"pattern\": \"\\\\Q" + name + "\\\\E\"}")
                .collect(Collectors.joining(",\n"));

        assertThat(patterns).contains("expert");
        expect(
                game,
                "resource-config.json",
                "{\n  \"resources\": {\n    \"includes\": [\n" + patterns + "\n    ]\n  }\n}\n");
    }

    @ParameterizedTest
    @FieldSource("io.dungeonsim.release.Product#GAMES")
    void anEngineListsEveryTypeInItsMovesViewsAndEvents(String game) throws IOException {
        TypeToken<?> type =
                TypeToken.of(GameTypes.find(game, getClass().getClassLoader()).getClass());
        Map<String, Class<?>> found = new TreeMap<>();
        Arrays.stream(GameType.class.getTypeParameters())
                .forEach(parameter -> collect(type.resolveType(parameter).getType(), found));

        assertThat(found).hasSizeGreaterThan(10);
        expect(game, "reflect-config.json", reflection(found.values()));
    }

    @Test
    void theCoreListsTheRecordsThatAHostTurnsIntoJson() throws IOException {
        Map<String, Class<?>> found = new TreeMap<>();
        collect(CardInfo.class, found);
        collect(Preview.class, found);

        expect("core", "reflect-config.json", reflection(found.values()));
    }

    private static void collect(Type type, Map<String, Class<?>> found) {
        if (type instanceof ParameterizedType generic) {
            Arrays.stream(generic.getActualTypeArguments()).forEach(argument -> collect(argument, found));
        }
        Class<?> raw = TypeToken.of(type).getRawType();
        if (raw.isArray()) {
            collect(raw.getComponentType(), found);
        } else if (raw.getName().startsWith("io.dungeonsim.") && found.put(raw.getName(), raw) == null) {
            CLASSES.get(raw).getSubclasses().stream().map(JavaClass::reflect).forEach(sub -> collect(sub, found));
            for (RecordComponent component : raw.isRecord() ? raw.getRecordComponents() : new RecordComponent[0]) {
                collect(component.getGenericType(), found);
            }
        }
    }

    private static String reflection(Collection<Class<?>> types) {
        return types.stream()
                .filter(type -> type.isRecord() || type.isSealed())
                .map(type -> "  {\"name\": \"" + type.getName() + "\", "
                        + (type.isRecord()
                                ? "\"allRecordComponents\": true, \"allDeclaredMethods\": true}"
                                : "\"allPermittedSubclasses\": true}"))
                .collect(Collectors.joining(",\n", "[\n", "\n]\n"));
    }

    private static void expect(String engine, String name, String text) throws IOException {
        String artifact = "engine-" + engine;
        Path file = Product.ROOT.resolve(
                artifact + "/src/main/resources/META-INF/native-image/io.dungeonsim/" + artifact + "/" + name);
        if (System.getProperty("metadata.update") != null) {
            Files.createDirectories(file.getParent());
            Files.writeString(file, text);
        }
        assertThat(file)
                .as("run this test with -Dmetadata.update to rewrite the file")
                .hasContent(text);
    }
}
