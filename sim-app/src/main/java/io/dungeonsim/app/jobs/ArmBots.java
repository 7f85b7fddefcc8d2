package io.dungeonsim.app.jobs;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import io.dungeonsim.app.catalog.CodeHash;
import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.control.JobMonitor;
import io.dungeonsim.app.files.Folders;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.Notice;
import io.dungeonsim.app.report.Unit;
import io.dungeonsim.game.Game;
import io.dungeonsim.input.TextFiles;
import io.dungeonsim.lab.Lab;
import io.dungeonsim.learning.BotFile;
import io.dungeonsim.learning.TrainingResult;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.simulation.Backend;
import io.dungeonsim.simulation.Tally;
import io.dungeonsim.strategy.StrategySpec;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Trains a bot for each arm of one job, when the arm is first played. Every arm gets the same effort and seed. Each bot
 * is saved in a file, which printed commands name.
 */
final class ArmBots {
    private static final int NAME_DIGITS = 12;

    private final BotTrainer trainer;
    private final Path folder;
    private final JobRequest request;
    private final JobMonitor monitor;
    private final Map<BotKey, Path> files = new HashMap<>();
    private final Set<String> untrainable = new LinkedHashSet<>();
    private boolean interrupted;

    /** Arms that differ only in a strategy's options share a bot. */
    private record BotKey(Rules rules, BotFile start) {}

    ArmBots(BotTrainer trainer, Path folder, JobRequest request, JobMonitor monitor) {
        this.trainer = trainer;
        this.folder = folder;
        this.request = request;
        this.monitor = monitor;
    }

    /** Returns the baseline, played by the bot that the trainings start from. */
    <M, V, E> Setup<M, V, E> baseline(Setup<M, V, E> setup) {
        BotFile first = trainer.prepare(setup.game(), request.batch()).firstBot();
        return BotTrainer.chosenBot(setup).isPresent()
                ? setup
                : setup.with(setup.game(), setup.strategy().withUnseated(first.strategy(setup.type(), "trained")));
    }

    /** Makes a lab train its arms. After an interrupted training no game is played, or a checkpoint would keep it. */
    void attach(Lab lab, Backend backend) {
        lab.adapt((game, lineup) -> inEachSeat(lineup, strategy -> train(game, strategy)))
                .backend((batch, games) -> interrupted ? Tally.empty(batch) : backend.run(batch, games));
    }

    /** Returns who has played in place of a strategy under some rules. */
    StrategySpec<?, ?> player(Rules rules, StrategySpec<?, ?> lineup) {
        return inEachSeat(lineup, strategy -> trained(rules, strategy));
    }

    private StrategySpec<?, ?> trained(Rules rules, StrategySpec<?, ?> strategy) {
        String options = strategy.label().substring(strategy.type().name().length());
        return BotFile.playedBy(strategy)
                .map(start -> files.get(new BotKey(rules, start)))
                .<StrategySpec<?, ?>>map(file -> request.setup().parseStrategy(file + options))
                .orElse(strategy);
    }

    List<Notice> notices() {
        List<Notice> notices = new ArrayList<>();
        if (!files.isEmpty()) {
            notices.add(Notice.note("Each arm's bot was trained on its rules, and is saved in " + folder
                    + ". The intervals leave out the luck of training; try another --seed to see it."));
        }
        untrainable.forEach(name -> notices.add(Notice.note(name + " does not learn, and played untrained.")));
        return notices;
    }

    private StrategySpec<?, ?> train(Game<?, ?, ?> game, StrategySpec<?, ?> strategy) {
        Optional<BotKey> key = BotFile.playedBy(strategy).map(start -> new BotKey(game.rules(), start));
        if (key.isEmpty()) {
            untrainable.add(strategy.type().name());
        } else if (!interrupted && !files.containsKey(key.get())) {
            Path file = folder.resolve(fileName(game, key.get()));
            boolean resumes = request.batch().checkpoint().isPresent() && Files.isRegularFile(file);
            if (resumes || trainInto(file, game, key.get().start())) {
                files.put(key.get(), file);
            }
        }
        return trained(game.rules(), strategy);
    }

    private boolean trainInto(Path file, Game<?, ?, ?> game, BotFile start) {
        Folders.create(folder);
        TextFiles.checkWritable(file);
        String rules = Variants.under(request.setup(), game.rules()).ruleOptions();
        monitor.inform("training bot " + (files.size() + 1) + ", for " + (rules.isEmpty() ? "the defaults" : rules));
        TrainingResult result =
                BotTrainer.run(trainer.prepare(game, request.batch()).from(start), monitor, false);
        monitor.gamesStarted();
        interrupted = result.cancelled();
        if (!interrupted) {
            result.bot().write(file);
            monitor.inform("saved " + file + ", which "
                    + (result.improved()
                            ? "changed the win rate by " + Figures.value(Figures.estimate(result.change()), Unit.POINTS)
                                    + " points"
                            : "showed no gain and keeps its first weights"));
        }
        return !interrupted;
    }

    @SuppressWarnings("unchecked") // Each replacement is a strategy for the same game.
    private static <M, V> StrategySpec<M, V> inEachSeat(
            StrategySpec<M, V> lineup, UnaryOperator<StrategySpec<?, ?>> replace) {
        StrategySpec<M, V> changed = lineup.withUnseated((StrategySpec<M, V>) replace.apply(lineup.unseated()));
        for (Map.Entry<Integer, StrategySpec<M, V>> seat : lineup.seated().entrySet()) {
            changed = changed.withSeat(seat.getKey(), (StrategySpec<M, V>) replace.apply(seat.getValue()));
        }
        return changed;
    }

    // The name covers all that decides the bot's bytes.
    private String fileName(Game<?, ?, ?> game, BotKey key) {
        Hasher hasher = Hashing.sha256()
                .newHasher()
                .putInt(key.rules().revision())
                .putString(key.rules().toNode().toJson(), StandardCharsets.UTF_8)
                .putBytes(key.start().toBytes())
                .putDouble(trainer.effort())
                .putLong(request.batch().seed());
        CodeHash.add(hasher, request.setup().catalog().plugins());
        return game.type().id().replaceAll("[^A-Za-z0-9-]", "-") + "-"
                + hasher.hash().toString().substring(0, NAME_DIGITS) + ".bot";
    }
}
