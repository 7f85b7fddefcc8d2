package io.dungeonsim.app.catalog;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.strategy.Strategies;
import io.dungeonsim.strategy.StrategySpec;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A compiled game and who plays it, which can print the command that asks for them again. It is immutable. */
public final class Setup<M, V, E> {
    private final String program;
    private final Catalog catalog;
    private final RuleLayers layers;
    private final Game<M, V, E> game;
    private final @Nullable StrategySpec<M, V> strategy;

    private Setup(
            String program,
            Catalog catalog,
            RuleLayers layers,
            Game<M, V, E> game,
            @Nullable StrategySpec<M, V> strategy) {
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
        RuleLayers layers = RuleLayers.of(defaults, request.presets(), request.changes(), request.settings());
        Setup<M, V, E> setup = new Setup<>(program, catalog, layers, type.compile(layers.resolved()), null);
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
        return new Setup<>(program, catalog, layers, variant, player);
    }

    /** Returns the user's files and settings laid over other presets, in place of the ones that were typed. */
    public Setup<M, V, E> underPresets(List<String> presets) {
        RuleLayers changed = layers.underPresets(presets);
        return new Setup<>(program, catalog, changed, type().compile(changed.resolved()), strategy);
    }

    /** Returns the options that give these rules, quoted for a shell; empty for the newest revision's defaults. */
    public String ruleOptions() {
        List<String> words = new ArrayList<>();
        if (rules().revision() < type().schema().revision()) {
            words.addAll(revisionArguments(rules()));
        }
        words.addAll(layers.arguments(rules()));
        return Shell.command(words);
    }

    /** Returns the command that plays the game of a seed again. */
    public String replayCommand(long seed) {
        List<String> options = new ArrayList<>(List.of("--seed", Long.toString(seed)));
        options.addAll(catalog.arguments(strategy()));
        return command("replay", options.toArray(String[]::new));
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
        List<String> words = new ArrayList<>(List.of(program, name, type().id()));
        words.addAll(List.of(options));
        words.addAll(revisionArguments(rules()));
        words.addAll(layers.arguments(rules()));
        words.addAll(catalog.pluginArguments());
        return Shell.command(words);
    }
}
