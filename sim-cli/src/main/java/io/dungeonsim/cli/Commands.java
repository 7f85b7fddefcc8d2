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
import java.util.List;

/** Every command, in the order of the help. Only the one that is asked for is built. */
final class Commands {
    static final List<Class<? extends Subcommand>> ALL = List.of(
            GamesCommand.class,
            StrategiesCommand.class,
            RulesCommand.class,
            NewCommand.class,
            CheckCommand.class,
            RunCommand.class,
            ReplayCommand.class,
            ShrinkCommand.class,
            PlayCommand.class,
            CompareCommand.class,
            SweepCommand.class,
            TuneCommand.class,
            ImpactCommand.class,
            FindCommand.class,
            TournamentCommand.class,
            SolveCommand.class,
            OddsCommand.class,
            StudyCommand.class,
            PlaytestCommand.class,
            TrainCommand.class,
            ServeCommand.class,
            CompletionCommand.class);

    private Commands() {}
}
