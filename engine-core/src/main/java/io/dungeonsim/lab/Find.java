package io.dungeonsim.lab;

import io.dungeonsim.game.Outcome;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.simulation.Batch;
import io.dungeonsim.simulation.GameRow;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.simulation.Tally;
import java.util.ArrayList;
import java.util.List;

/**
 * Asks for the first games in which something happens. By default it looks for five, in ten times the strategy's usual
 * number of games. This is a builder.
 */
public final class Find {
    private static final int TIMES_USUAL_GAMES = 10;

    private final Lab lab;
    private final List<String> conditions = new ArrayList<>();
    private int limit = 5;

    private record Found(
            Experiment.Common common,
            Variant variant,
            List<String> conditions,
            List<GameRow> matches,
            long firstSeed,
            long games)
            implements Findings, Experiment.BaseAnswer {}

    Find(Lab lab) {
        this.lab = lab;
    }

    /**
     * Adds a condition; a game must meet them all.
     *
     * <ul>
     *   <li>{@code outcome=won}, {@code outcome!=won,lost}, {@code cause=trap}
     *   <li>{@code hp<=2}, {@code decisions=10..20}: a metric at the end of the game
     *   <li>{@code event=fled}, {@code event!=fled}, {@code event=fought:damage>=10}: an event's type and fields
     *   <li>{@code count(fled)>=3}: how often such an event happened
     *   <li>{@code event~dragon}: words in an event's description
     * </ul>
     */
    public Find where(String condition) {
        conditions.add(Spelling.tidy(condition));
        return this;
    }

    /** Sets how many games to find, from 1 to 100,000. */
    public Find limit(int games) {
        limit = games;
        return this;
    }

    /** Plays until it has found them, or has run out of seeds. */
    public Findings run() {
        if (conditions.isEmpty()) {
            throw new BadInputException("there is nothing to look for; name a condition, such as outcome=won");
        }
        Experiment experiment = new Experiment(lab);
        TypedVariant<?, ?> variant = lab.baseline.unchanged();
        long most = lab.gamesOr(lab.usualGames() * TIMES_USUAL_GAMES);
        Tally tally = experiment.run(
                Batch.of(experiment.arms(List.of(variant)), lab.firstSeed, most).withSearch(conditions, limit), 0);
        List<GameRow> matches = tally.matches();
        matches.forEach(match -> experiment.list(variant, match));
        // Whatever was played past the last match depends on the threads, so nothing of it is reported.
        long games = matches.size() == limit ? matches.get(limit - 1).seed() - lab.firstSeed + 1 : tally.games();
        Summary played = tally.summary(0, false);
        experiment.noteCrashes(
                variant,
                played.crashedSeeds().stream()
                        .filter(seed -> seed - lab.firstSeed < games)
                        .toList());
        if (matches.isEmpty() && played.count(Outcome.LOST) > 0 && asksForACause()) {
            experiment.warn("the causes of these games' losses were "
                    + String.join(", ", played.causes().keySet()));
        }
        String headline = (matches.isEmpty() ? "No game" : "Found " + NumberText.count(matches.size(), "game"))
                + " with " + String.join(" and ", conditions) + " in " + NumberText.count(games, "seed") + ".";
        return new Found(experiment.finish(headline), variant, List.copyOf(conditions), matches, lab.firstSeed, games);
    }

    private boolean asksForACause() {
        return conditions.stream().anyMatch(text -> Spelling.fold(text).startsWith("cause"));
    }
}
