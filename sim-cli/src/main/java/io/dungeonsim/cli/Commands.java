package io.dungeonsim.cli;

import io.dungeonsim.cli.command.CheckCommand;
import io.dungeonsim.cli.command.GamesCommand;
import io.dungeonsim.cli.command.NewCommand;
import io.dungeonsim.cli.command.ReplayCommand;
import io.dungeonsim.cli.command.RulesCommand;
import io.dungeonsim.cli.command.RunCommand;
import io.dungeonsim.cli.command.ShrinkCommand;
import io.dungeonsim.cli.command.StrategiesCommand;
import io.dungeonsim.cli.lab.CompareCommand;
import io.dungeonsim.cli.lab.FindCommand;
import io.dungeonsim.cli.lab.ImpactCommand;
import io.dungeonsim.cli.lab.OddsCommand;
import io.dungeonsim.cli.lab.PlaytestCommand;
import io.dungeonsim.cli.lab.SolveCommand;
import io.dungeonsim.cli.lab.StudyCommand;
import io.dungeonsim.cli.lab.SweepCommand;
import io.dungeonsim.cli.lab.TournamentCommand;
import io.dungeonsim.cli.lab.TrainCommand;
import io.dungeonsim.cli.lab.TuneCommand;
import io.dungeonsim.cli.option.Subcommand;
import io.dungeonsim.cli.play.PlayCommand;
import java.util.ArrayList;
import java.util.List;

/** Every command, grouped by job in the order of the help. Only the one that is asked for is built. */
final class Commands {
    record Group(String heading, List<Class<? extends Subcommand>> commands) {}

    static final List<Group> GROUPS = List.of(
            new Group("See what there is", List.of(GamesCommand.class, StrategiesCommand.class, RulesCommand.class)),
            new Group(
                    "Measure a design",
                    List.of(RunCommand.class, StudyCommand.class, ImpactCommand.class, SolveCommand.class)),
            new Group("Try a change", List.of(CompareCommand.class, SweepCommand.class, TuneCommand.class)),
            new Group(
                    "Look into single games",
                    List.of(FindCommand.class, ReplayCommand.class, OddsCommand.class, ShrinkCommand.class)),
            new Group("Play and playtest", List.of(PlayCommand.class, PlaytestCommand.class)),
            new Group(
                    "Make games and bots",
                    List.of(NewCommand.class, CheckCommand.class, TrainCommand.class, TournamentCommand.class)),
            new Group("Work with other programs", List.of(ServeCommand.class, CompletionCommand.class)));

    static final List<Class<? extends Subcommand>> ALL = flatten();

    private Commands() {}

    private static List<Class<? extends Subcommand>> flatten() {
        List<Class<? extends Subcommand>> all = new ArrayList<>();
        for (Group group : GROUPS) {
            all.addAll(group.commands());
        }
        return List.copyOf(all);
    }
}
