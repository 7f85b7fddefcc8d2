package io.dungeonsim.ashardalon;

import io.dungeonsim.ashardalon.internal.AshardalonGame;
import io.dungeonsim.ashardalon.internal.bots.AshardalonStrategies;
import io.dungeonsim.ashardalon.internal.bots.expert.ExpertDesign;
import io.dungeonsim.ashardalon.internal.compiler.WordList;
import io.dungeonsim.ashardalon.internal.content.Schema;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Word;
import io.dungeonsim.learning.BotDesign;
import io.dungeonsim.learning.Trainable;
import io.dungeonsim.rules.RuleSchema;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.strategy.StrategyType;
import java.util.List;

/** Wrath of Ashardalon, by Peter Lee. Start a match with {@code Ashardalon.game(rules).start(seed)}. */
public final class Ashardalon implements Trainable<AshardalonMove, AshardalonView, AshardalonEvent> {
    private static final Ashardalon TYPE = new Ashardalon();

    /** Exists for {@link java.util.ServiceLoader}; use {@link #type()}. */
    public Ashardalon() {}

    /** Returns the game before its rules are chosen, to load saved games or list strategies. */
    public static Ashardalon type() {
        return TYPE;
    }

    /** Returns the game under some rules. */
    public static Game<AshardalonMove, AshardalonView, AshardalonEvent> game(AshardalonRules rules) {
        return TYPE.compile(rules.toRules());
    }

    @Override
    public String id() {
        return "ashardalon";
    }

    @Override
    public String title() {
        return "Wrath of Ashardalon";
    }

    @Override
    public String description() {
        return "a co-operative dungeon crawl on squares, for one to five heroes";
    }

    @Override
    public RuleSchema schema() {
        return Schema.SCHEMA;
    }

    @Override
    public Game<AshardalonMove, AshardalonView, AshardalonEvent> compile(Rules rules) {
        return new AshardalonGame(this, AshardalonRules.of(rules).toRules());
    }

    @Override
    public String help() {
        return """
                Meet the adventure's goal before a hero starts a turn at 0 HP with no healing surge left. The heroes
                take turns, and each turn has three phases.

                Hero Phase: take two actions, of which one may be an attack. 'move' and then 'square 3,1' walks;
                'use charge' uses a power or an item; 'end' ends the phase. An attack hits if a d20 plus its bonus
                reaches the target's AC. Daily and utility powers flip when used.

                Exploration Phase: a hero on an unexplored edge lays a tile, and a monster appears on it.

                Villain Phase: villains act, and so do the monsters and traps that this player drew, with all monsters
                of the same name. If no tile was laid, an encounter card is drawn, and few of them are kind.

                A kill earns experience and, once a turn, a treasure. Five experience cancels an encounter, or buys
                level 2 after a natural 20.""";
    }

    @Override
    public List<Word> words() {
        return WordList.all();
    }

    @Override
    public List<StrategyType<AshardalonMove, AshardalonView>> strategies() {
        return AshardalonStrategies.all();
    }

    @Override
    public BotDesign<AshardalonMove, AshardalonView> botDesign() {
        return ExpertDesign.INSTANCE;
    }
}
