package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.dungeoncards.Card;
import io.dungeonsim.dungeoncards.CardKind;
import io.dungeonsim.dungeoncards.Cell;
import io.dungeonsim.dungeoncards.DungeonCardsView;
import io.dungeonsim.effect.Question;
import io.dungeonsim.game.Preview;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** The immutable {@link DungeonCardsView} of a dungeon, with conversions in both directions. */
public record Snapshot(
        int hp,
        int maxHp,
        int armor,
        int attack,
        Optional<Card> weapon,
        int curse,
        int curseTurns,
        int gold,
        int floor,
        int goalFloor,
        int steps,
        int floorSteps,
        int exitStep,
        Cell hero,
        Map<Cell, Card> cards,
        boolean teleporting,
        Optional<String> killedBy,
        int bareAttack,
        Map<String, Integer> counters,
        Optional<Question> question,
        Map<String, Preview> answers)
        implements DungeonCardsView {

    /** What the player sees of a card. */
    public record Face(
            String id,
            CardKind kind,
            int value,
            int power,
            int poisonTurns,
            int poisonDamage,
            String name,
            String text,
            int charges)
            implements Card {
        @Override
        public String toString() {
            boolean valueless =
                    kind == CardKind.EXIT || kind == CardKind.TELEPORT || (kind == CardKind.SPECIAL && value == 0);
            return (valueless ? name : name + " " + value)
                    + (charges > 0 ? " (" + EventText.charges(charges) + ")" : "");
        }
    }

    static Snapshot of(Dungeon dungeon) {
        CompiledRules compiled = dungeon.compiled;
        Map<Cell, Card> cards = new EnumMap<>(Cell.class);
        for (int cells = dungeon.occupied(); cells != 0; cells = Grid.rest(cells)) {
            int cell = Grid.first(cells);
            cards.put(Grid.cell(cell), show(dungeon, cell));
        }
        EffectState effects = dungeon.effects;
        return new Snapshot(
                dungeon.hp,
                dungeon.maxHp,
                dungeon.armor,
                dungeon.attack(),
                weapon(dungeon),
                dungeon.curse,
                dungeon.curseTurns - (effects != null && effects.curseIsNew ? 1 : 0),
                dungeon.gold,
                dungeon.floor,
                compiled.goalFloor,
                dungeon.steps,
                compiled.floorSteps,
                dungeon.exitStep,
                Grid.cell(dungeon.hero),
                Collections.unmodifiableMap(cards),
                dungeon.teleporting,
                dungeon.isDead() ? Optional.of(compiled.scripts.id(dungeon.killer)) : Optional.empty(),
                dungeon.bareAttack,
                effects == null ? Map.of() : effects.runner.counters(),
                effects == null ? Optional.empty() : effects.runner.question(),
                dungeon.isAsking() ? MovePreviews.ofAnswers(dungeon) : Map.of());
    }

    static Optional<Card> weapon(Dungeon dungeon) {
        return dungeon.weapon == Cards.NONE ? Optional.empty() : Optional.of(show(dungeon, Places.HELD));
    }

    /** Returns what the player sees of the card at a place. */
    static Card show(Dungeon dungeon, int place) {
        return show(dungeon.compiled, dungeon.at(place), dungeon.effects == null ? 0 : dungeon.effects.charges(place));
    }

    /** Returns what the player sees of a card that has just been drawn. */
    static Card show(CompiledRules compiled, long card) {
        return show(compiled, card, compiled.table.charges(Cards.row(card)));
    }

    private static Card show(CompiledRules compiled, long card, int charges) {
        CardKind kind = Cards.kind(card);
        int row = Cards.row(card);
        return new Face(
                compiled.table.id(row),
                kind,
                Cards.value(card),
                compiled.table.power(row),
                kind.isMonster() ? Cards.poisonTurns(card) : 0,
                kind.isMonster() ? Cards.poisonDamage(card) : 0,
                compiled.scripts.name(row),
                compiled.scripts.text(row),
                charges);
    }

    /** Returns the dungeon in which everything is as a view shows it: no gold is a mimic, and chests are empty. */
    static Dungeon atFaceValue(DungeonCardsView view, CompiledRules compiled) {
        Dungeon dungeon = new Dungeon(compiled);
        dungeon.hp = view.hp();
        dungeon.armor = view.armor();
        dungeon.maxHp = view.maxHp();
        dungeon.bareAttack = view.bareAttack();
        dungeon.exitStep = view.exitStep();
        dungeon.curse = view.curse();
        dungeon.curseTurns = view.curseTurns();
        dungeon.gold = view.gold();
        dungeon.floor = view.floor();
        dungeon.steps = view.steps();
        dungeon.hero = Grid.number(view.hero());
        dungeon.teleporting = view.teleporting();
        view.cards().forEach((cell, card) -> put(dungeon, Grid.number(cell), card));
        view.weapon().ifPresent(card -> put(dungeon, Places.HELD, card));
        int counter = 0;
        for (int value : view.counters().values()) {
            dungeon.effects().runner.setCounter(counter++, value);
        }
        return dungeon;
    }

    private static void put(Dungeon dungeon, int place, Card card) {
        CardTable table = dungeon.compiled.table;
        int face = table.faceWithValue(table.rowOf(card.id(), card.kind()), card.value());
        if (place == Places.HELD) {
            dungeon.weapon = face;
        } else {
            dungeon.put(place, Cards.poisoned(face, card.poisonTurns(), card.poisonDamage()));
        }
        if (dungeon.effects != null) {
            dungeon.effects.setCharges(place, card.charges());
            dungeon.effects.mayBePoisoned |= card.poisonTurns() > 0;
        }
    }
}
