package io.dungeonsim.cli.command;

import io.dungeonsim.app.record.Recorder;
import io.dungeonsim.app.record.ReplaySource;
import io.dungeonsim.app.shrink.ShrinkJob;
import io.dungeonsim.app.shrink.ShrinkRequest;
import io.dungeonsim.app.shrink.ShrinkResult;
import io.dungeonsim.cli.batch.JobPrinter;
import io.dungeonsim.cli.option.Format;
import io.dungeonsim.cli.option.FormatOption;
import io.dungeonsim.cli.option.HtmlOption;
import io.dungeonsim.cli.option.RulesOptions;
import io.dungeonsim.cli.option.SeatOption;
import io.dungeonsim.cli.option.Subcommand;
import io.dungeonsim.cli.session.ExitCode;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Numbers;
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

/** {@code dungeonsim shrink}. */
@Command(
        name = "shrink",
        description = "Turn a long game into a short one that shows the same crash, or meets the same condition.",
        footer = {
            "  dungeonsim shrink crash.json --save short.json",
            "  dungeonsim shrink long.json --where 'floor>=3' --same-seed --save short.json",
            "  dungeonsim shrink crash.json --junit > ShrunkGameTest.java"
        })
public final class ShrinkCommand extends Subcommand {
    @Parameters(
            index = "0",
            paramLabel = "FILE|GAME",
            description = "A replay file, or a game with --seed and --moves.")
    private String source = "";

    @Option(
            names = "--where",
            paramLabel = "CONDITION",
            description = "The fault is a position where this holds, written as for find. Repeatable.")
    private List<String> conditions = new ArrayList<>();

    @Option(names = "--check", description = "The fault is what the check command finds in this game.")
    private boolean check;

    @Option(names = "--strategy", paramLabel = "NAME", description = "The fault is a crash of this strategy.")
    private @Nullable String strategy;

    @Mixin
    private SeatOption seats = new SeatOption();

    @Option(names = "--for-seat", paramLabel = "N", description = "Where seats compete, whose outcome --where means.")
    private int seat;

    @Option(names = "--same-seed", description = "Keep the seed. Default: try others too.")
    private boolean sameSeed;

    @Option(names = "--effort", paramLabel = "N", description = "How hard to search, from 0.001 to 1000. Default: 1.")
    private String effort = "1";

    @Option(names = "--save", paramLabel = "FILE", description = "Write the short game as a replay file.")
    private @Nullable Path save;

    @Option(names = "--junit", description = "Print a JUnit test of the short game, in place of the report.")
    private boolean junit;

    @Option(names = "--seed", paramLabel = "N", description = "With a game, its seed. Default: 1.")
    private long seed = 1;

    @Option(names = "--moves", paramLabel = "MOVES", description = "With a game, its moves, split by semicolons.")
    private @Nullable String moves;

    @Mixin
    private RulesOptions rules = new RulesOptions();

    @Mixin
    private FormatOption format = new FormatOption();

    @Mixin
    private HtmlOption html = new HtmlOption();

    @Override
    protected int run() {
        if (format.get() != Format.TEXT) {
            refuse("with JSON or CSV; the JSON has the field junit", "--junit");
        }
        if (ReplaySource.isFile(source, catalog())) {
            refuse(
                    "with a replay file, which has its own rules, seed and moves",
                    "--seed",
                    "--moves",
                    "--preset",
                    "--rules",
                    "--set");
            ReplaySource file = ReplaySource.read(source, rules.revision(), catalog());
            return shrink(file.type(), file.replay(), source);
        }
        Game<?, ?, ?> game = rules.load(this, catalog().game(source)).game();
        if (moves == null) {
            throw new BadInputException("shrink takes a replay file, or a game with --seed and --moves");
        }
        return shrink(game.type(), Replay.of(game, seed, Recorder.splitMoves(moves), List.of()), "seed " + seed);
    }

    private <M, V, E> int shrink(GameType<M, V, E> type, Replay replay, String name) {
        ShrinkRequest<M, V> request = new ShrinkRequest<>(
                conditions, seat, crasher(type), check, sameSeed, decimal("--effort", effort, Numbers::decimal));
        ShrinkResult<M, V, E> result = new ShrinkJob<>(type, replay, name, request, Optional.ofNullable(save))
                .run(typedLine(), session().monitor());
        if (!junit) {
            return new JobPrinter(session(), format.get(), html).print(result);
        }
        out().print(result.junitTest());
        result.saveFiles();
        html.file().ifPresent(file -> TextFiles.stream(file, result::writePage));
        return ExitCode.DONE;
    }

    private <M, V> Optional<StrategySpec<M, V>> crasher(GameType<M, V, ?> type) {
        if (strategy == null && seats.isEmpty()) {
            return Optional.empty();
        }
        StrategySpec<M, V> others = catalog().strategy(type, strategy == null ? "random" : strategy);
        return Optional.of(seats.applyTo(others, text -> catalog().strategy(type, text)));
    }
}
