package io.dungeonsim.cli.lab;

import io.dungeonsim.app.jobs.Job;
import io.dungeonsim.app.jobs.StudyJob;
import io.dungeonsim.cli.batch.DefineOption;
import io.dungeonsim.cli.batch.JobCommand;
import io.dungeonsim.cli.option.JudgeOption;
import io.dungeonsim.cli.option.StrategyOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code dungeonsim study}. */
@Command(
        name = "study",
        description = {
            "Report how a design plays: its walls, dead cards, choices, luck, tension and stalls.",
            "The number of playouts grows and shrinks with --games."
        },
        footer = {
            "  dungeonsim study scoundrel --preset official",
            "  dungeonsim study ashardalon --strategy greedy --html study.html"
        })
public final class StudyCommand extends JobCommand {
    @Mixin
    StrategyOptions strategy = new StrategyOptions();

    @Mixin
    private JudgeOption judge = new JudgeOption();

    @Mixin
    DefineOption define = new DefineOption();

    @Override
    protected Job job() {
        return new StudyJob(judge.name());
    }
}
