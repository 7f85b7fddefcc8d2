package example.embedding;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.scoundrel.ScoundrelMove;
import io.dungeonsim.scoundrel.ScoundrelView;
import io.dungeonsim.strategy.Decision;
import io.dungeonsim.strategy.Strategy;
import java.util.Collections;
import java.util.Comparator;

/** Plays the move that leaves the most HP. */
public final class Cautious implements Strategy<ScoundrelMove, ScoundrelView> {
    @Override
    public ScoundrelMove choose(Decision<ScoundrelMove, ScoundrelView> decision, Rng random) {
        return Collections.max(
                decision.moves(),
                Comparator.comparingInt(move -> decision.preview(move).effect("hp")));
    }
}
