package io.dungeonsim.cli.play;

import io.dungeonsim.cli.option.RulesOptions;
import io.dungeonsim.cli.option.Subcommand;
import io.dungeonsim.cli.session.ExitCode;
import io.dungeonsim.display.ScreenProvider;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.TextFiles;
import io.dungeonsim.replay.Replay;
import io.dungeonsim.strategy.StrategySpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code dungeonsim play}. It names no JLine type, so listing the commands does not load JLine. */
@Command(
        name = "play",
        description = "Play a game yourself, in the terminal or from a script.",
        footer = {
            "  dungeonsim play scoundrel",
            "  dungeonsim play dungeoncards --preset expanded --seed 7",
            "  dungeonsim play ashardalon --resume ashardalon-7.save.json",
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
            description = "The game's seed. Default: a new one each time in a terminal, and 1 for a script.")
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

    @Option(names = "--strategy", paramLabel = "NAME", description = "Who gives hints. Default: expert.")
    private @Nullable String strategy;

    @Option(names = "--lines", description = "Read moves as lines and print plain text, even in a terminal.")
    private boolean lines;

    @Option(names = "--ascii", description = "Draw with ASCII characters only.")
    private boolean ascii;

    @Override
    protected int run() {
        if (resume != null) {
            refuse("with --resume: a saved game has its own rules and seed", "--seed", "--preset", "--rules", "--set");
            String text = TextFiles.read(resume);
            Replay saved = Replay.parse(text, resume.toString());
            return play(resumed(catalog().game(game == null ? saved.gameId() : game), saved, resume, text));
        }
        if (game == null) {
            List<String> ids = catalog().games().stream().map(GameType::id).toList();
            throw new BadInputException("name a GAME (" + String.join(", ", ids) + "), or give --resume FILE");
        }
        return play(started(rules.load(this, catalog().game(game)).game()));
    }

    private <M, V, E> Sitting<M, V, E> started(Game<M, V, E> compiled) {
        SaveFile file = newSaveFile();
        if (save != null) {
            file.claim(save);
        }
        long unchosen = hasTerminal() ? ThreadLocalRandom.current().nextInt(1, SEEDS_DRAWN_FROM) : 1;
        return Sitting.start(compiled, seed == null ? unchosen : seed, adviser(compiled.type()), file);
    }

    private <M, V, E> Sitting<M, V, E> resumed(GameType<M, V, E> type, Replay saved, Path source, String text) {
        Sitting<M, V, E> sitting = Sitting.resume(type, saved, adviser(type), newSaveFile());
        if (save != null && !isSameFile(save, source)) {
            sitting.file().claim(save);
        } else if (Files.isRegularFile(source) && (save != null || isOwnUnfinishedSave(sitting, saved, text))) {
            sitting.file().adopt(source, text);
        }
        return sitting;
    }

    // The record of a finished game, and a file written by hand, are worth keeping as they are.
    private static boolean isOwnUnfinishedSave(Sitting<?, ?, ?> sitting, Replay saved, String text) {
        return !sitting.match().isOver()
                && saved.checksums().size() == saved.moves().size()
                && saved.toJson().equals(text);
    }

    private <M, V, E> int play(Sitting<M, V, E> sitting) {
        Parting parting = new Parting(session().program(), catalog().pluginArguments());
        Optional<ScreenProvider<M, V, E>> screens =
                ScreenProvider.find(sitting.match().game().type(), catalog().loader());
        try {
            Optional<Window> opened = lines || !hasTerminal()
                    ? Optional.empty()
                    : Terminals.open(ascii, session().interrupt());
            if (opened.isPresent()) {
                try (Window window = opened.get()) {
                    new ScreenPlay<>(window, screens.orElseGet(BoardScreens::new), sitting, parting)
                            .run(resume == null);
                }
            } else {
                boolean person = session().ownsProcess() && Terminals.hasKeyboard();
                new LinePlay<>(session(), sitting, person).run(parting);
            }
        } finally {
            parting.lines().forEach(out()::println);
        }
        return parting.failed() ? ExitCode.BAD_INPUT : ExitCode.DONE;
    }

    private boolean hasTerminal() {
        return session().ownsProcess() && Terminals.hasKeyboard() && Terminals.hasDisplay();
    }

    private <M, V> StrategySpec<M, V> adviser(GameType<M, V, ?> type) {
        return strategy == null
                ? catalog().strategies(type).standard()
                : catalog().strategy(type, strategy);
    }

    private static SaveFile newSaveFile() {
        return new SaveFile(List.of(
                Path.of(""), Path.of(System.getProperty("user.home")), Path.of(System.getProperty("java.io.tmpdir"))));
    }

    private static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException missing) {
            return false;
        }
    }
}
