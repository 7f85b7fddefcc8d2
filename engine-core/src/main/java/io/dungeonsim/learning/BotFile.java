package io.dungeonsim.learning;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Node;
import io.dungeonsim.input.OutputFile;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.input.TextFiles;
import io.dungeonsim.internal.Backports;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.strategy.StrategySpec;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A trained bot: its weights, and the game and rules that it learnt. It is immutable, and holds no code. */
public final class BotFile {
    private static final float USUAL_INPUT = 2;

    private final byte[] bytes;
    private final String source;
    private final BotFormat.Contents contents;

    private BotFile(byte[] bytes, String source) {
        this.bytes = bytes;
        this.source = source;
        contents = BotFormat.read(bytes, source);
    }

    /** Rounds a model's weights as a file does, so that what is tested is what is saved. */
    static BotFile of(String game, Rules rules, String design, long games, Model model) {
        String json = rules.toSparseNode().toJson();
        return new BotFile(
                BotFormat.write(new BotFormat.Contents(game, rules.revision(), json, design, games, model)), "the bot");
    }

    /**
     * Makes a bot from weights that were learnt elsewhere, for {@link Training#from} to go on with. Each input
     * counts as learnt from -2 to 2.
     *
     * @param games the games that the weights have learnt from
     * @param rows the units' weights: a row for each input, one of biases, and one for each output
     * @throws IllegalArgumentException if the rows do not fit the design
     */
    public static <M, V> BotFile ofWeights(Game<M, V, ?> game, BotDesign<M, V> design, long games, float[][] rows) {
        Shape shape = design.plan().shape;
        if (rows.length != shape.rows() || Arrays.stream(rows).anyMatch(row -> row.length != shape.units())) {
            throw new IllegalArgumentException("these weights do not fit the network of " + design.id());
        }
        Network network = new Network(shape);
        System.arraycopy(rows, 0, network.rows, 0, rows.length);
        Arrays.fill(network.lowest, -USUAL_INPUT);
        Arrays.fill(network.highest, USUAL_INPUT);
        return of(game.type().id(), game.rules(), design.id(), games, new Model(network));
    }

    /** Returns the same weights as a bot for other rules. */
    BotFile labelled(Rules rules) {
        return new BotFile(
                BotFormat.withRules(
                        bytes, rules.revision(), rules.toSparseNode().toJson()),
                source);
    }

    /** Returns the bot that a strategy plays, if it is one that learns: a bot file, or a game's shipped weights. */
    public static Optional<BotFile> playedBy(StrategySpec<?, ?> strategy) {
        return LearntBot.of(strategy).map(bot -> bot.file().get());
    }

    /**
     * Reads a file.
     *
     * @throws BadInputException if it is missing, damaged or from a newer release
     */
    public static BotFile read(Path file) {
        try {
            return read(Files.newInputStream(file), file.toString());
        } catch (IOException problem) {
            String why = problem instanceof NoSuchFileException
                    ? "no such file"
                    : problem instanceof AccessDeniedException ? "permission denied" : problem.getMessage();
            throw new BadInputException("cannot read " + file + ": " + why, problem);
        }
    }

    /**
     * Reads a stream, such as a resource, and closes it.
     *
     * @param source what to call it in an error
     * @throws BadInputException if it is null, damaged or from a newer release
     */
    public static BotFile read(@Nullable InputStream stream, String source) {
        if (stream == null) {
            throw new BadInputException("cannot read " + source + ": no such file");
        }
        try (stream) {
            byte[] bytes = Backports.readNBytes(stream, BotFormat.MOST_BYTES + 1);
            if (bytes.length > BotFormat.MOST_BYTES) {
                throw new BadInputException(source + " is not a bot file: it is larger than 32 MB");
            }
            return new BotFile(bytes, source);
        } catch (IOException problem) {
            throw new BadInputException("cannot read " + source + ": " + problem.getMessage(), problem);
        }
    }

    /**
     * Writes the file, whole or not at all.
     *
     * @throws BadInputException if it cannot be written
     */
    public void write(Path file) {
        try (OutputFile out = OutputFile.open(file)) {
            out.write(bytes);
            out.publish();
        } catch (IOException problem) {
            throw TextFiles.unwritable(file, problem);
        }
    }

    /** Returns the bytes of the file. */
    public byte[] toBytes() {
        return bytes.clone();
    }

    /** Returns the id of the game that it plays. */
    public String game() {
        return contents.game();
    }

    /** Returns the number of practice games that it has learnt from, over all its training. */
    public long games() {
        return contents.games();
    }

    /** Returns its weights. */
    public Model model() {
        return contents.model();
    }

    /**
     * Returns the rules that it was last trained on.
     *
     * @throws BadInputException if it is another game's, or the game no longer takes those rules
     */
    public Rules rules(GameType<?, ?, ?> type) {
        requireGame(type);
        return type.schema().restore(Node.parse(contents.rules(), source), contents.revision());
    }

    /**
     * Returns the strategy that plays this bot, under any rules of its game.
     *
     * @param name what results call it, such as the file's name
     * @throws BadInputException if it is another game's, or needs a newer release
     */
    public <M, V> StrategySpec<M, V> strategy(GameType<M, V, ?> type, String name) {
        return strategy(design(type), name);
    }

    <M, V> StrategySpec<M, V> strategy(BotDesign<M, V> design, String name) {
        return StrategySpec.of(new LearntBot<>(design, () -> this, false)
                .declare(name)
                .description("learnt " + game() + " from " + games() + " games")
                .build());
    }

    <M, V> BotDesign<M, V> design(GameType<M, V, ?> type) {
        requireGame(type);
        if (contents.revision() > type.schema().revision()) {
            throw new BadInputException(source + " learnt revision " + contents.revision() + " of the rules, and this"
                    + " release has revision " + type.schema().revision() + "; use a newer release");
        }
        BotDesign<M, V> design = switch (contents.design()) {
            case ViewDesign.ID -> new ViewDesign<>();
            case SelfPlayDesign.ID -> new SelfPlayDesign<>();
            default -> ViewDesign.orOwn(type);
        };
        requireDesign(design);
        return design;
    }

    void requireDesign(BotDesign<?, ?> design) {
        if (!design.id().equals(contents.design())) {
            throw new BadInputException(source + " needs the bot design " + Spelling.quote(contents.design())
                    + ", which this release of " + game() + " lacks; use the release that made it, or train again");
        }
        if (!design.plan().shape.equals(model().value().shape())) {
            throw new BadInputException(source + " does not fit the network of " + design.id() + "; train again");
        }
    }

    private void requireGame(GameType<?, ?, ?> type) {
        if (!type.id().equals(game())) {
            throw new BadInputException(source + " is a bot for " + Spelling.quote(game()) + ", not " + type.id());
        }
    }
}
