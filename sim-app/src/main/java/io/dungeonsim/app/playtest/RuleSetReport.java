package io.dungeonsim.app.playtest;

import io.dungeonsim.app.report.Block;
import io.dungeonsim.app.report.DataTable;
import io.dungeonsim.app.report.DataTable.Cell;
import io.dungeonsim.app.report.EstimateChart;
import io.dungeonsim.app.report.EstimateChart.Row;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.Section;
import io.dungeonsim.app.report.Sections;
import io.dungeonsim.app.report.Unit;
import io.dungeonsim.explain.GameEnd;
import io.dungeonsim.explain.PlaytestFindings;
import io.dungeonsim.explain.PlaytestFindings.BotGames;
import io.dungeonsim.explain.PlaytestFindings.Fit;
import io.dungeonsim.explain.PlaytestFindings.MistakeKind;
import io.dungeonsim.explain.PlaytestFindings.StandIn;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.statistics.Estimate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The sentences and sections about one rule set. */
record RuleSetReport<M, V, E>(RuleSetResult<M, V, E> result) {
    private static final int MOST_ROWS = 6;
    private static final double WIDEST_USEFUL_MARGIN = 0.25;

    List<String> sentences() {
        List<String> sentences = new ArrayList<>(List.of(headline()));
        long gaveUp = Endings.count(result.people(), Outcome.UNFINISHED);
        if (gaveUp > 0) {
            sentences.add("They left " + Figures.count(gaveUp, "game") + " unfinished, counted as not won.");
        }
        result.mistakeKinds().stream()
                .filter(kind -> kind.cost().low() > 0)
                .findFirst()
                .ifPresent(kind -> sentences.add("Their costliest clear kind of mistake is " + name(kind) + "."));
        result.standIn(Fit.MOVES)
                .ifPresent(fitted -> sentences.add("Their moves are like those of " + bot() + " with "
                        + Figures.withInterval(fitted.mistakes(), Unit.SHARE) + " of its moves made at random."));
        result.bestStandIn().ifPresent(best -> sentences.add(advice(best)));
        int assisted = result.games().assisted().size();
        if (assisted > 0 && !result.people().isEmpty()) {
            sentences.add("Set apart for undos or hints: " + Figures.count(assisted, "game") + ".");
        }
        if (result.games().repeats() > 0) {
            sentences.add("Counted once: " + Figures.count(result.games().repeats(), "repeat") + " of a game.");
        }
        return sentences;
    }

    String headline() {
        List<GameEnd> people = result.people();
        if (people.isEmpty()) {
            return "Every game had undos or hints, so none is compared with the bots.";
        }
        String won = "People won " + Figures.count(Endings.count(people, Outcome.WON)) + " of "
                + Figures.count(people.size(), "game");
        return result.bot()
                .map(bot -> won + ", and " + bot() + " won " + Figures.count(Endings.count(bot.ends(), Outcome.WON))
                        + " on the same seeds.")
                .orElse(won + ".");
    }

    List<Section> sections() {
        return List.of(
                winRates(),
                stages(),
                causes(),
                mistakes(),
                examples(),
                standIns(),
                Sections.rules("Rules", result.setup().rules()));
    }

    private String bot() {
        return result.label(result.setup().strategy());
    }

    private String advice(StandIn<M, V> best) {
        String option = "--strategy " + result.argument(best);
        if (best.mistakes().margin() > WIDEST_USEFUL_MARGIN) {
            return "The nearest bot is " + option + ", but the games are too few to rely on it.";
        }
        if (best.fit() != Fit.WINS) {
            return "To tune for these players, use " + option + ".";
        }
        return result.findings().orElseThrow().winsLikePeople(best)
                ? "That bot does not win as often as they do, so to tune for these players, use " + option
                        + ", which is fitted to their wins."
                : "No share of mistakes that was tried wins as often as they do. The nearest is " + option + ".";
    }

    private Section winRates() {
        List<Row> rows = new ArrayList<>();
        if (!result.people().isEmpty()) {
            rows.add(winRate("People", result.people()));
        }
        if (!result.finished().isEmpty()
                && result.finished().size() < result.people().size()) {
            rows.add(winRate("Finished games only", result.finished()).nested());
        }
        for (BotGames<M, V> bot : result.bots()) {
            rows.add(winRate(result.label(bot.strategy()), bot.ends()));
        }
        if (!result.assisted().isEmpty()) {
            rows.add(winRate("People, assisted", result.assisted()).unsure());
        }
        List<Block> blocks =
                new ArrayList<>(List.of(EstimateChart.bars(List.of("Player", ">Games"), "Win rate", Unit.SHARE, rows)));
        result.bot()
                .ifPresent(bot -> blocks.add(new Block.Paragraph("Seed by seed, people differ from " + bot() + " by "
                        + Figures.withInterval(Figures.estimate(bot.peoplesLead()), Unit.POINTS) + " points.")));
        return Section.of(
                "Win rates",
                "The bots play the seeds of the unassisted games. An assisted game had an undo or a hint, and counts"
                        + " in no other figure.",
                blocks);
    }

    private static Row winRate(String player, List<GameEnd> games) {
        return Row.of(player, PlaytestFindings.winRate(games), Figures.count(games.size()));
    }

    private Section stages() {
        List<List<Cell>> rows = result.endings().stages().stream()
                .map(stage -> DataTable.row(stage.name(), stage.lost(), stage.gaveUp(), stage.botLost()))
                .toList();
        String metric = result.setup().game().depthMetric();
        return rows.isEmpty()
                ? Section.NONE
                : Section.of(
                        "Where games ended",
                        "The games that were not won, by how far they got. A game that was still under way when it was"
                                + " sent looks the same as one that was given up.",
                        new DataTable(List.of(metric, ">Lost", ">Gave up", ">Bot lost"), rows));
    }

    private Section causes() {
        List<List<Cell>> rows = result.endings().causes().stream()
                .limit(MOST_ROWS)
                .map(cause -> DataTable.row(
                        Cell.of(
                                cause.cause(),
                                result.setup()
                                        .game()
                                        .describeCause(cause.cause())
                                        .orElse("")),
                        cause.lost(),
                        cause.botLost()))
                .toList();
        return rows.isEmpty()
                ? Section.NONE
                : Section.of("Commonest causes of loss", "", new DataTable(List.of("Cause", ">People", ">Bot"), rows));
    }

    private Section mistakes() {
        List<Row> rows = result.mistakeKinds().stream()
                .limit(MOST_ROWS)
                .map(kind -> {
                    Row row = Row.of(name(kind), result.costPerGame(kind), Figures.count(kind.count()));
                    return kind.cost().low() > 0 ? row : row.unsure();
                })
                .toList();
        return rows.isEmpty()
                ? Section.NONE
                : Section.of(
                        "Costliest kinds of mistake",
                        "Moves that " + bot() + " would not have played, and the points of win chance that they cost in"
                                + " an average game when " + result.judge().label() + " plays on. A move is judged only"
                                + " by what the player knew. A kind whose interval reaches zero may be no mistake.",
                        EstimateChart.forest(List.of("Kind", ">Times"), "Points lost", Unit.POINTS, rows));
    }

    private Section examples() {
        List<List<Cell>> rows = result.mistakeKinds().stream()
                .limit(MOST_ROWS)
                .filter(kind -> kind.cost().low() > 0)
                .map(kind -> DataTable.row(
                        Cell.of(
                                "seed " + result.gameOf(kind).match().seed() + ", move "
                                        + kind.example().move(),
                                result.gameOf(kind).place()),
                        kind.example().played(),
                        kind.example().instead()))
                .toList();
        return rows.isEmpty()
                ? Section.NONE
                : Section.of(
                                "An example of each clear mistake",
                                "",
                                new DataTable(List.of("Where", "Played", "Bot's move"), rows))
                        .asDetail();
    }

    private Section standIns() {
        if (result.standIns().isEmpty()) {
            return Section.NONE;
        }
        PlaytestFindings<M, V> findings = result.findings().orElseThrow();
        List<Row> shares = new ArrayList<>();
        List<Row> wins = new ArrayList<>(List.of(Row.of("People", result.winRate())));
        Set<String> listed = new HashSet<>();
        for (StandIn<M, V> one : result.standIns()) {
            String fitted = switch (one.fit()) {
                case MOVES -> "fitted to moves";
                case MOVES_WITH_NEAR_BEST -> "fitted together";
                case WINS -> "fitted to wins";
            };
            shares.add(Row.of("mistakes, " + fitted, one.mistakes()));
            one.nearBest().ifPresent((Estimate share) -> shares.add(Row.of("near-best, " + fitted, share)));
            // Two fits can give the same bot.
            String label = result.label(one.strategy());
            if (listed.add(label)) {
                Row row = Row.of(label, one.winRate());
                wins.add(findings.winsLikePeople(one) ? row : row.unsure());
            }
        }
        List<Block> blocks = new ArrayList<>(List.of(
                new Block.Paragraph(
                        "People played the move of " + bot() + " at " + Figures.percent(findings.agreement()) + " of "
                                + Figures.count(findings.choices(), "choice") + "."),
                EstimateChart.bars(List.of("Option"), "Share", Unit.SHARE, shares),
                EstimateChart.bars(List.of("On people's seeds"), "Win rate", Unit.SHARE, wins)));
        result.bestStandIn().ifPresent(best -> blocks.add(Block.Commands.of(result.tuneCommand(best))));
        return Section.of(
                "A bot that plays like them",
                "The option mistakes plays a random move now and then, and near-best plays the next-best one. The"
                        + " figures describe these games, and not other players. In the command, put in the rule to"
                        + " tune and your target.",
                blocks);
    }

    private static String name(MistakeKind kind) {
        return kind.played().equals(kind.instead())
                ? "one '" + kind.played() + "' in place of another"
                : "'" + kind.played() + "' in place of '" + kind.instead() + "'";
    }
}
