package io.dungeonsim.learning;

import io.dungeonsim.game.Game;
import io.dungeonsim.learning.Pig.View;
import io.dungeonsim.strategy.Strategy;
import io.dungeonsim.strategy.StrategyOption;
import io.dungeonsim.strategy.StrategySpec;
import java.util.List;
import java.util.Optional;

/** The design that learns from a view, with another plan or with shipped weights. */
record ViewDesignWith(TrainingPlan plan, Optional<BotFile> shipped) implements BotDesign<String, View> {
    private static final ViewDesign<String, View> PLAIN = new ViewDesign<>();

    ViewDesignWith(TrainingPlan plan) {
        this(plan, Optional.empty());
    }

    ViewDesignWith(BotFile shipped) {
        this(PLAIN.plan(), Optional.of(shipped));
    }

    @Override
    public String id() {
        return PLAIN.id();
    }

    @Override
    public List<StrategyOption> options() {
        return PLAIN.options();
    }

    @Override
    public Strategy<String, View> newPlayer(Game<String, View, ?> game, Model model, StrategySpec<String, View> spec) {
        return PLAIN.newPlayer(game, model, spec);
    }

    @Override
    public Practice newPractice(Game<String, View, ?> game, Model model) {
        return PLAIN.newPractice(game, model);
    }

    @Override
    public Optional<String> unfamiliar(Game<String, View, ?> game) {
        return game.rules().integer("turns") == 1 ? Optional.of("it has never met so few") : Optional.empty();
    }
}
