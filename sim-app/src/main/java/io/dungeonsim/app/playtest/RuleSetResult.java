package io.dungeonsim.app.playtest;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.playtest.RuleSetGames.Played;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.Notice;
import io.dungeonsim.app.report.PlayoutNotices;
import io.dungeonsim.explain.GameEnd;
import io.dungeonsim.explain.PlaytestFindings;
import io.dungeonsim.explain.PlaytestFindings.BotGames;
import io.dungeonsim.explain.PlaytestFindings.Fit;
import io.dungeonsim.explain.PlaytestFindings.MistakeKind;
import io.dungeonsim.explain.PlaytestFindings.StandIn;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.statistics.Estimate;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What one rule set's games showed, with the figures that every form of the answer shares.
 *
 * @param findings nothing if every game was assisted
 */
record RuleSetResult<M, V, E>(
        RuleSetGames<M, V, E> games,
        Setup<M, V, E> setup,
        StrategySpec<M, V> judge,
        Optional<PlaytestFindings<M, V>> findings,
        Optional<String> doubt) {
    private static final int LONGEST_RULES = 80;

    String name() {
        String seats = games.seats().stream().map(String::valueOf).collect(Collectors.joining(" and "));
        return setup.type().title() + ", " + rules() + (seats.isEmpty() ? "" : ", seat " + seats);
    }

    String rules() {
        String options = setup.ruleOptions();
        if (options.length() > LONGEST_RULES) {
            return Figures.count(setup.rules().changes().size(), "changed rule");
        }
        return options.isEmpty() ? "default rules" : options;
    }

    int seat() {
        return games.seats().isEmpty() ? 0 : games.seats().get(0);
    }

    /** Returns the name of the strategy that a line-up has in people's place. */
    String label(StrategySpec<M, V> lineup) {
        return lineup.inSeat(seat()).label();
    }

    List<GameEnd> people() {
        return findings.map(PlaytestFindings::people).orElse(List.of());
    }

    Estimate winRate() {
        return PlaytestFindings.winRate(people());
    }

    List<GameEnd> finished() {
        return people().stream()
                .filter(end -> end.outcome() != Outcome.UNFINISHED)
                .toList();
    }

    List<GameEnd> assisted() {
        return games.assisted().stream()
                .map(played -> GameEnd.of(played.match(), seat()))
                .toList();
    }

    List<BotGames<M, V>> bots() {
        return findings.map(PlaytestFindings::bots).orElse(List.of());
    }

    Optional<BotGames<M, V>> bot() {
        return bots().stream().findFirst();
    }

    Endings endings() {
        return new Endings(people(), bot().map(BotGames::ends).orElse(List.of()));
    }

    List<MistakeKind> mistakeKinds() {
        return findings.map(PlaytestFindings::mistakeKinds).orElse(List.of());
    }

    /** Returns the win chance that a kind of mistake costs in an average game. */
    Estimate costPerGame(MistakeKind kind) {
        double perGame = (double) kind.count() / people().size();
        Estimate cost = kind.cost();
        return new Estimate(cost.estimate() * perGame, cost.low() * perGame, cost.high() * perGame);
    }

    Played<M, V, E> gameOf(MistakeKind kind) {
        return games.unassisted().get(kind.example().game());
    }

    List<StandIn<M, V>> standIns() {
        return findings.map(PlaytestFindings::standIns).orElse(List.of());
    }

    Optional<StandIn<M, V>> standIn(Fit fit) {
        return findings.flatMap(found -> found.standIn(fit));
    }

    Optional<StandIn<M, V>> bestStandIn() {
        return findings.flatMap(PlaytestFindings::bestStandIn);
    }

    /** Returns what {@code --strategy} takes for a stand-in in people's place. */
    String argument(StandIn<M, V> standIn) {
        return setup.catalog().argument(standIn.strategy().inSeat(seat()));
    }

    /** Returns a command that tunes these rules for a stand-in, once a key and a target are filled in. */
    String tuneCommand(StandIn<M, V> standIn) {
        List<String> options = new ArrayList<>(setup.catalog().arguments(standIn.strategy()));
        if (setup.game().seatsCompete()) {
            options.addAll(List.of("--for-seat", Integer.toString(seat())));
        }
        options.addAll(List.of("--vary", "KEY=LOW..HIGH", "--target", "50%"));
        return setup.command("tune", options.toArray(String[]::new));
    }

    long unnoted() {
        return games.unassisted().stream().filter(played -> !played.isNoted()).count();
    }

    long seeds() {
        return games.unassisted().stream()
                .map(played -> played.match().seed())
                .distinct()
                .count();
    }

    List<Notice> notices() {
        List<Notice> notices = new ArrayList<>(Notice.notesOf(setup.game()));
        findings.ifPresent(
                found -> notices.addAll(PlayoutNotices.of(setup.strategy(), found.crashes(), found.isPartial())));
        doubt.map(Notice::warning).ifPresent(notices::add);
        if (unnoted() > 0) {
            notices.add(Notice.note("Replay files have no note of undos or hints, so "
                    + Figures.count(unnoted(), "game") + " from them passed as unassisted."));
        }
        if (seeds() < people().size()) {
            notices.add(Notice.note("The " + Figures.count(people().size(), "game") + " have only "
                    + Figures.count(seeds(), "seed") + ". A player may have known a deal, and the intervals"
                    + " take no account of shared seeds."));
        }
        if (!games.seats().isEmpty()) {
            notices.add(Notice.note("A file does not say who had the other seats. Here "
                    + setup.strategy().label() + " has them; --strategy and --seat change that."));
        }
        return notices;
    }
}
