package io.dungeonsim.app.playtest;

import io.dungeonsim.app.batch.BatchRequest;
import io.dungeonsim.app.batch.BatchRunner;
import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.catalog.SetupRequest;
import io.dungeonsim.app.control.JobMonitor;
import io.dungeonsim.app.jobs.JobResult;
import io.dungeonsim.app.jobs.ResultWarnings;
import io.dungeonsim.app.playtest.RuleSetGames.Played;
import io.dungeonsim.explain.Judges;
import io.dungeonsim.explain.Playtest;
import io.dungeonsim.explain.PlaytestFindings;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.strategy.StrategySpec;
import io.dungeonsim.strategy.StrategyType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Compares people's games with the bots', for each rule set that the files hold.
 *
 * @param program how the user calls this program, for printed commands
 * @param sources playtest files, replay files, and folders of them
 * @param usualSeat the person's seat where seats compete and a file does not say
 * @param judge the strategy that plays the playouts, if not the usual one
 * @param command the command line that reproduces the answer, if there is one
 */
public record PlaytestJob(
        String program,
        Catalog catalog,
        List<Path> sources,
        StrategyChoice strategy,
        int usualSeat,
        Optional<String> judge,
        Optional<String> command) {
    /** Gives the strategy that people are compared with. The files may hold several games. */
    public interface StrategyChoice {
        <M, V> StrategySpec<M, V> of(Game<M, V, ?> game);
    }

    /** Reads the files and plays the bots. The request's number of games is the playouts of each examined move. */
    public JobResult run(BatchRequest request, JobMonitor monitor) {
        if (request.checkpoint().isPresent()) {
            throw new BadInputException("--checkpoint cannot be used with playtest, which follows single games");
        }
        GameCollection collection = new GameCollection(catalog, usualSeat);
        sources.forEach(collection::read);
        List<RuleSetGames<?, ?, ?>> ruleSets = collection.ruleSets();
        if (ruleSets.isEmpty()) {
            collection.damage().forEach(monitor::warn);
            throw new BadInputException("no game with a move could be read; give playtest files, replay files, or"
                    + " folders that hold them as .json files");
        }
        // A strategy that one of the games lacks is refused before any work is done.
        ruleSets.forEach(games -> {
            strategy.of(games.game()).requireSeatsOf(games.game());
            judge(games.game());
        });
        List<RuleSetResult<?, ?, ?>> results = new ArrayList<>();
        try (BatchRunner runner = new BatchRunner(request, monitor)) {
            ruleSets.forEach(games -> results.add(compare(games, request, runner, monitor)));
        }
        return new PlaytestResult(results, collection.damage(), command);
    }

    private <M, V, E> RuleSetResult<M, V, E> compare(
            RuleSetGames<M, V, E> games, BatchRequest request, BatchRunner runner, JobMonitor monitor) {
        Game<M, V, E> game = games.game();
        StrategySpec<M, V> bot = strategy.of(game);
        StrategySpec<M, V> chosenJudge = judge(game);
        Setup<M, V, E> setup = nearestPreset(game).with(game, bot);
        List<Played<M, V, E>> counted = games.unassisted();
        if (counted.isEmpty()) {
            return new RuleSetResult<>(games, setup, chosenJudge, Optional.empty(), Optional.empty());
        }
        Playtest<M, V> playtest = Playtest.of(
                        counted.stream().map(Played::match).toList(), bot)
                .seats(games.seats())
                .judge(chosenJudge)
                .firstSeed(request.seed())
                .backend(runner)
                .onProgress(monitor::progress)
                .cancelWhen(monitor::isCancelled);
        request.games().ifPresent(playtest::samples);
        setup.strategies().all().stream()
                .filter(type -> List.of("greedy", "random").contains(type.name()))
                .filter(type -> !type.name().equals(bot.label()))
                .sorted(Comparator.comparing(StrategyType::name))
                .map(StrategySpec::of)
                .forEach(other -> playtest.beside(inPeoplesSeats(other, bot, games.seats())));
        PlaytestFindings<M, V> findings = playtest.run();
        boolean sound = findings.crashes().isEmpty() && !findings.isPartial();
        return new RuleSetResult<>(
                games,
                setup,
                chosenJudge,
                Optional.of(findings),
                sound ? ResultWarnings.unfamiliarRules(game, bot) : Optional.empty());
    }

    private <M, V> StrategySpec<M, V> judge(Game<M, V, ?> game) {
        return judge.map(name -> catalog.strategy(game.type(), name))
                .orElseGet(() -> Judges.choose(catalog.strategies(game.type()), strategy.of(game)));
    }

    private static <M, V> StrategySpec<M, V> inPeoplesSeats(
            StrategySpec<M, V> player, StrategySpec<M, V> lineup, List<Integer> seats) {
        StrategySpec<M, V> changed = seats.isEmpty() ? player : lineup;
        for (int seat : seats) {
            changed = changed.withSeat(seat, player);
        }
        return changed;
    }

    // A file holds its rules in full, and a preset names them more briefly than their changes do.
    private <M, V, E> Setup<M, V, E> nearestPreset(Game<M, V, E> game) {
        GameType<M, V, E> type = game.type();
        Rules rules = game.rules();
        Rules defaults = type.schema().defaults(rules.revision());
        List<String> nearest = List.of();
        int fewest = rules.changes().size();
        for (String preset : defaults.schema().presets().keySet()) {
            int changes = changesFromPreset(rules, defaults, preset);
            if (changes < fewest) {
                nearest = List.of(preset);
                fewest = changes;
            }
        }
        return Setup.of(
                program,
                catalog,
                type,
                new SetupRequest(
                        type.id(), OptionalInt.of(rules.revision()), nearest, List.of(), List.of(), Optional.empty()));
    }

    private static int changesFromPreset(Rules rules, Rules defaults, String preset) {
        try {
            Rules base = defaults.withPreset(preset);
            return Math.max(
                    rules.changesFrom(base).size(), base.changesFrom(rules).size());
        } catch (BadInputException notInThisRevision) {
            return Integer.MAX_VALUE;
        }
    }
}
