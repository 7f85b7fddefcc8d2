package io.dungeonsim.app.jobs;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.report.Block;
import io.dungeonsim.app.report.DataTable;
import io.dungeonsim.app.report.DataTable.Cell;
import io.dungeonsim.app.report.EstimateChart;
import io.dungeonsim.app.report.EstimateChart.Row;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.Section;
import io.dungeonsim.app.report.Unit;
import io.dungeonsim.explain.Usage;
import io.dungeonsim.explain.Usage.PartUse;
import io.dungeonsim.explain.Usage.Verdict;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.statistics.Estimate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A study's answer to which moves and cards are offered and taken.
 *
 * @param games how many games the counts come from
 */
record UsageTopic(Setup<?, ?, ?> setup, Usage usage, long games) {
    private static final int MOST_NAMED = 8;
    private static final int MOST_KINDS = 25;

    private record Named(String name, OptionalLong seed) {}

    StudyTopic topic() {
        List<Named> dead = with(Verdict.DEAD);
        List<Named> always = with(Verdict.ALWAYS_TAKEN);
        List<Named> unseen = with(Verdict.NEVER_SEEN);
        String answer = (dead.isEmpty() ? "No move or card is clearly dead." : "Almost never used: " + list(dead) + ".")
                + (always.isEmpty()
                        ? " None is clearly taken whenever possible."
                        : " Taken whenever possible: " + list(always) + ".")
                + (unseen.isEmpty() ? "" : " Never seen: " + list(unseen) + ".");
        List<Block.Command> commands = new ArrayList<>();
        dead.stream().limit(1).forEach(one -> commands.add(replay("dead", one)));
        always.stream().limit(1).forEach(one -> commands.add(replay("always taken", one)));
        if (commands.isEmpty() && !usage.moves().isEmpty()) {
            Usage.MoveKind rarest = usage.moves().get(usage.moves().size() - 1);
            commands.add(replay("rarest", new Named("'" + rarest.kind() + "'", rarest.seed())));
        }
        List<Row> kinds = usage.moves().stream()
                .limit(MOST_KINDS)
                .map(move -> Row.of(
                        move.kind(),
                        Estimate.ofShare(move.taken(), move.offered()),
                        Figures.count(move.offered()),
                        Figures.count(move.taken())))
                .toList();
        return new StudyTopic(
                "usage",
                "Which moves and cards are taken, and what do they do?",
                answer,
                "A move is offered at each decision where it is legal. The intervals treat decisions as independent.",
                List.of(
                        EstimateChart.bars(List.of("Move", ">Offered", ">Taken"), "Share taken", Unit.SHARE, kinds),
                        parts()),
                commands);
    }

    private Section parts() {
        List<List<Cell>> rows = usage.parts().stream()
                .filter(part -> part.verdict() != Verdict.NEVER_SEEN)
                .sorted(Comparator.comparing(PartUse::kind)
                        .thenComparingLong(part -> -(part.damageToEnemies() + part.damageToPlayer() + part.healing())))
                .map(this::row)
                .toList();
        List<String> headings = List.of("Card", "Kind", ">Taken", ">Uses", ">Deals", ">Hurts", ">Heals", "");
        return rows.isEmpty()
                ? Section.NONE
                : Section.of(
                        "",
                        "",
                        new Block.Paragraph("Each card in an average game. Taken is a share of its offers. "
                                + "Deals is damage to enemies, and Hurts is damage to the player."),
                        new DataTable(headings, rows));
    }

    private List<Cell> row(PartUse part) {
        return DataTable.row(
                part.part(),
                part.kind(),
                part.offered() == 0 ? "" : Figures.percent((double) part.taken() / part.offered()),
                perGame(part.uses()),
                perGame(part.damageToEnemies()),
                perGame(part.damageToPlayer()),
                perGame(part.healing()),
                Cell.strong(
                        part.verdict() == Verdict.ORDINARY
                                ? ""
                                : Spelling.fold(part.verdict().name())));
    }

    private String perGame(long total) {
        return total == 0 ? "" : Figures.decimal((double) total / games, 2);
    }

    private List<Named> with(Verdict verdict) {
        return Stream.concat(
                        usage.moves().stream()
                                .filter(move -> move.verdict() == verdict)
                                .map(move -> new Named("'" + move.kind() + "'", move.seed())),
                        usage.parts().stream()
                                .filter(part -> part.verdict() == verdict)
                                .map(part -> new Named(part.part(), part.seed())))
                .toList();
    }

    private Block.Command replay(String label, Named one) {
        String name = label + ": " + one.name();
        return RunSections.replay(name, name, setup, one.seed().orElseThrow());
    }

    private static String list(List<Named> all) {
        return all.stream().limit(MOST_NAMED).map(Named::name).collect(Collectors.joining(", "))
                + (all.size() > MOST_NAMED ? " and " + (all.size() - MOST_NAMED) + " more" : "");
    }
}
