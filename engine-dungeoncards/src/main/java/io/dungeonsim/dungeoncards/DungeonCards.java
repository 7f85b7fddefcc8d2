package io.dungeonsim.dungeoncards;

import io.dungeonsim.dungeoncards.internal.DungeonCardsGame;
import io.dungeonsim.dungeoncards.internal.RuleKeys;
import io.dungeonsim.dungeoncards.internal.Words;
import io.dungeonsim.dungeoncards.internal.strategy.ExpertDesign;
import io.dungeonsim.dungeoncards.internal.strategy.FirstExpert;
import io.dungeonsim.dungeoncards.internal.strategy.Greedy;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Word;
import io.dungeonsim.learning.BotDesign;
import io.dungeonsim.learning.Trainable;
import io.dungeonsim.rules.RuleSchema;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.strategy.StrategyType;
import java.util.List;

/**
 * Dungeon Cards: a hero crosses a 3x3 grid of monsters and loot, floor after floor, until he dies.
 *
 * <pre>{@code
 * var match = DungeonCards.game(DungeonCardsRules.expanded()).start(42);
 * match.play(Direction.UP);
 * }</pre>
 */
public final class DungeonCards implements Trainable<DungeonCardsMove, DungeonCardsView, DungeonCardsEvent> {
    private static final DungeonCards TYPE = new DungeonCards();

    /** For {@link java.util.ServiceLoader}. Use {@link #type()} or {@link #game}. */
    public DungeonCards() {}

    /** Returns the game before its rules are chosen, to load a saved match or to list strategies. */
    public static DungeonCards type() {
        return TYPE;
    }

    /**
     * Returns the game under some rules.
     *
     * @throws io.dungeonsim.input.BadInputException if it cannot be played under them
     */
    public static Game<DungeonCardsMove, DungeonCardsView, DungeonCardsEvent> game(DungeonCardsRules rules) {
        return TYPE.compile(rules.toRules());
    }

    @Override
    public String id() {
        return "dungeoncards";
    }

    @Override
    public String title() {
        return "Dungeon Cards";
    }

    @Override
    public String description() {
        return "a solo roguelike on a 3x3 grid of monsters and loot";
    }

    @Override
    public RuleSchema schema() {
        return RuleKeys.schema();
    }

    @Override
    public Game<DungeonCardsMove, DungeonCardsView, DungeonCardsEvent> compile(Rules rules) {
        return new DungeonCardsGame(this, DungeonCardsRules.of(rules));
    }

    @Override
    public String help() {
        return """
                Move up, down, left or right to clash with the card there. A new card fills the cell that you leave. \
                After enough steps that card is the exit, which leads to a harder floor. Reach the goal floor to win, \
                then go on for gold until you die.

                A monster loses HP equal to your attack. If it dies, you take its cell. If not, it deals you the HP \
                that it has left, and you stay put.

                A weapon adds to your next attack only, and replaces the one you hold. Potions heal. Shields heal \
                too, or absorb damage where the rules make them armor. Gold is your score.

                The expanded monsters: a skeleton ignores poison. A ghost ignores your attack, deals its HP and \
                changes places with you. A mimic looks like gold and bites first. A dragon burns you whenever you \
                end a turn beside it.

                The other expanded cards: a fireball hits the monsters beside it. Poison harms all monsters for a \
                few turns. A teleport swaps you with any card. A chest holds a weapon, gold or a spike trap. A spike \
                trap deals its number. A curse lowers your attack for a few turns. A pit kills you if your HP is \
                below its number.

                A card that the rules invent says what it does. If it asks, answer accept, skip or option NAME.""";
    }

    @Override
    public List<Word> words() {
        return Words.list();
    }

    @Override
    public List<StrategyType<DungeonCardsMove, DungeonCardsView>> strategies() {
        return List.of(Greedy.type(1), Greedy.type(2), FirstExpert.type(), new ExpertDesign().type());
    }

    @Override
    public BotDesign<DungeonCardsMove, DungeonCardsView> botDesign() {
        return new ExpertDesign();
    }
}
