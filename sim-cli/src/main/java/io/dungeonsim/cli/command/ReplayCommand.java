package io.dungeonsim.cli.command;

import com.google.common.base.Throwables;
import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.control.GameGuard;
import io.dungeonsim.app.jobs.Analyser;
import io.dungeonsim.app.jobs.ResultWarnings;
import io.dungeonsim.app.record.Analysis;
import io.dungeonsim.app.record.Playthrough;
import io.dungeonsim.app.record.Recorder;
import io.dungeonsim.app.record.ReplaySource;
import io.dungeonsim.app.record.Transcript;
import io.dungeonsim.app.replaypage.ReplayPage;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.cli.option.Format;
import io.dungeonsim.cli.option.FormatOption;
import io.dungeonsim.cli.option.FromOption;
import io.dungeonsim.cli.option.HtmlOption;
import io.dungeonsim.cli.option.RulesOptions;
import io.dungeonsim.cli.option.StrategyOptions;
import io.dungeonsim.cli.option.Subcommand;
import io.dungeonsim.cli.option.TimeoutOption;
import io.dungeonsim.cli.session.ExitCode;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.input.TerminalText;
import io.dungeonsim.input.TextFiles;
import io.dungeonsim.replay.Replay;
import io.dungeonsim.strategy.StrategySpec;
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
            "  dungeonsim replay bug.json",
            "  dungeonsim replay save.json --strategy expert --analyse"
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

    @Mixin
    private FromOption from = new FromOption();

    @Option(names = "--moves", paramLabel = "MOVES", description = "Play just these moves, split by semicolons.")
    private @Nullable String moves;

    @Option(names = "--until", paramLabel = "N", description = "Stop after N moves.")
    private int until = Integer.MAX_VALUE;

    @Option(names = "--brief", description = "Show the board only at the end.")
    private boolean brief;

    @Mixin
    private AnalysisOptions analysing = new AnalysisOptions();

    @Option(names = "--save", paramLabel = "FILE", description = "Write the game as a replay file.")
    private @Nullable Path save;

    @Mixin
    private TimeoutOption timeout = new TimeoutOption();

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
        if (!analysing.isWanted()) {
            refuse("without --analyse", "--judge", "--samples", "--threads");
        }
        if (ReplaySource.isFile(sources.get(0), catalog())) {
            return replayFiles();
        }
        GameType<?, ?, ?> type = catalog().game(sources.get(0));
        if (sources.size() > 1) {
            throw new BadInputException(
                    "unexpected argument " + Spelling.quote(sources.get(1)) + "; give one game, or only files");
        }
        Setup<?, ?, ?> setup = rules.load(this, type, from.file());
        return show(session().interrupt().deferDuring(() -> play(setup)), "");
    }

    private <M, V, E> Playthrough<M, V, E> play(Setup<M, V, E> setup) {
        if (moves == null) {
            Setup<M, V, E> played = strategy.applyTo(setup);
            // Only for a bot file, since checking a shipped bot plays more games than the one asked for.
            if (!catalog().bots().isEmpty()) {
                ResultWarnings.unfamiliarRules(played).map(TerminalText::line).ifPresent(session()::warn);
            }
            return Recorder.ofSetup(played, seed, until, guard());
        }
        refuse("with --moves, which plays just those moves", "--strategy", "--seat", "--from");
        return Recorder.ofMoves(setup.game(), seed, Recorder.splitMoves(moves), until, guard());
    }

    private <M, V, E> Playthrough<M, V, E> play(GameType<M, V, E> type, Replay replay) {
        if (!given("--strategy") && !given("--seat")) {
            return Recorder.ofReplay(type, replay, until, guard());
        }
        StrategySpec<M, V> player = strategy.choose(catalog(), type);
        Playthrough<M, V, E> played = Recorder.ofFinishedReplay(type, replay, player, until, guard());
        if (!played.failed() && played.outcome() != Outcome.IN_PROGRESS) {
            ResultWarnings.unfamiliarRules(played.game(), player)
                    .map(TerminalText::line)
                    .ifPresent(session()::warn);
        }
        return played;
    }

    private <M, V, E> Analysis analyse(Playthrough<M, V, E> played) {
        StrategySpec<M, V> judge =
                strategy.withAskedSeat(analysing.judge(catalog(), played.game().type()));
        Analysis found = Analyser.analyse(
                played, judge, analysing.request(timeout.limit()), session().monitor());
        found.notices().forEach(notice -> session().warn(TerminalText.line("analysis: " + notice.text())));
        return found;
    }

    private GameGuard guard() {
        return new GameGuard(timeout.limit(), session().monitor());
    }

    private int replayFiles() {
        refuse(
                "with a replay file, which has its own rules, seed and moves",
                "--seed",
                "--preset",
                "--rules",
                "--set",
                "--moves",
                "--from");
        if (sources.size() > 1) {
            refuse("with several files", "--save", "--html");
        }
        int code = ExitCode.DONE;
        for (String name : sources) {
            ReplaySource source = ReplaySource.read(name, rules.revision(), catalog());
            Playthrough<?, ?, ?> played = session().interrupt().deferDuring(() -> play(source.type(), source.replay()));
            session().warnOfRules(played.game());
            code = Math.max(code, show(played, source.name()));
            int verified = source.verifiedMoves(played);
            if (format.get() == Format.TEXT && verified > 0) {
                out().println("\nVerified: the file's checksums hold for " + Figures.count(verified, "move") + ".");
            }
            if (session().interrupt().isRequested()) {
                break;
            }
        }
        return code;
    }

    private <M, V, E> int show(Playthrough<M, V, E> played, String source) {
        Optional<Analysis> analysis =
                analysing.isWanted() && !session().interrupt().isRequested()
                        ? Optional.of(analyse(played))
                        : Optional.empty();
        Transcript<M, V, E> transcript = new Transcript<>(played, analysis);
        switch (format.get()) {
            case TEXT -> {
                out().print(shown > 0 ? "\n" : "");
                transcript.printText(out(), source, !brief);
            }
            case JSON -> transcript.json().printLine(out());
            case CSV -> {
                out().print(shown > 0 ? "" : transcript.csvHeader());
                transcript.printCsv(out());
            }
        }
        shown++;
        played.divergence().ifPresent(session()::error);
        played.crash().ifPresent(crash -> {
            session().error("the game of seed " + played.seed() + " crashed:");
            session()
                    .err()
                    .print(TerminalText.lines(
                            Throwables.getStackTraceAsString(crash).replace("\r\n", "\n")));
        });
        out().flush();
        if (save != null) {
            played.replay().write(save);
        }
        html.file()
                .ifPresent(
                        file -> TextFiles.stream(file, page -> ReplayPage.write(page, typedLine(), played, analysis)));
        boolean playoutCrashed =
                analysis.isPresent() && !analysis.get().chances().crashes().isEmpty();
        return played.failed() || playoutCrashed ? ExitCode.FAILED : ExitCode.DONE;
    }
}
