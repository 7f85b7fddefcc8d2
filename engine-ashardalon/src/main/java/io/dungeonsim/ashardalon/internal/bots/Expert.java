package io.dungeonsim.ashardalon.internal.bots;

import io.dungeonsim.ashardalon.AshardalonMove;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.internal.AshardalonState;
import io.dungeonsim.ashardalon.internal.content.Box;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.strategy.Decision;
import io.dungeonsim.strategy.IndexStrategy;

/** Scores the options by {@link Instinct}, and checks the close calls by {@link Foresight}. */
final class Expert implements IndexStrategy<AshardalonMove, AshardalonView> {
    private final Instinct instinct;
    private final Foresight foresight;
    private final Intent intent = new Intent();

    Expert(Box box, Weights weights, int worlds) {
        Lore lore = new Lore(box);
        instinct = new Instinct(new Survey(box, lore), weights);
        foresight = new Foresight(box, new Instinct(new Survey(box, lore), weights), worlds);
    }

    @Override
    public int chooseIndex(Decision<AshardalonMove, AshardalonView> decision, Rng random) {
        int planned = decision.indexOfCode(intent.takeSquare());
        if (planned >= 0) {
            return planned;
        }
        Table sample = ((AshardalonState) decision.sample(random)).table();
        Options options = instinct.weigh(sample, intent);
        return decision.indexOfCode(intent.adopt(options, foresight.choose(sample, options, instinct, random)));
    }

    @Override
    public void forget() {
        intent.forget();
    }
}
