package io.dungeonsim.dungeoncards;

import io.dungeonsim.dungeoncards.internal.RuleKeys;
import io.dungeonsim.input.Node;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.rules.TypedRules;
import java.util.List;
import java.util.Map;

/**
 * The rules of Dungeon Cards, typed. They are immutable: each {@code with} method returns a changed copy, or throws
 * {@link io.dungeonsim.input.BadInputException}. Keys that contradict each other are refused by {@link
 * DungeonCards#game}.
 */
public final class DungeonCardsRules extends TypedRules<DungeonCardsRules> {
    /** What a shield does: the rule {@code shield.mode}. */
    public enum ShieldMode {
        /** It heals, as a potion does. */
        HEAL,
        /** It adds to the hero's armor, which absorbs damage before HP does. */
        ARMOR
    }

    private DungeonCardsRules(Rules rules) {
        super(rules, RuleKeys.schema(), DungeonCardsRules::new);
    }

    /** Returns the basic game. */
    public static DungeonCardsRules defaults() {
        return new DungeonCardsRules(RuleKeys.schema().defaults());
    }

    /** Returns the game with eleven more cards: four monsters, four special cards and three traps. */
    public static DungeonCardsRules expanded() {
        return new DungeonCardsRules(RuleKeys.schema().defaults().withPreset(RuleKeys.EXPANDED));
    }

    /**
     * Wraps untyped rules, such as those read from a file.
     *
     * @throws IllegalArgumentException if they are another game's
     */
    public static DungeonCardsRules of(Rules rules) {
        return new DungeonCardsRules(rules);
    }

    /** Returns {@code player.hp}, the hero's starting and greatest HP. */
    public int hp() {
        return toRules().integer(RuleKeys.HP);
    }

    /** Sets {@code player.hp}. */
    public DungeonCardsRules withHp(int hp) {
        return with(RuleKeys.HP, hp);
    }

    /** Returns {@code player.attack}, the attack without a weapon. */
    public int attack() {
        return toRules().integer(RuleKeys.ATTACK);
    }

    /** Sets {@code player.attack}. */
    public DungeonCardsRules withAttack(int attack) {
        return with(RuleKeys.ATTACK, attack);
    }

    /** Returns {@code shield.mode}. */
    public ShieldMode shieldMode() {
        return toRules().choice(RuleKeys.SHIELD_MODE, ShieldMode.class);
    }

    /** Sets {@code shield.mode}. */
    public DungeonCardsRules withShieldMode(ShieldMode mode) {
        return with(RuleKeys.SHIELD_MODE, mode);
    }

    /** Returns {@code floor.steps}, the length of a floor. */
    public int floorSteps() {
        return toRules().integer(RuleKeys.FLOOR_STEPS);
    }

    /** Sets {@code floor.steps}. */
    public DungeonCardsRules withFloorSteps(int steps) {
        return with(RuleKeys.FLOOR_STEPS, steps);
    }

    /** Returns {@code floor.exit-window}: how many steps before the floor's end the exit appears. */
    public int exitWindow() {
        return toRules().integer(RuleKeys.EXIT_WINDOW);
    }

    /** Sets {@code floor.exit-window}. */
    public DungeonCardsRules withExitWindow(int steps) {
        return with(RuleKeys.EXIT_WINDOW, steps);
    }

    /** Returns {@code goal.floor}, the floor that wins the game. */
    public int goalFloor() {
        return toRules().integer(RuleKeys.GOAL_FLOOR);
    }

    /** Sets {@code goal.floor}. */
    public DungeonCardsRules withGoalFloor(int floor) {
        return with(RuleKeys.GOAL_FLOOR, floor);
    }

    /** Returns {@code goal.stop}: whether play ends on the goal floor. */
    public boolean stopsAtGoal() {
        return toRules().flag(RuleKeys.GOAL_STOP);
    }

    /** Sets {@code goal.stop}. */
    public DungeonCardsRules withStopAtGoal(boolean stop) {
        return with(RuleKeys.GOAL_STOP, stop);
    }

    /** Returns the ids in the card table, those with weight 0 too. */
    public List<String> cardIds() {
        return toRules().ids(RuleKeys.CARDS);
    }

    /** Returns how often a card is dealt, against the other cards' weights. */
    public int weight(String id) {
        return toRules().integer(RuleKeys.card(id, "weight"));
    }

    /** Sets how often a card is dealt; 0 takes it out. */
    public DungeonCardsRules withWeight(String id, int weight) {
        return with(RuleKeys.card(id, "weight"), weight);
    }

    /** Sets the least and greatest value of a card on floor 1. */
    public DungeonCardsRules withRange(String id, int min, int max) {
        return with(RuleKeys.card(id, "min"), min).with(RuleKeys.card(id, "max"), max);
    }

    /** Sets what a card's value gains each floor, in hundredths. */
    public DungeonCardsRules withGrowth(String id, int hundredths) {
        return with(RuleKeys.card(id, "growth"), hundredths);
    }

    /** Sets a card's {@linkplain Card#power() power}. */
    public DungeonCardsRules withPower(String id, int power) {
        return with(RuleKeys.card(id, "power"), power);
    }

    /** Adds a card to the table, or changes an existing card's kind and weight. Give it a {@link #withRange range}. */
    public DungeonCardsRules withCard(String id, CardKind kind, int weight) {
        return new DungeonCardsRules(toRules()
                .withChanges(Node.of(Map.of(RuleKeys.card(id, "kind"), kind)))
                .with(RuleKeys.card(id, "weight"), weight));
    }

    /** Returns {@code script.spawns}. */
    public List<String> scriptedSpawns() {
        return toRules().texts(RuleKeys.SCRIPT);
    }

    /**
     * Fixes the first cards dealt, for tests and tutorials: the first board in reading order, then each card that fills
     * a cell. The exit comes as usual, and chance takes over when the list runs out.
     *
     * @param cards each such as {@code goblin}, {@code goblin 4}, {@code mimic 3 as gold 9} or {@code chest holding axe
     *     5}; what is left out is drawn
     */
    public DungeonCardsRules withScriptedSpawns(List<String> cards) {
        return with(RuleKeys.SCRIPT, cards);
    }
}
