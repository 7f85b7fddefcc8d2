package io.dungeonsim.app.catalog;

import io.dungeonsim.app.exec.OutsideBot;
import io.dungeonsim.explain.Playouts;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.GameTypes;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.learning.BotFile;
import io.dungeonsim.replay.Replay;
import io.dungeonsim.strategy.Lineups;
import io.dungeonsim.strategy.Strategies;
import io.dungeonsim.strategy.StrategySpec;
import io.dungeonsim.strategy.StrategyType;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The games and strategies on offer: the built-in ones, those in plug-ins, source files and bot files. */
public final class Catalog implements AutoCloseable, Playouts.Names {
    private static final Pattern SOURCE = Pattern.compile("(.*?\\.java)(?:@1)?(:.*|)", Pattern.DOTALL);
    private static final Pattern BOT = Pattern.compile("(.*?\\.bot)(?:@1)?(:.*|)", Pattern.DOTALL);
    private static final Pattern EXEC =
            Pattern.compile(OutsideBot.PREFIX + "(.*?)(?:@1)?(:(?:mistakes|wait)=[^\\s:]*|)", Pattern.DOTALL);
    private static final Pattern SCRIPT = Pattern.compile("[^:]*\\.(py|js|mjs|ts|rb|lua|sh|exe)");
    private static final Pattern VERSIONED = Pattern.compile("[^:]*@");

    private final List<Path> plugins;
    private final SourcePlugins sourcePlugins;
    private final @Nullable URLClassLoader pluginLoader;
    private final Map<String, Map<String, byte[]>> compiled = new LinkedHashMap<>();
    private final Map<String, SourceStrategy> sources = new HashMap<>();
    private final Map<String, BotFile> bots = new LinkedHashMap<>();
    private final Map<String, StrategySpec<?, ?>> botStrategies = new HashMap<>();
    private final Map<String, Strategies<?, ?>> strategies = new HashMap<>();
    private final Map<String, OutsideBot> outsideBots = new HashMap<>();
    private final Map<String, StrategySpec<?, ?>> outsideStrategies = new HashMap<>();
    private final Map<String, Versions> pinned = new HashMap<>();
    private final Set<String> olderInUse = new LinkedHashSet<>();
    private @Nullable List<GameType<?, ?, ?>> games;

    private Catalog(List<Path> plugins) {
        this.plugins = List.copyOf(plugins);
        sourcePlugins = new SourcePlugins(plugins);
        try {
            pluginLoader = plugins.isEmpty() ? null : PluginJars.open(classPath(), Catalog.class.getClassLoader());
        } catch (BadInputException problem) {
            sourcePlugins.delete();
            throw problem;
        }
    }

    /** Checks and opens plug-ins: jars, folders of classes, or Java source files. */
    public static Catalog open(List<Path> plugins) {
        return new Catalog(plugins);
    }

    /** Returns the loader in which to look for services. */
    public ClassLoader loader() {
        return pluginLoader == null ? Catalog.class.getClassLoader() : pluginLoader;
    }

    public synchronized List<GameType<?, ?, ?>> games() {
        if (games == null) {
            games = GameTypes.all(loader());
        }
        return games;
    }

    @Override
    public GameType<?, ?, ?> game(String id) {
        for (GameType<?, ?, ?> type : games()) {
            if (Spelling.same(type.id(), id)) {
                return type;
            }
        }
        throw new BadInputException(
                Spelling.unknown("game", id, games().stream().map(GameType::id).toList()));
    }

    /** Returns the game that a replay file names. */
    public GameType<?, ?, ?> gameOf(Replay replay) {
        try {
            return game(replay.gameId());
        } catch (BadInputException unknown) {
            throw new BadInputException(unknown.getMessage() + " (a plug-in's game needs --plugin)", unknown);
        }
    }

    @SuppressWarnings("unchecked") // Each entry is made from the game that it is filed under.
    public synchronized <M, V> Strategies<M, V> strategies(GameType<M, V, ?> game) {
        return (Strategies<M, V>) strategies.computeIfAbsent(game.id(), id -> Strategies.of(game, loader()));
    }

    /** Returns the revision to play where a request names none. */
    public synchronized int revision(GameType<?, ?, ?> game) {
        Versions earlier = pinned.get(game.id());
        int revision = earlier == null ? game.schema().revision() : earlier.revision();
        if (revision < game.schema().revision()) {
            olderInUse.add("revision " + revision + " of the rules");
        }
        return revision;
    }

    /** Returns the strategy that plays where a request names none. */
    public synchronized <M, V> StrategySpec<M, V> standard(GameType<M, V, ?> game) {
        return noteIfOlder(game, strategies(game).standard());
    }

    /** Returns what a request for a game means where it names no revision or version. */
    public synchronized Versions versions(GameType<?, ?, ?> game) {
        Map<String, Integer> newest = new LinkedHashMap<>();
        strategies(game).all().forEach(type -> newest.put(type.name(), type.version()));
        return pinned.getOrDefault(
                game.id(), new Versions(game.id(), game.schema().revision(), newest));
    }

    /** Makes later requests for a game mean what they meant under earlier versions, as resuming a checkpoint needs. */
    public synchronized void pin(GameType<?, ?, ?> game, Versions earlier) {
        strategies.put(game.id(), strategies(game).pinnedTo(earlier.strategies()));
        pinned.put(game.id(), earlier);
    }

    /** Names the pinned revisions and strategies that have been used in place of newer ones. */
    public synchronized List<String> olderInUse() {
        return List.copyOf(olderInUse);
    }

    /**
     * Reads {@code NAME[@VERSION][:OPTION=VALUE,...]}, where the name may be that of a Java source file or a bot file,
     * or {@code exec:COMMAND}. It can run code, so the text must come from the command line.
     */
    @Override
    public synchronized <M, V> StrategySpec<M, V> strategy(GameType<M, V, ?> game, String text) {
        return Lineups.read(text, one -> singleStrategy(game, one));
    }

    /** Reads one strategy from a text that is not trusted. It refuses a command or a source file that is not allowed. */
    public synchronized <M, V> StrategySpec<M, V> strategyWithoutCode(
            GameType<M, V, ?> game, String text, Collection<String> allowed) {
        boolean isCode = EXEC.matcher(text).matches() || SOURCE.matcher(text).matches();
        if (isCode && !allowed.contains(text)) {
            throw new BadInputException("strategy " + Spelling.quote(text)
                    + " would run code, which only the command line may ask for; give it to serve's --strategy");
        }
        return singleStrategy(game, text);
    }

    @SuppressWarnings("unchecked") // Each entry is made from the game that it is filed under.
    private <M, V> StrategySpec<M, V> outside(GameType<M, V, ?> game, String command) {
        OutsideBot bot = outsideBots.computeIfAbsent(command, OutsideBot::new);
        return (StrategySpec<M, V>)
                outsideStrategies.computeIfAbsent(game.id() + "\n" + command, key -> bot.strategy(strategies(game)));
    }

    private <M, V> StrategySpec<M, V> singleStrategy(GameType<M, V, ?> game, String text) {
        Matcher exec = EXEC.matcher(text);
        if (exec.matches()) {
            StrategySpec<M, V> spec = outside(game, exec.group(1));
            return exec.group(2).isEmpty()
                    ? spec
                    : spec.withOptions(exec.group(2).substring(1));
        }
        Matcher bot = BOT.matcher(text);
        if (bot.matches()) {
            StrategySpec<M, V> spec = bot(game, bot.group(1));
            return bot.group(2).isEmpty() ? spec : spec.withOptions(bot.group(2).substring(1));
        }
        if (SCRIPT.matcher(text).matches()) {
            throw new BadInputException("unknown strategy " + Spelling.quote(text) + "; for a bot in another language,"
                    + " give its command after exec:, as in 'exec:python3 bot.py'");
        }
        Matcher named = SOURCE.matcher(text);
        if (!named.matches()) {
            StrategySpec<M, V> spec = strategies(game).parse(text);
            return VERSIONED.matcher(text).lookingAt() ? spec : noteIfOlder(game, spec);
        }
        String file = named.group(1);
        Map<String, byte[]> classes =
                compiled.computeIfAbsent(file, name -> SourceCompiler.compile(Path.of(name), classPath()));
        SourceStrategy source = sources.computeIfAbsent(file, name -> SourceStrategy.load(name, classes, loader()));
        return source.select(game, named.group(2));
    }

    // A file is read once, so that a job never plays two versions of it.
    @SuppressWarnings("unchecked") // Each entry is made from the game that it is filed under.
    private <M, V> StrategySpec<M, V> bot(GameType<M, V, ?> game, String file) {
        BotFile bot = bots.computeIfAbsent(file, name -> BotFile.read(Path.of(name)));
        return (StrategySpec<M, V>)
                botStrategies.computeIfAbsent(game.id() + "\n" + file, key -> bot.strategy(game, file));
    }

    /** Makes a name that ends in {@code .bot} mean a bot that is not read from a file. */
    public synchronized void addBot(String name, BotFile bot) {
        bots.putIfAbsent(name, bot);
    }

    /** Returns the bots read or added so far, by name. */
    public synchronized Map<String, BotFile> bots() {
        return new LinkedHashMap<>(bots);
    }

    private <M, V> StrategySpec<M, V> noteIfOlder(GameType<M, V, ?> game, StrategySpec<M, V> spec) {
        StrategyType<M, V> type = spec.type();
        if (strategies(game).versions(type.name()).stream().anyMatch(other -> other.version() > type.version())) {
            olderInUse.add(StrategySpec.of(type).toString());
        }
        return spec;
    }

    /** Returns the text from which {@link #strategy} gives a strategy again. */
    public synchronized String argument(StrategySpec<?, ?> strategy) {
        return Lineups.write(strategy, this::singleArgument);
    }

    /** Returns the {@code --strategy} and {@code --seat} options that give a strategy again. */
    public synchronized List<String> arguments(StrategySpec<?, ?> strategy) {
        List<String> words = new ArrayList<>(List.of("--strategy", singleArgument(strategy.unseated())));
        strategy.seated().forEach((seat, own) -> words.addAll(List.of("--seat", seat + "=" + singleArgument(own))));
        return words;
    }

    synchronized String singleArgument(StrategySpec<?, ?> strategy) {
        String name = strategy.type().name();
        if (name.startsWith(OutsideBot.PREFIX)) {
            return strategy.label();
        }
        return sources.containsKey(name) || bots.containsKey(name) ? Shell.path(strategy.label()) : strategy.toString();
    }

    /** Returns the classes of each source file compiled so far. Another catalog takes them in place of compiling. */
    synchronized Map<String, Map<String, byte[]>> compiled() {
        return new LinkedHashMap<>(compiled);
    }

    synchronized void addCompiled(Map<String, Map<String, byte[]>> classes) {
        compiled.putAll(classes);
    }

    /** Returns the plug-ins' jars and folders, with source files compiled. */
    List<Path> classPath() {
        return sourcePlugins.classPath();
    }

    /** Returns the plug-ins as the user named them. */
    public List<Path> plugins() {
        return plugins;
    }

    /** Returns the source files compiled so far. */
    public synchronized List<Path> sourceFiles() {
        return compiled.keySet().stream().map(Path::of).toList();
    }

    /** Returns the {@code --plugin} options again. */
    public List<String> pluginArguments() {
        List<String> arguments = new ArrayList<>();
        for (Path plugin : plugins) {
            arguments.addAll(List.of("--plugin", Shell.path(plugin)));
        }
        return arguments;
    }

    @Override
    public void close() {
        List<OutsideBot> running;
        synchronized (this) {
            running = List.copyOf(outsideBots.values());
        }
        running.forEach(OutsideBot::close);
        if (pluginLoader != null) {
            try {
                pluginLoader.close();
            } catch (IOException problem) {
                throw new UncheckedIOException(problem);
            } finally {
                sourcePlugins.delete();
            }
        }
    }
}
