package io.dungeonsim.app.jobs;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.report.Block;
import io.dungeonsim.app.report.Document;
import io.dungeonsim.app.report.EstimateChart;
import io.dungeonsim.app.report.EstimateChart.Row;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.LineChart;
import io.dungeonsim.app.report.Span;
import io.dungeonsim.app.report.Unit;
import io.dungeonsim.explain.Choices;
import io.dungeonsim.explain.Choices.Weight;
import io.dungeonsim.explain.Exploits;
import io.dungeonsim.explain.Skill;
import io.dungeonsim.explain.Study;
import io.dungeonsim.explain.Tension;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.statistics.Estimate;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Describes a study: each question with its answer, a chart and games to replay. */
record StudyReport(Setup<?, ?, ?> setup, Study.Answer study) {
    private static final String NOT_REACHED = "The study stopped before it could tell.";
    private static final int MOST_DECISIONS_SHOWN = 2;

    /** Returns a set-up with another strategy of the same game. */
    @SuppressWarnings("unchecked") // A study names only strategies of its own game.
    static <M, V, E> Setup<M, V, E> playedBy(Setup<M, V, E> setup, StrategySpec<?, ?> player) {
        return setup.with(setup.game(), (StrategySpec<M, V>) player);
    }

    void addTo(Document document) {
        document.say(headline());
        topics().forEach(topic -> document.add(topic.section()));
    }

    String headline() {
        Summary summary = study.summary();
        return summary.games() == 0
                ? "No game was played to its end."
                : name(setup.strategy()) + " wins " + share(summary.winRate()) + " of its games.";
    }

    List<StudyTopic> topics() {
        long games = study.exploits().games();
        return games == 0
                ? List.of()
                : List.of(
                        StageTopic.of(setup, study.stages()),
                        new UsageTopic(setup, study.usage(), games).topic(),
                        choices(),
                        skill(),
                        tension(),
                        exploits());
    }

    private StudyTopic choices() {
        String question = "Do choices matter?";
        Choices choices = study.choices();
        if (choices.sample().isEmpty()) {
            boolean allForced = choices.forced() == choices.decisions();
            return StudyTopic.unanswered("choices", question, allForced ? "No: every move is forced." : NOT_REACHED);
        }
        double forced = choices.forcedShare();
        String answer = "Of all decisions, " + share(choices.share(Weight.DECISIVE)) + " are decisive, "
                + value(choices.share(Weight.IDLE)) + " are idle and " + Figures.percent(forced) + " are forced"
                + (choices.share(Weight.UNCLEAR).estimate() > 0
                        ? "; the rest matter little or are too close to tell. "
                        : ". ")
                + "That is judged on " + Figures.count(choices.sample().size(), "decision") + ", with "
                + name(study.judge()) + " playing on.";
        List<Row> rows = List.of(
                Row.of("forced", new Estimate(forced, forced, forced)).explained("there is one legal move"),
                Row.of("idle", choices.share(Weight.IDLE)).explained("the moves differ by under 3 points"),
                Row.of("unclear", choices.share(Weight.UNCLEAR))
                        .explained("the difference is small, or could be chance"),
                Row.of("decisive", choices.share(Weight.DECISIVE))
                        .explained("the best move clearly beats the worst, by 10 points or more"));
        List<Block.Command> commands = choices.sample().stream()
                .filter(one -> one.weight() == Weight.DECISIVE)
                .limit(MOST_DECISIONS_SHOWN)
                .map(one -> upTo(
                        "'" + one.best() + "' over '" + one.worst() + "' by " + Math.round(100 * one.gap()),
                        one.seed(),
                        one.number() - 1))
                .toList();
        return new StudyTopic("choices", question, answer, "", List.of(bars("Decision", "Share", rows)), commands);
    }

    private StudyTopic skill() {
        String question = "Luck or skill?";
        Skill skill = study.skill();
        if (study.isPartial() && skill.pairs() == 0) {
            return StudyTopic.unanswered("skill", question, NOT_REACHED);
        }
        Skill.Rung weakest = skill.ladder().get(0);
        Skill.Rung strongest = skill.ladder().get(skill.ladder().size() - 1);
        Estimate least = weakest.summary().winRate();
        Estimate most = strongest.summary().winRate();
        String ladder = most.low() > least.high()
                ? "Skill takes the win rate from " + value(least) + " for "
                        + name(weakest.strategy()) + " to " + value(most) + " for "
                        + name(strongest.strategy()) + "."
                : "No strategy on the ladder is clearly better than another.";
        String player = name(skill.player());
        String seed = skill.settledBySeed()
                .map(settled -> "The seed settles " + share(settled) + " of the outcome for " + player + ".")
                .orElse("There were too few wins or losses by " + player + " to tell how much the seed settles.");
        List<Row> rows = skill.ladder().stream()
                .map(rung -> Row.of(
                        Setup.describe(asked(rung.strategy())),
                        rung.summary().winRate(),
                        Figures.count(rung.summary().games())))
                .toList();
        List<Block.Command> commands = new ArrayList<>();
        if (weakest.summary().count(Outcome.WON) > 0) {
            commands.add(replay(
                    "the weakest wins",
                    weakest.strategy(),
                    weakest.summary().bestSeed().orElseThrow()));
        }
        if (strongest.summary().count(Outcome.LOST) > 0) {
            commands.add(replay(
                    "the strongest loses",
                    strongest.strategy(),
                    strongest.summary().worstSeed().orElseThrow()));
        }
        return new StudyTopic(
                "skill",
                question,
                ladder + " " + seed,
                "The seed settles 100% if two plays of it always end alike, and 0% if no more often than two seeds do.",
                List.of(EstimateChart.bars(List.of("Strategy", ">Games"), "Win rate", Unit.SHARE, rows)),
                commands);
    }

    private StudyTopic tension() {
        String question = "Is it tense?";
        Tension tension = study.tension();
        if (tension.games().isEmpty()) {
            return StudyTopic.unanswered("tension", question, NOT_REACHED);
        }
        double decided = tension.medianDecidedAt().orElseThrow();
        String when = decided == 0
                ? "is decided from the start"
                : decided == 1
                        ? "stays open into its last tenth"
                        : "is decided " + Math.round(100 * decided) + "% of the way through";
        String comebacks = tension.games().stream().anyMatch(Tension.Course::won)
                ? share(tension.comebacks()) + " of wins are comebacks"
                : "There is no win, so no comeback";
        String answer = "The median game of " + name(study.judge()) + " " + when + ". " + comebacks + ", and "
                + share(tension.closeFinishes()) + " of "
                + Figures.count(tension.games().size(), "game")
                + " have a close finish.";
        List<Estimate> decidedBy = tension.decidedBy();
        List<LineChart.Point> points = IntStream.range(0, Tension.PARTS)
                .mapToObj(part -> new LineChart.Point(
                        (double) part / Tension.PARTS, 100 * part / Tension.PARTS + "%", decidedBy.get(part)))
                .toList();
        LineChart chart = LineChart.of(
                new Span("Share of the game played", Unit.SHARE, 0, 1),
                new Span("Games already decided", Unit.SHARE, 0, 1),
                List.of(new LineChart.Series("", points)));
        List<Block.Command> commands = new ArrayList<>();
        tension.games().stream()
                .filter(Tension.Course::isComeback)
                .min(Comparator.comparingDouble(Tension.Course::lowestChance))
                .ifPresent(game -> commands.add(replay("comeback", study.judge(), game.seed())));
        tension.games().stream()
                .filter(Tension.Course::isClose)
                .findFirst()
                .ifPresent(game -> commands.add(replay("close finish", study.judge(), game.seed())));
        tension.games().stream()
                .min(Comparator.comparingDouble(Tension.Course::decidedAt))
                .ifPresent(game -> commands.add(replay("decided earliest", study.judge(), game.seed())));
        return new StudyTopic(
                "tension",
                question,
                answer,
                "A game is decided once the way it ends keeps a chance of 90% or more. Add --analyse to a command to "
                        + "see that game's chances.",
                List.of(chart),
                commands);
    }

    private StudyTopic exploits() {
        Exploits exploits = study.exploits();
        List<Sign> signs = List.of(
                new Sign("stall", exploits.stalled(), "a stall of " + exploits.stallMoves() + " moves or more"),
                new Sign("loop", exploits.looped(), "a loop of moves"),
                new Sign("repetition", exploits.repeated(), "one position three times"),
                new Sign("unfinished", exploits.unfinished(), "no end before the limit of decisions"));
        List<Row> rows = new ArrayList<>();
        List<String> found = new ArrayList<>();
        List<Block.Command> commands = new ArrayList<>();
        for (Sign sign : signs) {
            long games = sign.finding().games();
            rows.add(Row.of(sign.name(), Estimate.ofShare(games, exploits.games()), Figures.count(games)));
            if (games > 0) {
                found.add(Figures.count(games) + " with " + sign.words());
                Exploits.Stretch worst = sign.finding().examples().get(0);
                commands.add(upTo(sign.name() + " from move " + worst.from(), worst.seed(), worst.to()));
            }
        }
        String answer = found.isEmpty()
                ? exploits.measuresProgress()
                        ? "No game stalls, loops or repeats a position."
                        : "No game repeats a position."
                : "Perhaps. In " + Figures.count(exploits.games(), "game") + ", the study found "
                        + String.join("; ", found) + ".";
        return new StudyTopic(
                "exploits",
                "Is there an exploit?",
                answer + (exploits.measuresProgress() ? "" : " The game shows no progress, so stalls cannot be seen."),
                "A stall gets no nearer to winning. In a loop, the same moves also keep coming back.",
                List.of(EstimateChart.bars(List.of("Sign", ">Games"), "Share", Unit.SHARE, rows)),
                commands);
    }

    private record Sign(String name, Exploits.Finding finding, String words) {}

    /** Names a strategy, or where seats compete the one in the seat that is asked about. */
    private String name(StrategySpec<?, ?> lineup) {
        int seat = lineup.askedSeat().orElse(0);
        return setup.game().seatsCompete() ? lineup.inSeat(seat).label() + " in seat " + seat : lineup.label();
    }

    private StrategySpec<?, ?> asked(StrategySpec<?, ?> lineup) {
        return setup.game().seatsCompete() ? lineup.inSeat(lineup.askedSeat().orElse(0)) : lineup;
    }

    private Block.Command replay(String label, StrategySpec<?, ?> player, long seed) {
        return RunSections.replay(label, label, playedBy(setup, player), seed);
    }

    private Block.Command upTo(String label, long seed, int moves) {
        return new Block.Command(label, label + " · seed " + seed, setup.replayCommand(seed) + " --until " + moves);
    }

    private static EstimateChart bars(String heading, String measure, List<Row> rows) {
        return EstimateChart.bars(List.of(heading), measure, Unit.SHARE, rows);
    }

    private static String share(Estimate estimate) {
        return Figures.withInterval(estimate, Unit.SHARE);
    }

    private static String value(Estimate estimate) {
        return Figures.value(estimate, Unit.SHARE);
    }
}
