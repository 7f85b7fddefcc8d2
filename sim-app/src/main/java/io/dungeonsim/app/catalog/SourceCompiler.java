package io.dungeonsim.app.catalog;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.TextFiles;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles one source file in memory, against the engines and the plug-ins. */
final class SourceCompiler {
    private SourceCompiler() {}

    /** Returns the bytes of each class by its name. */
    static Map<String, byte[]> compile(Path file, List<Path> plugins) {
        String text = TextFiles.read(file);
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new BadInputException("compiling " + file + " needs a JDK, and this Java has no compiler");
        }
        Map<String, byte[]> classes = new TreeMap<>();
        StringWriter messages = new StringWriter();
        List<String> options = List.of(
                "-classpath", classPath(plugins), "-sourcepath", "", "-proc:none", "-g", "-nowarn", "-Xmaxerrs", "10");
        try (JavaFileManager files =
                new InMemory(compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8), classes)) {
            if (!compiler.getTask(messages, files, null, options, null, List.of(new Source(file, text)))
                    .call()) {
                throw new BadInputException(
                        file + " does not compile:\n" + messages.toString().stripTrailing());
            }
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
        return classes;
    }

    private static String classPath(List<Path> plugins) {
        List<String> entries = new ArrayList<>(List.of(System.getProperty("java.class.path", "")));
        // Under Spark, our own jar is not on the process's class path.
        CodeSource own = SourceCompiler.class.getProtectionDomain().getCodeSource();
        try {
            if (own != null && own.getLocation().getProtocol().equals("file")) {
                entries.add(Path.of(own.getLocation().toURI()).toString());
            }
        } catch (URISyntaxException impossible) {
            throw new IllegalStateException(impossible);
        }
        plugins.forEach(plugin -> entries.add(plugin.toString()));
        return String.join(File.pathSeparator, entries);
    }

    private static final class Source extends SimpleJavaFileObject {
        private final String name;
        private final String text;

        Source(Path file, String text) {
            super(file.toUri(), Kind.SOURCE);
            name = file.toString();
            this.text = text;
        }

        @Override
        public String getName() {
            return name;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        // As with "java File.java", a copy named MyBot2.java need not rename its class.
        @Override
        public boolean isNameCompatible(String simpleName, Kind wanted) {
            return wanted == Kind.SOURCE && !simpleName.endsWith("-info");
        }
    }

    private static final class InMemory extends ForwardingJavaFileManager<JavaFileManager> {
        private final Map<String, byte[]> classes;

        InMemory(JavaFileManager files, Map<String, byte[]> classes) {
            super(files);
            this.classes = classes;
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(sibling.toUri(), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            classes.put(className, toByteArray());
                        }
                    };
                }
            };
        }
    }
}
