package io.dungeonsim.app.catalog;

import io.dungeonsim.input.Node;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * One layer of changes to the rules, read once.
 *
 * @param file the file that a printed command can name to get them again; without one, it spells them out
 */
public record RuleChanges(Node changes, Optional<Path> file) {
    public static RuleChanges of(Node changes) {
        return new RuleChanges(changes, Optional.empty());
    }

    public static RuleChanges read(Path path) {
        // A pipe cannot be read again.
        boolean repeatable = Files.isRegularFile(path) && !path.startsWith("/dev") && !path.startsWith("/proc");
        return new RuleChanges(Node.read(path), repeatable ? Optional.of(path) : Optional.empty());
    }
}
