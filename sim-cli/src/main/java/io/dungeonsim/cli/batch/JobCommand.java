package io.dungeonsim.cli.batch;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.jobs.Job;
import io.dungeonsim.app.jobs.JobRequest;
import io.dungeonsim.app.jobs.SavedGame;
import io.dungeonsim.cli.option.FormatOption;
import io.dungeonsim.cli.option.FromOption;
import io.dungeonsim.cli.option.GameOptions;
import io.dungeonsim.cli.option.HtmlOption;
import io.dungeonsim.cli.option.StrategyOptions;
import io.dungeonsim.cli.option.Subcommand;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;

/** A command that hands its options to a {@link Job}, and prints the answer in the format that was asked for. */
public abstract class JobCommand extends Subcommand {
    /** The place in the help of the option that puts the question. The shared options have -1. */
    public static final int FIRST = -3;

    public static final int SECOND = -2;

    @Mixin
    private GameOptions game = new GameOptions();

    @Mixin
    private BatchOptions batch = new BatchOptions();

    @Mixin
    private FormatOption format = new FormatOption();

    @Mixin
    private GamesCsvOption gamesCsv = new GamesCsvOption();

    @Mixin
    private HtmlOption html = new HtmlOption();

    /** Returns the job that the command's own options ask for. */
    protected abstract Job job();

    protected final int threads() {
        return batch.threads();
    }

    @Override
    protected final int run() {
        JobPrinter printer = new JobPrinter(session(), format.get(), html);
        if (this instanceof TakesSave command) {
            Optional<SavedGame> saved = readSave();
            if (saved.isPresent()) {
                return printer.print(command.answer(saved.get()));
            }
        }
        Job job = job();
        Setup<?, ?, ?> loaded = load();
        JobRequest request = new JobRequest(
                mixin(StrategyOptions.class)
                        .<Setup<?, ?, ?>>map(strategy -> strategy.applyTo(loaded))
                        .orElse(loaded),
                batch.request(this, gamesCsv),
                mixin(PrecisionOption.class).map(PrecisionOption::margin).orElse(OptionalDouble.empty()),
                mixin(ExpectOption.class).map(ExpectOption::ranges).orElse(List.of()),
                Optional.of(typedLine()));
        return printer.print(job.run(request, session().monitor()));
    }

    private Setup<?, ?, ?> load() {
        Optional<Path> from = mixin(FromOption.class).flatMap(FromOption::file);
        Optional<Path> deals = mixin(DealsOption.class).flatMap(DealsOption::file);
        if (from.isPresent()) {
            refuse("with --from, since a saved game has its own deal", "--deals");
        }
        Setup<?, ?, ?> setup = game.load(this, from);
        if (deals.isPresent()) {
            setup = setup.withDeals(deals.get(), batch.seed());
        }
        for (String definition :
                mixin(DefineOption.class).map(DefineOption::definitions).orElse(List.of())) {
            setup = setup.define(definition);
        }
        return setup;
    }

    private Optional<SavedGame> readSave() {
        return game.readSave(this).map(source -> {
            refuse("with a saved game, which has its own rules and seed", "--seed", "--preset", "--rules", "--set");
            refuse(
                    "with a saved game, since no batch is played",
                    "--games",
                    "--threads",
                    "--timeout",
                    "--checkpoint",
                    "--crash-dir",
                    "--games-csv");
            SavedGame saved = SavedGame.of(source, typedLine());
            session().warnOfRules(saved.game());
            return saved;
        });
    }

    // A command takes a shared option such as --strategy by declaring its mixin, and needs no more code for it.
    private <T> Optional<T> mixin(Class<T> type) {
        return parsed().commandSpec().mixins().values().stream()
                .map(CommandSpec::userObject)
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst();
    }
}
