package io.dungeonsim.cli.command;

import io.dungeonsim.app.render.Csv;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.render.Table;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.cli.option.FormatOption;
import io.dungeonsim.cli.option.GameNames;
import io.dungeonsim.cli.option.Subcommand;
import io.dungeonsim.cli.session.ExitCode;
import io.dungeonsim.game.GameType;
import io.dungeonsim.strategy.Strategies;
import io.dungeonsim.strategy.StrategyOption;
import io.dungeonsim.strategy.StrategyType;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code dungeonsim strategies}. */
@Command(
        name = "strategies",
        description = "List the strategies that can play a game, and their options.",
        footer = {"  dungeonsim strategies scoundrel", "  dungeonsim run scoundrel --strategy mcts:iterations=50"})
public final class StrategiesCommand extends Subcommand {
    @Parameters(
            paramLabel = "GAME",
            completionCandidates = GameNames.class,
            description = "The game, as 'dungeonsim games' lists it.")
    private String game = "";

    @Mixin
    private FormatOption format = new FormatOption();

    @Override
    protected int run() {
        GameType<?, ?, ?> type = catalog().game(game);
        Strategies<?, ?> strategies = catalog().strategies(type);
        List<StrategyType<?, ?>> all = List.copyOf(strategies.all());
        String standard = strategies.standard().type().name();
        switch (format.get()) {
            case TEXT -> printText(all, standard);
            case JSON ->
                Json.document()
                        .put("game", type.id())
                        .put("default", standard)
                        .put(
                                "strategies",
                                all.stream().map(StrategiesCommand::json).toList())
                        .print(out());
            case CSV -> printCsv(all, standard);
        }
        return ExitCode.DONE;
    }

    private void printText(List<StrategyType<?, ?>> all, String standard) {
        Table strategies = new Table("Strategy", ">Version", ">Games", "How it plays");
        Table options = new Table("Option", ">Default", "What it does");
        for (StrategyType<?, ?> type : all) {
            String label = type.name()
                    + (type.name().equals(standard) ? " (default)" : "")
                    + (type.isClairvoyant() ? " (clairvoyant)" : "");
            strategies.row(label, type.version(), Figures.count(type.defaultGames()), type.description());
            for (StrategyOption option : type.options()) {
                if (!isShared(option, all)) {
                    options.row(type.name() + ":" + option.name(), option.defaultValue(), option.description());
                }
            }
        }
        for (StrategyOption option : all.get(0).options()) {
            if (isShared(option, all)) {
                options.row("(any):" + option.name(), option.defaultValue(), option.description());
            }
        }
        out().print(strategies + "\n" + options);
    }

    private void printCsv(List<StrategyType<?, ?>> all, String standard) {
        out().print(Csv.row(
                "strategy", "version", "default", "clairvoyant", "default-games", "options", "description"));
        for (StrategyType<?, ?> type : all) {
            List<String> options = new ArrayList<>();
            type.options().forEach(option -> options.add(option.name() + "=" + option.defaultValue()));
            out().print(Csv.row(
                    type.name(),
                    type.version(),
                    type.name().equals(standard),
                    type.isClairvoyant(),
                    type.defaultGames(),
                    String.join(" ", options),
                    type.description()));
        }
    }

    private static boolean isShared(StrategyOption option, List<StrategyType<?, ?>> all) {
        return all.stream().allMatch(type -> type.options().contains(option));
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
