package io.dungeonsim.ashardalon;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.ashardalon.internal.content.Schema;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.rules.TypedRules;
import java.util.Arrays;
import java.util.List;

/**
 * The rules of Wrath of Ashardalon, cards included, as an immutable value. Each {@code with} method returns a changed
 * copy, and throws a {@link BadInputException} for a value out of range. Ids are checked when a game is made.
 */
public final class AshardalonRules extends TypedRules<AshardalonRules> {
    /** The order of a Villain Phase. */
    public enum VillainPhaseOrder {
        /** Villains, monsters, traps, encounter. */
        ENCOUNTER_LAST,
        /** Encounter, villains, then monsters and traps in the order drawn. */
        ENCOUNTER_FIRST
    }

    /** What a hero's attack on one distant target needs. */
    public enum LineOfSight {
        /** Range, and a line between square centres that crosses no wall or closed door. */
        TRACED,
        /** Only range, as a count of connected tiles. */
        PATH
    }

    /** Which matching monster card a kill removes. */
    public enum MonsterDiscard {
        /** That of any player. */
        ANY,
        /** The killer's own, or else the next clockwise. */
        OWN_FIRST
    }

    /** Where a hero must stand to explore. */
    public enum ExploreFrom {
        /** On a square of the unexplored edge. */
        EDGE_SQUARE,
        /** Anywhere on its tile. */
        TILE
    }

    private AshardalonRules(Rules rules) {
        super(rules, Schema.SCHEMA, AshardalonRules::new);
    }

    /** Returns the rules with no preset. */
    public static AshardalonRules defaults() {
        return new AshardalonRules(Schema.SCHEMA.defaults());
    }

    /** Returns the rules of the printed game. */
    public static AshardalonRules official() {
        return preset("official");
    }

    /** Returns the default rules with a healing surge more. */
    public static AshardalonRules easy() {
        return preset("easy");
    }

    /** Returns the default rules with a healing surge fewer. */
    public static AshardalonRules hard() {
        return preset("hard");
    }

    private static AshardalonRules preset(String name) {
        return new AshardalonRules(Schema.SCHEMA.defaults().withPreset(name));
    }

    /**
     * Returns the typed form of rules, such as those read from a file.
     *
     * @throws BadInputException if they belong to another game
     */
    public static AshardalonRules of(Rules rules) {
        return new AshardalonRules(rules);
    }

    /** Returns the adventure as it was chosen: a number, an id or a name. */
    public String adventure() {
        return toRules().text("adventure");
    }

    /** Chooses an adventure by its number, from 1 to 13 in the box. */
    public AshardalonRules withAdventure(int number) {
        return with("adventure", number);
    }

    /** Chooses an adventure by its id or name. */
    public AshardalonRules withAdventure(String name) {
        return with("adventure", name);
    }

    /** Returns the ids of the heroes in turn order; empty for the adventure's default party. */
    public List<String> heroes() {
        return toRules().texts("party.heroes");
    }

    /** Chooses one to five heroes, in turn order. */
    public AshardalonRules withHeroes(String... ids) {
        return with("party.heroes", List.of(ids));
    }

    /** Returns who plays first: a hero's id, {@code first} or {@code random}. */
    public String firstHero() {
        return toRules().text("party.first");
    }

    /** Chooses who plays first: a hero's id, {@code first} or {@code random}. */
    public AshardalonRules withFirstHero(String id) {
        return with("party.first", id);
    }

    /** Returns the ids of a hero's starting powers, or just {@code random}. */
    public List<String> powers(String hero) {
        return toRules().texts("heroes." + hero + ".powers");
    }

    /** Chooses a hero's starting powers, to which the fixed one is added, or just {@code random}. */
    public AshardalonRules withPowers(String hero, String... ids) {
        return with("heroes." + hero + ".powers", List.of(ids));
    }

    /** Returns the healing surges that each dungeon starts with. */
    public int surges() {
        return toRules().integer("party.surges");
    }

    /** Changes the healing surges that each dungeon starts with. */
    public AshardalonRules withSurges(int surges) {
        return with("party.surges", surges);
    }

    /** Returns whether any black tile that a hero lays brings an encounter. */
    public boolean encounterOnBlackTile() {
        return toRules().flag("encounter.on-black-tile");
    }

    /** Changes whether any black tile that a hero lays brings an encounter. */
    public AshardalonRules withEncounterOnBlackTile(boolean on) {
        return with("encounter.on-black-tile", on);
    }

    /** Returns the order of a Villain Phase. */
    public VillainPhaseOrder villainPhaseOrder() {
        return toRules().choice("villain-phase.order", VillainPhaseOrder.class);
    }

    /** Changes the order of a Villain Phase. */
    public AshardalonRules withVillainPhaseOrder(VillainPhaseOrder order) {
        return with("villain-phase.order", order);
    }

    /** Returns whether a step onto another tile may be diagonal. */
    public boolean diagonalAcrossTiles() {
        return toRules().flag("movement.diagonal-across-tiles");
    }

    /** Changes whether a step onto another tile may be diagonal. */
    public AshardalonRules withDiagonalAcrossTiles(boolean allowed) {
        return with("movement.diagonal-across-tiles", allowed);
    }

    /** Returns what a hero's attack on one distant target needs. */
    public LineOfSight lineOfSight() {
        return toRules().choice("line-of-sight", LineOfSight.class);
    }

    /** Changes what a hero's attack on one distant target needs. */
    public AshardalonRules withLineOfSight(LineOfSight rule) {
        return with("line-of-sight", rule);
    }

    /** Returns which matching monster card a kill removes. */
    public MonsterDiscard monsterDiscard() {
        return toRules().choice("monsters.discard", MonsterDiscard.class);
    }

    /** Changes which matching monster card a kill removes. */
    public AshardalonRules withMonsterDiscard(MonsterDiscard rule) {
        return with("monsters.discard", rule);
    }

    /** Returns whether a hazard attacks again in its controller's Villain Phase. */
    public boolean hazardsRepeat() {
        return toRules().flag("hazards.repeat");
    }

    /** Changes whether a hazard attacks again in its controller's Villain Phase. */
    public AshardalonRules withHazardsRepeat(boolean repeat) {
        return with("hazards.repeat", repeat);
    }

    /** Returns where a hero must stand to explore. */
    public ExploreFrom exploreFrom() {
        return toRules().choice("explore.from", ExploreFrom.class);
    }

    /** Changes where a hero must stand to explore. */
    public AshardalonRules withExploreFrom(ExploreFrom rule) {
        return with("explore.from", rule);
    }

    /** Scripts the first rolls of the die, for tests and tutorials. A strategy's samples ignore them. */
    public AshardalonRules withScriptedDice(int... faces) {
        return with("script.dice", Arrays.stream(faces).boxed().collect(toUnmodifiableList()));
    }

    /**
     * Stacks cards, tiles and tokens on top of their own decks, first on top, for tests and tutorials. The starting items
     * are dealt afterwards. A strategy's samples ignore the order.
     */
    public AshardalonRules withStackedCards(String... ids) {
        return with("script.cards", List.of(ids));
    }
}
