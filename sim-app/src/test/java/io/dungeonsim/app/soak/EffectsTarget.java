package io.dungeonsim.app.soak;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.Word;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Node;
import io.dungeonsim.input.TextFiles;
import io.dungeonsim.testing.Mutations;
import java.io.File;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads damaged rules files with written cards, and plays those that compile. */
final class EffectsTarget<M, V, E> implements Target {
    private static final int MOST_MOVES = 80;

    private final GameType<M, V, E> type;
    private final RulesGenerator generator;
    private final List<String> examples;
    private final String words;

    EffectsTarget(GameType<M, V, E> type) {
        this.type = type;
        generator = new RulesGenerator(type);
        File folder = new File(new File("examples").isDirectory() ? "examples/rules" : "../examples/rules");
        examples = Stream.of(folder.listFiles((parent, name) -> name.startsWith(type.id())))
                .sorted()
                .map(file -> TextFiles.read(file.toPath()).replaceAll("(?m)^ *#.*\n", ""))
                .toList();
        words = type.words().stream().map(Word::example).collect(Collectors.joining(" "));
    }

    @Override
    public String input(long seed) {
        Rng random = new Rng(seed);
        String valid = random.below(2) == 0 ? random.pick(examples) : generator.cards(random.nextLong());
        return new Mutations(seed).inText(valid, random.below(2) == 0 ? words : valid);
    }

    @Override
    public void run(String input, long seed, Counts counts) {
        Game<M, V, E> game = type.compile(type.schema().defaults().withChanges(Node.parse(input, "cards.yaml")));
        try {
            game.warnings();
            game.allCards();
            game.parts();
            Playing.asHost(game, seed, MOST_MOVES);
        } catch (BadInputException stopped) {
            Playing.countRunaway(stopped, counts);
        }
    }
}
