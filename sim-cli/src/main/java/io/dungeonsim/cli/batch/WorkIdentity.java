package io.dungeonsim.cli.batch;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.app.catalog.CodeHash;
import io.dungeonsim.app.checkpoint.Work;
import io.dungeonsim.app.record.ReplaySource;
import io.dungeonsim.cli.option.Subcommand;
import io.dungeonsim.game.GameType;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import picocli.CommandLine.Model.OptionSpec;

/** Identifies a command for its checkpoint, by its name, its own options and the bytes of the user's code. */
final class WorkIdentity {
    private static final int DIGITS = 16;

    // Left out of the identity: these may change when a run is resumed, or each batch's fingerprint covers them.
    private static final Set<String> LEFT_OUT = Set.of(
            "--threads",
            "--format",
            "--html",
            "--save",
            "--expect",
            "--checkpoint",
            "--games-csv",
            "--crash-dir",
            "--plugin",
            "--seed",
            "--games",
            "--timeout",
            "--revision",
            "--preset",
            "--rules",
            "--set",
            "--seat",
            "--strategy");

    private WorkIdentity() {}

    static Work work(Subcommand command) {
        Catalog catalog = command.catalog();
        String subject = command.parsed().matchedPositionalValue(0, "");
        GameType<?, ?, ?> game = ReplaySource.isFile(subject, catalog)
                ? ReplaySource.read(subject, OptionalInt.empty(), catalog).type()
                : catalog.game(subject);
        return new Work(identity(command), catalog.versions(game), catalog.olderInUse());
    }

    // Stored checkpoints hold this word, so the way it is made must never change.
    private static String identity(Subcommand command) {
        Map<String, List<String>> question = new TreeMap<>();
        for (OptionSpec option : command.parsed().matchedOptionsSet()) {
            if (!LEFT_OUT.contains(option.longestName())) {
                question.put(option.longestName(), option.originalStringValues());
            }
        }
        Hasher hasher = Hashing.sha256().newHasher().putString(question.toString(), StandardCharsets.UTF_8);
        List<Path> code = new ArrayList<>(command.catalog().plugins());
        code.addAll(command.catalog().sourceFiles());
        CodeHash.add(hasher, code);
        command.catalog().bots().values().forEach(bot -> hasher.putBytes(bot.toBytes()));
        return command.parsed().commandSpec().name() + "-"
                + hasher.hash().toString().substring(0, DIGITS);
    }
}
