package io.dungeonsim.app.catalog;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import io.dungeonsim.input.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Hashes a user's code, so that saved work is used again only with the code that made it. */
public final class CodeHash {
    private CodeHash() {}

    /** Adds the bytes of some files, or of all files in some folders. Stored checkpoints depend on how. */
    public static void add(Hasher hasher, List<Path> code) {
        for (Path root : code) {
            try (Stream<Path> files = Files.walk(root.toRealPath())) {
                for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                    hasher.putBytes(
                            MoreFiles.asByteSource(file).hash(Hashing.sha256()).asBytes());
                }
            } catch (IOException problem) {
                throw new BadInputException("cannot read " + root + ": " + problem.getMessage(), problem);
            }
        }
    }
}
