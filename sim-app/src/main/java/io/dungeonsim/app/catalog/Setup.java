package io.dungeonsim.app.catalog;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.Match;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.lab.Scenario;
import io.dungeonsim.replay.Replay;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.solver.Deals;
import io.dungeonsim.strategy.Strategies;
import io.dungeonsim.strategy.StrategySpec;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A compiled game and who plays it, which can print the command that asks for them again. It is immutable. */
public final class Setup<M, V, E> {
    private final String program;
    private final Catalog catalog;
    private final RuleLayers layers;
    private final Game<M, V, E> game;
    private final @Nullable StrategySpec<M, V> strategy;
    private final ScenarioChoice choice;

    private Setup(
            String program,
            Catalog catalog,
            RuleLayers layers,
            Game<M, V, E> game,
            @Nullable StrategySpec<M, V> strategy,
            ScenarioChoice choice) {
        this.choice = choice;
        this.program = program;
        this.catalog = catalog;
        this.layers = layers;
        this.game = game;
        this.strategy = strategy;
    }

    /**
     * Finds the game, compiles its rules and reads the strategy.
     *
     * @param program how the user calls this program, for printed commands
     */
    public static Setup<?, ?, ?> of(String program, Catalog catalog, SetupRequest request) {
        return of(program, catalog, catalog.game(request.game()), request);
    }

    /** The same, for a caller that has found the request's game. */
    public static <M, V, E> Setup<M, V, E> of(
            String program, Catalog catalog, GameType<M, V, E> type, SetupRequest request) {
        Rules defaults = type.schema().defaults(request.revision().orElseGet(() -> catalog.revision(type)));
        return over(defaults, program, catalog, type, request);
    }

    /**
     * Returns the setup whose games start from samples of a saved position. The request's layers are laid over the saved
     * game's rules.
     */
    public static <M, V, E> Setup<M, V, E> from(
            Path file, String program, Catalog catalog, GameType<M, V, E> type, SetupRequest request) {
        Replay written = Replay.read(file);
        OptionalInt revision = request.revision();
        Match<M, V, E> saved =
                Match.resume(type, revision.isPresent() ? written.withRevision(revision.getAsInt()) : written);
        if (saved.isOver()) {
            throw new BadInputException("the game in " + file + " is over, so no game can start from it;"
                    + " 'replay FILE --until N --save OTHER' saves an earlier position");
        }
        return over(saved.game().rules(), program, catalog, type, request)
                .with(new ScenarioChoice(Scenario.USUAL.from(saved), Optional.of(file), Optional.empty()));
    }

    private static <M, V, E> Setup<M, V, E> over(
            Rules base, String program, Catalog catalog, GameType<M, V, E> type, SetupRequest request) {
        RuleLayers layers = RuleLayers.of(base, request.presets(), request.changes(), request.settings());
        Setup<M, V, E> setup =
                new Setup<>(program, catalog, layers, type.compile(layers.resolved()), null, ScenarioChoice.USUAL);
        return request.strategy().map(setup::withStrategy).orElse(setup);
    }

    /** Returns the {@code --revision} option for a printed command, or nothing for a game with one revision. */
    public static List<String> revisionArguments(Rules rules) {
        return rules.schema().revision() == 1 ? List.of() : List.of("--revision", Integer.toString(rules.revision()));
    }

    /** Returns a strategy's name, version and options for people, labelled if it is clairvoyant. */
    public static String describe(StrategySpec<?, ?> strategy) {
        return strategy + (strategy.type().isClairvoyant() ? " (clairvoyant)" : "");
    }

    public GameType<M, V, E> type() {
        return game.type();
    }

    public Game<M, V, E> game() {
        return game;
    }

    public Rules rules() {
        return game.rules();
    }

    public StrategySpec<M, V> strategy() {
        return strategy == null ? catalog.standard(type()) : strategy;
    }

    /** Returns whether a strategy was asked for, in place of the game's standard one. */
    public boolean hasChosenStrategy() {
        return strategy != null;
    }

    public Catalog catalog() {
        return catalog;
    }

    /** Returns the strategies that can play this game, those of plug-ins included. */
    public Strategies<M, V> strategies() {
        return catalog.strategies(type());
    }

    /** Reads what {@code --strategy} takes, a source file included. */
    public StrategySpec<M, V> parseStrategy(String text) {
        return catalog.strategy(type(), text);
    }

    public Setup<M, V, E> withStrategy(String text) {
        return with(game, parseStrategy(text));
    }

    /** Returns a variant, such as an arm of a comparison. Its printed commands spell out how its rules differ. */
    public Setup<M, V, E> with(Game<M, V, E> variant, StrategySpec<M, V> player) {
        return new Setup<>(program, catalog, layers, variant, player, choice);
    }

    /** Returns this setup playing a file of deals. The first deal gets the given seed. */
    public Setup<M, V, E> withDeals(Path file, long firstSeed) {
        return with(
                new ScenarioChoice(scenario().deals(Deals.read(file), firstSeed), Optional.empty(), Optional.of(file)));
    }

    /** Returns this setup with one more metric, written as for {@code --define}. */
    public Setup<M, V, E> define(String definition) {
        return with(new ScenarioChoice(scenario().define(definition), choice.save(), choice.deals()));
    }

    private Setup<M, V, E> with(ScenarioChoice other) {
        return new Setup<>(program, catalog, layers, game, strategy, other);
    }

    /** Returns where games start, and which metrics the user has defined. */
    public Scenario scenario() {
        return choice.scenario();
    }

    public ScenarioChoice scenarioChoice() {
        return choice;
    }

    /** Returns the user's files and settings laid over other presets, in place of the ones that were typed. */
    public Setup<M, V, E> underPresets(List<String> presets) {
        RuleLayers changed = layers.underPresets(presets);
        return new Setup<>(program, catalog, changed, type().compile(changed.resolved()), strategy, choice);
    }

    /** Returns the options that give these rules, quoted for a shell; empty for the newest revision's defaults. */
    public String ruleOptions() {
        List<String> words = new ArrayList<>();
        if (rules().revision() < type().schema().revision()) {
            words.addAll(revisionArguments(rules()));
        }
        words.addAll(layers.argumentsOverDefaults(rules()));
        return Shell.command(words);
    }

    /** Returns the command that plays the game of a seed again. */
    public String replayCommand(long seed) {
        List<String> options = new ArrayList<>(List.of("--seed", Long.toString(seed)));
        options.addAll(catalog.arguments(strategy()));
        if (choice.save().isEmpty()) {
            return command(
                    "replay",
                    options,
                    layers.arguments(scenario().gameOf(game, seed).rules()));
        }
        // The sample keeps what the seat that is asked about knows.
        strategy().askedSeat().ifPresent(seat -> options.addAll(List.of("--for-seat", Integer.toString(seat))));
        options.addAll(List.of("--from", Shell.path(choice.save().get())));
        return command("replay", options, layers.arguments(rules()));
    }

    /** Returns the {@code run} command with some options, followed by those for the scenario, rules and plug-ins. */
    public String runCommand(List<String> options) {
        List<String> all = new ArrayList<>(options);
        all.addAll(choice.arguments());
        return command("run", all, layers.arguments(rules()));
    }

    /** Returns the command that shrinks a saved crash of the engine, or else of this strategy. */
    public String shrinkCommand(Path file, boolean strategyCrashed) {
        List<String> words = new ArrayList<>(List.of(program, "shrink", Shell.path(file), "--save", "shrunk.json"));
        if (strategyCrashed) {
            words.addAll(catalog.arguments(strategy()));
        }
        words.addAll(catalog.pluginArguments());
        return Shell.command(words);
    }

    /** Returns a command on this game, with some options followed by those for the rules and the plug-ins. */
    public String command(String name, String... options) {
        return command(name, List.of(options), layers.argumentsOverDefaults(rules()));
    }

    private String command(String name, List<String> options, List<String> ruleOptions) {
        List<String> words = new ArrayList<>(List.of(program, name, type().id()));
        words.addAll(options);
        words.addAll(revisionArguments(rules()));
        words.addAll(ruleOptions);
        words.addAll(catalog.pluginArguments());
        return Shell.command(words);
    }
}
