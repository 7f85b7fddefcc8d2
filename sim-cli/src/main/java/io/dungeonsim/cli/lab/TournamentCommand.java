package io.dungeonsim.cli.lab;

import io.dungeonsim.app.jobs.Job;
import io.dungeonsim.app.jobs.TournamentJob;
import io.dungeonsim.cli.batch.DefineOption;
import io.dungeonsim.cli.batch.JobCommand;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code dungeonsim tournament}. */
@Command(
        name = "tournament",
        description = "Rate strategies against each other, in a game whose seats compete.",
        footer = {
            "  dungeonsim tournament duel --plugin Duel.java --entrant random --entrant mcts",
            "  dungeonsim tournament duel --plugin Duel.java --entrant mcts --entrant my.bot --html table.html"
        })
public final class TournamentCommand extends JobCommand {
    @Option(
            names = "--entrant",
            order = FIRST,
            paramLabel = "NAME",
            required = true,
            description = "A strategy, written as for --strategy. Give two or more. Every pair plays --games seeds in"
                    + " each rotation of the seats.")
    private List<String> entrants = new ArrayList<>();

    @Mixin
    DefineOption define = new DefineOption();

    @Override
    protected Job job() {
        return new TournamentJob(entrants);
    }
}
