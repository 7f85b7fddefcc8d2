package io.dungeonsim.app.listing;

import io.dungeonsim.app.render.Csv;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.render.Table;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.strategy.Strategies;
import io.dungeonsim.strategy.StrategyOption;
import io.dungeonsim.strategy.StrategyType;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Collectors;

/** The strategies that can play a game. JSON and CSV have one item for each name, which describes its newest version. */
public record StrategyListing(String game, Strategies<?, ?> strategies) implements Listing {
    @Override
    public void printText(PrintWriter out) {
        Table table = new Table("Strategy", ">Version", ">Games", "How it plays");
        Table options = new Table("Option", ">Default", "What it does");
        for (StrategyType<?, ?> newest : strategies.all()) {
            addRows(newest.name(), newest, table, options);
            earlier(newest).forEach(type -> addRows(type.name() + "@" + type.version(), type, table, options));
        }
        strategies.all().get(0).options().stream()
                .filter(this::isShared)
                .forEach(option -> options.row("(any):" + option.name(), option.defaultValue(), option.description()));
        out.print(table + "\n" + options);
    }

    @Override
    public void printJson(PrintWriter out) {
        List<Json> items = strategies.all().stream()
                .map(type -> json(type)
                        .put("versions", versions(type))
                        .put(
                                "earlierVersions",
                                earlier(type).stream()
                                        .map(StrategyListing::json)
                                        .toList()))
                .toList();
        Json.document()
                .put("game", game)
                .put("default", strategies.standard().type().name())
                .put("strategies", items)
                .print(out);
    }

    @Override
    public void printCsv(PrintWriter out) {
        out.print(Csv.row(
                "strategy",
                "version",
                "default",
                "clairvoyant",
                "default-games",
                "options",
                "description",
                "versions"));
        for (StrategyType<?, ?> type : strategies.all()) {
            out.print(Csv.row(
                    type.name(),
                    type.version(),
                    isStandard(type),
                    type.isClairvoyant(),
                    type.defaultGames(),
                    type.options().stream()
                            .map(option -> option.name() + "=" + option.defaultValue())
                            .collect(Collectors.joining(" ")),
                    type.description(),
                    versions(type).stream().map(String::valueOf).collect(Collectors.joining(" "))));
        }
    }

    private void addRows(String name, StrategyType<?, ?> type, Table table, Table options) {
        String label = name + (isStandard(type) ? " (default)" : "") + (type.isClairvoyant() ? " (clairvoyant)" : "");
        table.row(label, type.version(), Figures.count(type.defaultGames()), type.description());
        type.options().stream()
                .filter(option -> !isShared(option))
                .forEach(
                        option -> options.row(name + ":" + option.name(), option.defaultValue(), option.description()));
    }

    private boolean isStandard(StrategyType<?, ?> type) {
        return type.equals(strategies.standard().type());
    }

    private boolean isShared(StrategyOption option) {
        return strategies.all().stream().allMatch(type -> type.options().contains(option));
    }

    private List<Integer> versions(StrategyType<?, ?> type) {
        return strategies.versions(type.name()).stream()
                .map(StrategyType::version)
                .toList();
    }

    private List<? extends StrategyType<?, ?>> earlier(StrategyType<?, ?> newest) {
        return strategies.versions(newest.name()).stream()
                .filter(type -> type.version() < newest.version())
                .toList();
    }

    private static Json json(StrategyType<?, ?> type) {
        List<Json> options = type.options().stream()
                .map(option -> Json.object()
                        .put("name", option.name())
                        .put("default", option.defaultValue())
                        .put("description", option.description()))
                .toList();
        return Json.object()
                .put("name", type.name())
                .put("version", type.version())
                .put("clairvoyant", type.isClairvoyant())
                .put("defaultGames", type.defaultGames())
                .put("description", type.description())
                .put("options", options);
    }
}
