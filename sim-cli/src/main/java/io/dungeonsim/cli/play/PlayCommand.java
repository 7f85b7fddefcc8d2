package io.dungeonsim.cli.play;

import io.dungeonsim.app.catalog.Shell;
import io.dungeonsim.app.play.Autosave;
import io.dungeonsim.app.play.GameFolder;
import io.dungeonsim.app.play.InteractiveGame;
import io.dungeonsim.app.play.SaveFile;
import io.dungeonsim.app.playpage.PlayPage;
import io.dungeonsim.app.playpage.PlayPage.Opening;
import io.dungeonsim.app.playpage.WebFiles;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.cli.option.RulesOptions;
import io.dungeonsim.cli.option.SeatOption;
import io.dungeonsim.cli.option.Subcommand;
import io.dungeonsim.cli.session.ExitCode;
import io.dungeonsim.display.ScreenProvider;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.OutputFile;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.input.TerminalText;
import io.dungeonsim.input.TextFiles;
import io.dungeonsim.replay.Replay;
import io.dungeonsim.strategy.StrategySpec;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code dungeonsim play}. It names no JLine type, so listing the commands does not load JLine. */
@Command(
        name = "play",
        description = "Play a game yourself, in the terminal, in a browser or from a script.",
        footer = {
            "  dungeonsim play scoundrel",
            "  dungeonsim play dungeoncards --preset expanded --seed 7",
            "  dungeonsim play dungeoncards --set player.hp=13 --html game.html",
            "  dungeonsim play ashardalon --resume ashardalon-7.save.json",
            "  dungeonsim play --export playtest.json",
            "  echo 'flee; hint' | dungeonsim play scoundrel --save game.json"
        })
public final class PlayCommand extends Subcommand {
    private static final int SEEDS_DRAWN_FROM = 1_000_000;

    @Parameters(
            arity = "0..1",
            paramLabel = "GAME",
            description = "The game, as 'dungeonsim games' lists it. With --resume it can be left out.")
    private @Nullable String game;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The game's seed. Default: a new one each time in a terminal or a page, and 1 for a script.")
    private @Nullable Long seed;

    @Option(names = "--resume", paramLabel = "FILE", description = "Go on with a saved game or any replay file.")
    private @Nullable Path resume;

    @Option(
            names = "--save",
            paramLabel = "FILE",
            description = "Save to this new file. Default: the resumed file, or GAME-SEED.save.json.")
    private @Nullable Path save;

    @Mixin
    private RulesOptions rules = new RulesOptions();

    @Option(
            names = "--strategy",
            paramLabel = "NAME",
            description = "Who gives hints, and plays the opponents. Default: expert, or else mcts for opponents.")
    private @Nullable String strategy;

    @Mixin
    private SeatOption seats = new SeatOption();

    @Option(
            names = "--for-seat",
            paramLabel = "N",
            description = "Where seats compete, your seat. Default: the first that --seat does not name.")
    private @Nullable Integer ownSeat;

    @Option(names = "--lines", description = "Read moves as lines and print plain text, even in a terminal.")
    private boolean lines;

    @Option(names = "--ascii", description = "Draw with ASCII characters only.")
    private boolean ascii;

    @Option(
            names = "--html",
            paramLabel = "FILE",
            description = "Write one web page that plays the game under these rules, and stop.")
    private @Nullable Path html;

    @Option(
            names = "--export",
            paramLabel = "FILE",
            description = "Write the games that you have played, of GAME or of all, as one playtest file, and stop.")
    private @Nullable Path export;

    @Option(
            names = "--keep-in",
            paramLabel = "DIR",
            description = "Where every game is kept for --export. Default: ~/.local/share/dungeonsim/games.")
    private @Nullable Path keepIn;

    @Option(names = "--no-keep", description = "Do not keep these games for --export.")
    private boolean keepsNothing;

    private final SaveFile file = SaveFile.inUsualFolders();

    @Override
    protected int run() {
        if (export != null) {
            return export(export);
        }
        if (keepsNothing) {
            refuse("with --no-keep", "--keep-in");
        }
        if (html != null) {
            refuse("with --html: the game is played and saved in the page", "--save", "--lines", "--ascii", "--seat");
            refuse("with --html: the page keeps its own games", "--keep-in", "--no-keep");
        }
        if (resume != null) {
            refuse("with --resume: a saved game has its own rules and seed", "--seed", "--preset", "--rules", "--set");
            String text = TextFiles.read(resume);
            Replay saved = Replay.parse(text, resume.toString());
            if (rules.revision().isPresent()) {
                saved = saved.withRevision(rules.revision().getAsInt());
            }
            GameType<?, ?, ?> type =
                    game == null ? catalog().gameOf(saved) : catalog().game(game);
            InteractiveGame<?, ?, ?> resumed = resumed(type, saved);
            if (html == null) {
                file.useForResumed(resumed.match(), resume, text, Optional.ofNullable(save));
            }
            session().warnOfRules(resumed.match().game());
            return play(resumed);
        }
        if (game == null) {
            List<String> ids = catalog().games().stream().map(GameType::id).toList();
            throw new BadInputException("name a GAME (" + String.join(", ", ids) + "), or give --resume FILE");
        }
        return play(started(rules.load(this, catalog().game(game)).game()));
    }

    private int export(Path to) {
        parsed().matchedOptions().stream()
                .map(OptionSpec::longestName)
                .filter(name -> !List.of("--export", "--keep-in", "--plugin").contains(name))
                .forEach(name -> refuse("with --export, which plays no game", name));
        Optional<String> only =
                Optional.ofNullable(game).map(id -> catalog().game(id).id());
        int count = gameFolder()
                .export(to, replay -> only.isEmpty() || Spelling.same(only.get(), replay.gameId()), session()::warn);
        if (!OutputFile.isStream(to)) {
            out().println("Wrote " + Figures.count(count, "game") + " to " + TerminalText.line(to.toString())
                    + ". Send it to the designer, who reads it with 'dungeonsim playtest'.");
        }
        return ExitCode.DONE;
    }

    private GameFolder gameFolder() {
        return keepIn == null ? GameFolder.usual(System.getenv()) : new GameFolder(keepIn);
    }

    private <M, V, E> InteractiveGame<M, V, E> started(Game<M, V, E> compiled) {
        if (save != null) {
            file.useNew(save);
        }
        long defaultSeed =
                html == null && hasTerminal() ? ThreadLocalRandom.current().nextInt(1, SEEDS_DRAWN_FROM) : 1;
        return InteractiveGame.start(compiled, seed == null ? defaultSeed : seed, adviser(compiled));
    }

    private <M, V, E> InteractiveGame<M, V, E> resumed(GameType<M, V, E> type, Replay saved) {
        return InteractiveGame.resume(type, saved, adviser(saved.start(type).game()));
    }

    private <M, V, E> int writePage(InteractiveGame<M, V, E> played, Path to) {
        Opening opening = resume != null ? Opening.RESUME : seed != null ? Opening.SEED : Opening.RANDOM;
        PlayPage page = new PlayPage(played.match(), opening, played.adviser());
        try (WebFiles files = WebBuild.files()) {
            TextFiles.stream(to, text -> page.write(text, files));
        }
        if (!OutputFile.isStream(to)) {
            out().println("Wrote " + TerminalText.line(to.toString())
                    + ". Open it in a browser, or send it to a player.");
        }
        return ExitCode.DONE;
    }

    private <M, V, E> int play(InteractiveGame<M, V, E> played) {
        if (html != null) {
            return writePage(played, html);
        }
        Autosave autosave = new Autosave(session().program(), resumeOptions(played));
        // A program that calls this command in its own process has not asked for files in the user's home.
        if (keepIn != null || (!keepsNothing && session().ownsProcess())) {
            autosave.keepIn(gameFolder());
        }
        ScreenProvider<M, V, E> screens = ScreenProvider.find(
                        played.match().game().type(), catalog().loader())
                .orElseGet(DefaultScreens::new);
        try (played) {
            Optional<FullScreenTerminal> opened = lines || !hasTerminal()
                    ? Optional.empty()
                    : Terminals.open(ascii, session().interrupt());
            if (opened.isPresent()) {
                try (FullScreenTerminal terminal = opened.get()) {
                    new ScreenPlay<>(terminal, screens, played, file, autosave).run(resume == null);
                }
            } else {
                boolean person = session().ownsProcess() && Terminals.hasKeyboard();
                new LinePlay<>(session(), played, file, person).run(autosave);
            }
        } finally {
            autosave.messages().forEach(out()::println);
            if (autosave.hasKept() && hasTerminal()) {
                out().println("Your games are kept. To send them to a designer: " + exportCommand());
            }
            autosave.warnings().forEach(session()::warn);
            autosave.errors().forEach(session()::error);
        }
        return autosave.errors().isEmpty() ? ExitCode.DONE : ExitCode.BAD_INPUT;
    }

    private String exportCommand() {
        List<String> words = new ArrayList<>(List.of(session().program(), "play", "--export", "playtest.json"));
        words.addAll(keepingOptions());
        return Shell.command(words);
    }

    private List<String> keepingOptions() {
        if (keepIn != null) {
            return List.of("--keep-in", Shell.path(keepIn));
        }
        return keepsNothing ? List.of("--no-keep") : List.of();
    }

    private boolean hasTerminal() {
        return session().ownsProcess() && Terminals.hasKeyboard() && Terminals.hasDisplay();
    }

    // A saved game does not say who sat where.
    private List<String> resumeOptions(InteractiveGame<?, ?, ?> played) {
        List<String> options = new ArrayList<>();
        if (played.seat().isPresent() || !seats.isEmpty()) {
            options.addAll(catalog().arguments(played.adviser()));
        }
        played.seat().ifPresent(seat -> options.addAll(List.of("--for-seat", Integer.toString(seat))));
        options.addAll(keepingOptions());
        options.addAll(catalog().pluginArguments());
        return options;
    }

    private <M, V> StrategySpec<M, V> adviser(Game<M, V, ?> compiled) {
        GameType<M, V, ?> type = compiled.type();
        StrategySpec<M, V> usual = catalog().strategies(type).standard();
        if (!compiled.seatsCompete()) {
            refuse("in a game whose seats do not compete; you play every seat that --seat does not name", "--for-seat");
        } else if (usual.type().name().equals("random")) {
            usual = catalog().strategy(type, "mcts");
        }
        StrategySpec<M, V> lineup = seats.applyTo(
                strategy == null ? usual : catalog().strategy(type, strategy),
                text -> catalog().strategy(type, text));
        return ownSeat == null ? lineup : lineup.askingAbout(ownSeat);
    }
}
