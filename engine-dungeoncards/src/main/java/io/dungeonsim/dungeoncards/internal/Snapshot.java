package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.dungeoncards.Card;
import io.dungeonsim.dungeoncards.CardKind;
import io.dungeonsim.dungeoncards.Cell;
import io.dungeonsim.dungeoncards.DungeonCardsView;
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
        Optional<String> killedBy)
        implements DungeonCardsView {

    /** What the player sees of a card. */
    public record Face(String id, CardKind kind, int value, int power, int poisonTurns, int poisonDamage)
            implements Card {
        @Override
        public String toString() {
            return kind == CardKind.EXIT || kind == CardKind.TELEPORT ? id : id + " " + value;
        }
    }

    static Snapshot of(Dungeon dungeon) {
        CompiledRules compiled = dungeon.compiled;
        Map<Cell, Card> cards = new EnumMap<>(Cell.class);
        for (int cells = dungeon.occupied(); cells != 0; cells = Grid.rest(cells)) {
            int cell = Grid.first(cells);
            cards.put(Grid.cell(cell), compiled.table.show(dungeon.cells[cell]));
        }
        return new Snapshot(
                dungeon.hp,
                compiled.maxHp,
                dungeon.armor,
                dungeon.attack(),
                dungeon.weapon == Cards.NONE ? Optional.empty() : Optional.of(compiled.table.show(dungeon.weapon)),
                dungeon.curse,
                dungeon.curseTurns,
                dungeon.gold,
                dungeon.floor,
                compiled.goalFloor,
                dungeon.steps,
                compiled.floorSteps,
                compiled.exitStep,
                Grid.cell(dungeon.hero),
                Collections.unmodifiableMap(cards),
                dungeon.teleporting,
                dungeon.hp > 0 ? Optional.empty() : Optional.of(compiled.table.id(dungeon.killer)));
    }

    /** Returns the dungeon in which everything is as a view shows it: no gold is a mimic, and chests are empty. */
    static Dungeon atFaceValue(DungeonCardsView view, CompiledRules compiled) {
        Dungeon dungeon = new Dungeon(compiled);
        dungeon.hp = view.hp();
        dungeon.armor = view.armor();
        dungeon.weapon =
                view.weapon().map(card -> (int) compiled.table.pack(card)).orElse(Cards.NONE);
        dungeon.curse = view.curse();
        dungeon.curseTurns = view.curseTurns();
        dungeon.gold = view.gold();
        dungeon.floor = view.floor();
        dungeon.steps = view.steps();
        dungeon.hero = Grid.number(view.hero());
        dungeon.teleporting = view.teleporting();
        view.cards().forEach((cell, card) -> dungeon.put(Grid.number(cell), compiled.table.pack(card)));
        return dungeon;
    }
}
