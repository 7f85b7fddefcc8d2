package io.dungeonsim.ashardalon.internal.bots;

import io.dungeonsim.ashardalon.AshardalonMove;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.internal.AshardalonState;
import io.dungeonsim.ashardalon.internal.content.Box;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.strategy.Decision;
import io.dungeonsim.strategy.IndexStrategy;

/** Takes the answer with the most {@link Feature} points, and never looks ahead. */
final class Greedy implements IndexStrategy<AshardalonMove, AshardalonView> {
    private final Survey survey;
    private final Intent intent = new Intent();

    Greedy(Box box) {
        survey = new Survey(box);
    }

    @Override
    public int chooseIndex(Decision<AshardalonMove, AshardalonView> decision, Rng random) {
        int planned = decision.indexOfCode(intent.takeSquare());
        if (planned >= 0) {
            return planned;
        }
        Options options = survey.of(((AshardalonState) decision.sample(random)).table(), intent);
        return decision.indexOfCode(intent.adopt(options, options.favourite()));
    }

    @Override
    public void forget() {
        intent.forget();
    }
}
