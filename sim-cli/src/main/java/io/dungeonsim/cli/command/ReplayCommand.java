package io.dungeonsim.cli.command;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.record.Analyser;
import io.dungeonsim.app.record.Analysis;
import io.dungeonsim.app.record.Narration;
import io.dungeonsim.app.record.Playthrough;
import io.dungeonsim.app.record.Recorder;
import io.dungeonsim.app.render.html.ReplayPage;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.cli.option.Format;
import io.dungeonsim.cli.option.FormatOption;
import io.dungeonsim.cli.option.HtmlOption;
import io.dungeonsim.cli.option.RulesOptions;
import io.dungeonsim.cli.option.StrategyOptions;
import io.dungeonsim.cli.option.Subcommand;
import io.dungeonsim.cli.session.ExitCode;
import io.dungeonsim.game.GameType;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.replay.Replay;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code dungeonsim replay}. */
@Command(
        name = "replay",
        description = "Show one game move by move, from a seed or from replay files.",
        footer = {
            "  dungeonsim replay scoundrel --seed 42",
            "  dungeonsim replay scoundrel --seed 42 --until 10 --save bug.json",
            "  dungeonsim replay scoundrel --seed 42 --moves 'flee'",
            "  dungeonsim replay bug.json"
        })
public final class ReplayCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "GAME|FILE", description = "A game, or replay files to verify and show.")
    private List<String> sources = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "N", description = "The game's seed. Default: 1.")
    private long seed = 1;

    @Mixin
    private RulesOptions rules = new RulesOptions();

    @Mixin
    private StrategyOptions strategy = new StrategyOptions();

    @Option(names = "--moves", paramLabel = "MOVES", description = "Play just these moves, split by semicolons.")
    private @Nullable String moves;

    @Option(names = "--until", paramLabel = "N", description = "Stop after N moves.")
    private int until = Integer.MAX_VALUE;

    @Option(names = "--brief", description = "Show the board only at the end.")
    private boolean brief;

    @Option(
            names = {"--analyze", "--analyse"},
            description = "Mark the move after which the game could no longer be won, if the game has a solver.")
    private boolean analyse;

    @Option(names = "--save", paramLabel = "FILE", description = "Write the game as a replay file.")
    private @Nullable Path save;

    @Mixin
    private FormatOption format = new FormatOption();

    @Mixin
    private HtmlOption html = new HtmlOption();

    private int shown;

    @Override
    protected int run() {
        within("--until", until, 0, Integer.MAX_VALUE);
        if (format.get() != Format.TEXT) {
            refuse("with JSON or CSV", "--brief");
        }
        if (!namesGame(sources.get(0))) {
            return replayFiles();
        }
        GameType<?, ?, ?> type = catalog().game(sources.get(0));
        if (sources.size() > 1) {
            throw new BadInputException(
                    "unexpected argument " + Spelling.quote(sources.get(1)) + "; give one game, or only files");
        }
        return show(play(rules.load(this, type)), "");
    }

    private boolean namesGame(String source) {
        return catalog().games().stream().anyMatch(type -> Spelling.same(type.id(), source))
                || (CharMatcher.anyOf("./\\").matchesNoneOf(source) && !Files.exists(Path.of(source)));
    }

    private <M, V, E> Playthrough<M, V, E> play(Setup<M, V, E> setup) {
        if (moves == null) {
            return Recorder.ofStrategy(setup.game(), strategy.applyTo(setup).strategy(), seed, until);
        }
        refuse("with --moves, which plays just those moves", "--strategy");
        List<String> typed = Splitter.on(CharMatcher.anyOf(";\n"))
                .trimResults()
                .omitEmptyStrings()
                .splitToList(moves);
        return Recorder.ofMoves(setup.game(), seed, typed, until);
    }

    private int replayFiles() {
        refuse(
                "with a replay file, which has its own rules, seed and moves",
                "--seed",
                "--preset",
                "--rules",
                "--set",
                "--strategy",
                "--moves");
        if (sources.size() > 1) {
            refuse("with several files", "--save", "--html");
        }
        int code = ExitCode.DONE;
        for (String source : sources) {
            Replay replay = Replay.read(Path.of(source));
            Playthrough<?, ?, ?> played = Recorder.ofReplay(gameOf(replay, source), replay, until);
            code = Math.max(code, show(played, source));
            int verified = Math.min(played.steps().size(), replay.checksums().size());
            if (format.get() == Format.TEXT
                    && verified > 0
                    && played.divergence().isEmpty()) {
                out().println("\nVerified: the file's checksums hold for " + Figures.count(verified, "move") + ".");
            }
        }
        return code;
    }

    private GameType<?, ?, ?> gameOf(Replay replay, String source) {
        try {
            return catalog().game(replay.gameId());
        } catch (BadInputException unknown) {
            throw new BadInputException(
                    source + ": " + unknown.getMessage() + " (a plug-in's game needs --plugin)", unknown);
        }
    }

    private <M, V, E> int show(Playthrough<M, V, E> played, String source) {
        Optional<Analysis> analysis = analyse ? Optional.of(Analyser.analyse(played)) : Optional.empty();
        Narration<M, V, E> narration = new Narration<>(played, analysis);
        switch (format.get()) {
            case TEXT -> {
                out().print(shown > 0 ? "\n" : "");
                narration.printText(out(), source, !brief);
            }
            case JSON -> out().println(narration.json());
            case CSV -> {
                out().print(shown > 0 ? "" : Narration.CSV_HEADER);
                narration.printCsv(out());
            }
        }
        shown++;
        played.divergence().ifPresent(session()::error);
        played.crash().ifPresent(crash -> {
            session().error("the game of seed " + played.seed() + " crashed:");
            crash.printStackTrace(session().err());
        });
        if (save != null) {
            played.replay().write(save);
        }
        html.write(() -> ReplayPage.render(typedLine(), played, analysis));
        return played.failed() ? ExitCode.FAILED : ExitCode.DONE;
    }
}
