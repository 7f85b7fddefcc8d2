package io.dungeonsim.lab;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.Seats;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.lab.CrossTable.Lineup;
import io.dungeonsim.simulation.Batch;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.simulation.Tally;
import io.dungeonsim.statistics.Estimate;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.List;

/**
 * Asks which strategy is strongest in a game whose seats compete. Every pair of entrants plays the lab's seeds in each
 * rotation: one entrant takes one team's seats, and the other takes the rest. This is a builder.
 */
public final class Tournament {
    private static final int MOST_ENTRANTS = 32;
    // The seeds are played in blocks, whose spread gives the intervals.
    private static final int BLOCKS = 20;

    private final Lab lab;
    private final List<StrategySpec<?, ?>> entrants = new ArrayList<>();

    private record Played(Experiment.Common common, List<Entrant> entrants, List<Trial> lineups)
            implements Standings, Experiment.BaseAnswer {}

    Tournament(Lab lab) {
        this.lab = lab;
    }

    /** Adds an entrant, written as for {@code --strategy}. */
    public Tournament entrant(String strategy) {
        return entrant(lab.baseline.strategy(strategy));
    }

    /** Adds an entrant. Its name, version and options must differ from every other's. */
    public Tournament entrant(StrategySpec<?, ?> strategy) {
        if (!strategy.seated().isEmpty() || strategy.askedSeat().isPresent()) {
            throw new BadInputException(
                    "the entrant " + strategy.label() + " names seats, which the tournament rotates");
        }
        if (entrants.stream().anyMatch(other -> other.toString().equals(strategy.toString()))) {
            throw new BadInputException(strategy + " is entered twice");
        }
        entrants.add(strategy);
        return this;
    }

    /** Plays the games. */
    public Standings run() {
        List<Lineup> lineups = lineups();
        List<TypedVariant<?, ?>> variants =
                lineups.stream().<TypedVariant<?, ?>>map(this::variant).toList();
        long games = lab.gamesOr(entrants.stream()
                .mapToLong(entrant -> entrant.type().defaultGamesPerBatch())
                .min()
                .orElseThrow());
        Experiment experiment = new Experiment(lab);
        Batch whole = Batch.of(experiment.arms(variants), lab.firstSeed, games);
        Tally tally = Tally.empty(whole);
        CrossTable table = new CrossTable(entrants, lineups, lab.baseline.game.seatCount());
        for (long blocks = Math.min(BLOCKS, games); blocks > 0 && !experiment.isPartial(); blocks--) {
            long left = games - tally.games();
            Batch block = whole.withSeeds(lab.firstSeed + tally.games(), left / blocks);
            Tally played = experiment.runAndList(block, variants, (double) (left - block.games()) * variants.size());
            table.add(played);
            tally = tally.merge(played);
        }
        List<Trial> trials = new ArrayList<>();
        for (int arm = 0; arm < variants.size(); arm++) {
            trials.add(new Experiment.PlainTrial(variants.get(arm), experiment.summary(variants.get(arm), tally, arm)));
        }
        List<Standings.Entrant> standings = table.standings();
        warn(experiment, trials);
        return new Played(experiment.finishForAllSeats(headline(standings)), standings, List.copyOf(trials));
    }

    private List<Lineup> lineups() {
        Game<?, ?, ?> game = lab.baseline.game;
        List<List<Integer>> teams = Seats.teams(game);
        if (teams.size() < 2) {
            throw new BadInputException("no seats compete in " + game.type().id()
                    + ", so it has no tournament; set strategies side by side with compare --vs strategy=NAME");
        }
        if (entrants.size() < 2 || entrants.size() > MOST_ENTRANTS) {
            throw new BadInputException(
                    "a tournament needs 2 to " + MOST_ENTRANTS + " entrants, not " + entrants.size());
        }
        List<Lineup> lineups = new ArrayList<>();
        for (int one = 0; one < entrants.size(); one++) {
            for (int rest = 0; rest < entrants.size(); rest++) {
                // With two teams, taking the second is the same as the other entrant taking the first.
                for (int team = 0; one != rest && team < (teams.size() == 2 ? 1 : teams.size()); team++) {
                    lineups.add(new Lineup(one, teams.get(team), rest));
                }
            }
        }
        return lineups;
    }

    @SuppressWarnings("unchecked") // A strategy of another game crashes every game, which the answer reports.
    private <M, V> TypedVariant<?, ?> variant(Lineup lineup) {
        StrategySpec<M, V> one = (StrategySpec<M, V>) entrants.get(lineup.one());
        StrategySpec<M, V> rest = (StrategySpec<M, V>) entrants.get(lineup.rest());
        StrategySpec<M, V> all = rest.askingAbout(lineup.seats().get(0));
        for (int seat : lineup.seats()) {
            all = all.withSeat(seat, one);
        }
        return lab.baseline.playedBy(one + " in seat " + lineup.seats().get(0) + " against " + rest, all);
    }

    private static void warn(Experiment experiment, List<Trial> trials) {
        List<Summary> summaries = trials.stream().map(Trial::summary).toList();
        if (summaries.stream().anyMatch(games -> ResultWarnings.unresolved(games) > 0)) {
            experiment.warn(ResultWarnings.unresolvedGames(summaries)
                    + " could change the ratings; a crash is left out, and an unfinished game is a draw");
        }
    }

    private static String headline(List<Standings.Entrant> standings) {
        Standings.Entrant first = standings.get(0);
        Standings.Result result = first.results().get(0);
        if (result.games() == 0) {
            return "Too few games ended to name a leader.";
        }
        Estimate score = result.score();
        String leader = Standings.name(first.strategy(), standings);
        return leader + " has the top rating, " + (score.low() > 0.5 ? "and scores " : "but scores only ")
                + Measure.WIN_RATE.withInterval(score) + " against " + Standings.name(result.opponent(), standings)
                + ".";
    }
}
