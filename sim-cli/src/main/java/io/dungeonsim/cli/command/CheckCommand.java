package io.dungeonsim.cli.command;

import io.dungeonsim.app.listing.CheckResult;
import io.dungeonsim.cli.option.GameOptions;
import io.dungeonsim.cli.session.ExitCode;
import io.dungeonsim.conformance.Conformance;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code dungeonsim check}. */
@Command(
        name = "check",
        description = "Verify that a game repeats, copies, saves and hides what it should.",
        footer = {
            "  dungeonsim check dungeoncards --preset expanded",
            "  dungeonsim check delve --plugin delve.jar --games 1000"
        })
public final class CheckCommand extends ListingCommand {
    private static final int MOST_GAMES = 1_000_000;

    @Mixin
    private GameOptions game = new GameOptions();

    @Option(names = "--strategy", paramLabel = "NAME", description = "Who plays. Default: random and greedy in turn.")
    private @Nullable String strategy;

    @Option(names = "--seed", paramLabel = "N", description = "The first seed. Default: 1.")
    private long seed = 1;

    @Option(names = "--games", paramLabel = "N", description = "How many games. Default: enough for 4,000 moves.")
    private long games;

    @Override
    protected int run() {
        OptionalInt count =
                given("--games") ? OptionalInt.of((int) within("--games", games, 1, MOST_GAMES)) : OptionalInt.empty();
        CheckResult result = CheckResult.check(game.load(this), seed, count, Optional.ofNullable(strategy));
        print(result);
        if (result instanceof CheckResult.Passed passed && passed.seating() == CheckResult.Seating.PARTY) {
            session().monitor().inform(Conformance.SHARED_SEATS);
        }
        return result instanceof CheckResult.Passed ? ExitCode.DONE : ExitCode.FAILED;
    }
}
