package io.dungeonsim.cli.lab;

import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.render.Plain;
import io.dungeonsim.app.render.Table;
import io.dungeonsim.app.render.html.ImpactPage;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.cli.batch.PrecisionOption;
import io.dungeonsim.cli.batch.RunText;
import io.dungeonsim.cli.option.HtmlOption;
import io.dungeonsim.game.Part;
import io.dungeonsim.lab.Impact;
import io.dungeonsim.lab.Lab;
import io.dungeonsim.lab.Ranking;
import io.dungeonsim.lab.Trial;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.statistics.Difference;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code dungeonsim impact}. */
@Command(
        name = "impact",
        description = {
            "Rank the cards and other parts by what removing each does to the win rate.",
            "Each arm plays a fifth of the usual games, unless --games or --precision says otherwise."
        },
        footer = {
            "  dungeonsim impact scoundrel --preset official",
            "  dungeonsim impact ashardalon --only monster --strategy greedy",
            "  dungeonsim impact dungeoncards --precision 1%% --html impact.html"
        })
public final class ImpactCommand extends LabCommand<Ranking> {
    private static final int HALF_BAR = 12;

    @Option(
            names = "--only",
            order = LabCommand.FIRST,
            paramLabel = "KIND",
            description = "Remove only the parts of this kind, such as monster, or the part with this id. Repeatable.")
    private List<String> only = new ArrayList<>();

    @Mixin
    private PrecisionOption precision = new PrecisionOption();

    @Mixin
    private HtmlOption html = new HtmlOption();

    @Override
    Ranking ask(Lab lab, Arms arms) {
        Impact impact = withPrecision(lab, precision).impact();
        only.forEach(impact::only);
        return impact.run();
    }

    @Override
    void printText(Arms arms, Ranking answer) {
        Summary baseline = answer.baseline().summary();
        printHeading(arms, answer, "each arm " + RunText.seeds(baseline.firstSeed(), baseline.games()));
        if (baseline.games() == 0) {
            return;
        }
        out().println(Table.printable(answer.headline()));
        out().println("With every part in, the win rate is "
                + RunText.share(baseline.winRate()).replace("  ", " ") + ".");
        out().println();
        table(answer).print(out());
        out().println("█ a clear change, ░ one that could be chance. p is corrected for "
                + Figures.count(answer.removals().size(), "comparison") + ".");
        if (!answer.unused().isEmpty()) {
            out().println();
            out().println(Table.printable(
                    "Never used by " + arms.base().strategy().label() + ": "
                            + answer.unused().stream().map(Part::id).collect(Collectors.joining(", "))));
        }
        if (!answer.skipped().isEmpty()) {
            out().println();
            out().println("Cannot be removed");
            Table skipped = new Table("", "").indent(2);
            answer.skipped().forEach((part, reason) -> skipped.row(part.id(), reason));
            skipped.print(out());
        }
    }

    @Override
    void printJson(Json json, Arms arms, Ranking answer) {
        json.put("baseline", arms.json(answer.baseline()))
                .put(
                        "parts",
                        answer.removals().stream()
                                .map(removal -> Contrasts.json(arms, removal)
                                        .put("part", removal.part().id())
                                        .put("kind", removal.part().kind())
                                        .put("usedInGames", removal.uses()))
                                .toList())
                .put("unused", answer.unused().stream().map(Part::id).toList())
                .put(
                        "skipped",
                        answer.skipped().entrySet().stream()
                                .map(entry -> Json.object()
                                        .put("part", entry.getKey().id())
                                        .put("reason", entry.getValue()))
                                .toList());
        json.print(out());
    }

    @Override
    Sheet sheet(Arms arms, Ranking answer) {
        Sheet sheet = new Sheet(Stream.concat(Stream.of("part", "kind", "used-in-games"), Contrasts.COLUMNS.stream())
                .toList());
        sheet.add(row -> {
            row.put("kind", answer.baseline().variant().label());
            row.putAll(arms.columns(answer.baseline()));
        });
        for (Ranking.Removal removal : answer.removals()) {
            sheet.add(row -> {
                row.put("part", removal.part().id());
                row.put("kind", removal.part().kind());
                row.put("used-in-games", Plain.of(removal.uses()));
                Contrasts.fill(row, arms, removal);
            });
        }
        answer.skipped().forEach((part, reason) -> session().warn(part.id() + " cannot be removed: " + reason));
        return sheet;
    }

    @Override
    void finish(Arms arms, Ranking answer) {
        html.write(() -> ImpactPage.render(context(arms), answer));
    }

    @Override
    List<Trial> trials(Ranking answer) {
        return Stream.<Trial>concat(Stream.of(answer.baseline()), answer.removals().stream())
                .toList();
    }

    private static Table table(Ranking answer) {
        List<Ranking.Removal> removals = answer.removals();
        int places = Shown.places(removals.stream().mapToDouble(one -> 100 * Shown.margin(one.difference())));
        double greatest = Math.abs(removals.get(0).difference().estimate());
        Table table = new Table("Without", "Kind", ">Used in", ">Change, points", ">95% interval", ">p", "");
        for (Ranking.Removal removal : removals) {
            Difference difference = removal.difference();
            OptionalLong uses = removal.uses();
            table.row(
                    removal.part().id(),
                    removal.part().kind(),
                    uses.isPresent()
                            ? Figures.percent(
                                    (double) uses.getAsLong()
                                            / removal.summary().games(),
                                    0)
                            : "-",
                    Figures.signed(100 * difference.estimate(), places),
                    Shown.interval(difference, 100, places),
                    Shown.p(difference.p()),
                    bar(difference, greatest));
        }
        return table;
    }

    private static String bar(Difference difference, double greatest) {
        int length = greatest == 0 ? 0 : (int) Math.round(Math.abs(difference.estimate()) / greatest * HALF_BAR);
        String ink = (difference.isSignificant() ? "█" : "░").repeat(length);
        return difference.estimate() < 0 ? " ".repeat(HALF_BAR - length) + ink + "│" : " ".repeat(HALF_BAR) + "│" + ink;
    }
}
