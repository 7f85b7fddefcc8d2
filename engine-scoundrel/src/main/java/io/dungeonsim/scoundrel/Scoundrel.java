package io.dungeonsim.scoundrel;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.Word;
import io.dungeonsim.learning.BotDesign;
import io.dungeonsim.learning.Trainable;
import io.dungeonsim.rules.RuleSchema;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.scoundrel.internal.PackedGame;
import io.dungeonsim.scoundrel.internal.ScriptedGame;
import io.dungeonsim.scoundrel.internal.scripted.ScoundrelWords;
import io.dungeonsim.scoundrel.internal.scripted.ScriptedRules;
import io.dungeonsim.scoundrel.internal.strategy.ScoundrelStrategies;
import io.dungeonsim.strategy.StrategyType;
import java.util.List;

/** Scoundrel, by Zach Gage and Kurt Bieg. Start a match with {@code Scoundrel.game(rules).start(seed)}. */
public final class Scoundrel implements Trainable<ScoundrelMove, ScoundrelView, ScoundrelEvent> {
    private static final Scoundrel TYPE = new Scoundrel();

    /** Exists for {@link java.util.ServiceLoader}; use {@link #type()}. */
    public Scoundrel() {}

    /** Returns the game before its rules are chosen, to load saved games or list strategies. */
    public static Scoundrel type() {
        return TYPE;
    }

    /** Returns the game under some rules. */
    public static Game<ScoundrelMove, ScoundrelView, ScoundrelEvent> game(ScoundrelRules rules) {
        return TYPE.compile(rules.toRules());
    }

    @Override
    public String id() {
        return "scoundrel";
    }

    @Override
    public String title() {
        return "Scoundrel";
    }

    @Override
    public String description() {
        return "a solo dungeon crawl through 44 playing cards";
    }

    @Override
    public RuleSchema schema() {
        return ScoundrelRules.SCHEMA;
    }

    @Override
    public Game<ScoundrelMove, ScoundrelView, ScoundrelEvent> compile(Rules rules) {
        ScoundrelRules typed = ScoundrelRules.of(rules);
        ScriptedRules scripted = new ScriptedRules(typed);
        return scripted.changesCards() ? new ScriptedGame(this, typed, scripted) : new PackedGame(this, typed);
    }

    @Override
    public List<Word> words() {
        return ScoundrelWords.all();
    }

    @Override
    public String help() {
        return """
                Play every card in the deck and stay alive. Cards are dealt in rooms, usually of four. Play all
                but one, in any order; the card left over starts the next room. Once the deck is empty, play them all.

                Clubs and spades are monsters (J 11, Q 12, K 13, A 14). 'barehand 10S' costs the monster's value in
                HP. 'fight 10S' uses your weapon and takes the weapon's value off the damage.

                Diamonds are weapons: 'equip 7D' replaces the one you hold. After a kill, a weapon can fight only
                weaker monsters (official rules: weaker or equal). You must use it when you can, except under the
                official rules.

                Hearts are potions: 'drink 5H' heals up to your maximum HP. Only the first in a room heals.

                'flee' puts an untouched room under the deck, to be met later. You cannot flee twice in a row.

                Other rules may write on cards. 'use JD' plays a card with an effect, and 'accept', 'skip' or
                'option NAME' answers its question.""";
    }

    @Override
    public List<StrategyType<ScoundrelMove, ScoundrelView>> strategies() {
        return ScoundrelStrategies.all();
    }

    @Override
    public BotDesign<ScoundrelMove, ScoundrelView> botDesign() {
        return ScoundrelStrategies.design();
    }
}
