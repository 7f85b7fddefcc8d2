package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.dungeoncards.CardKind;
import io.dungeonsim.dungeoncards.DungeonCardsEvent;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Builds events from packed cards and passes them to a listener. A game with no listener has no emitter. */
public final class EventEmitter {
    private final CardTable table;
    private final Consumer<? super DungeonCardsEvent> events;

    private EventEmitter(CardTable table, Consumer<? super DungeonCardsEvent> events) {
        this.table = table;
        this.events = events;
    }

    static @Nullable EventEmitter of(CardTable table, @Nullable Consumer<? super DungeonCardsEvent> events) {
        return events == null ? null : new EventEmitter(table, events);
    }

    void floorStarted(int floor, boolean goal) {
        events.accept(new DungeonCardsEvent.FloorStarted(floor));
        if (goal) {
            events.accept(new DungeonCardsEvent.GoalReached(floor));
        }
    }

    void cardDealt(int cell, long card) {
        events.accept(new DungeonCardsEvent.CardDealt(Grid.cell(cell), table.show(card)));
    }

    void mimicRevealed(int cell, long mimic) {
        events.accept(new DungeonCardsEvent.MimicRevealed(Grid.cell(cell), table.show(mimic)));
    }

    void clashed(int cell, long card) {
        events.accept(new DungeonCardsEvent.Clashed(Grid.cell(cell), table.show(card)));
    }

    void heroMoved(int from, int to, int steps) {
        events.accept(new DungeonCardsEvent.HeroMoved(Grid.cell(from), Grid.cell(to), steps));
    }

    void swapped(int from, int to, long card) {
        events.accept(new DungeonCardsEvent.Swapped(Grid.cell(from), Grid.cell(to), table.show(card)));
    }

    void monsterHit(int cell, long monster, int damage) {
        int hp = Math.max(0, Cards.value(monster) - damage);
        events.accept(new DungeonCardsEvent.MonsterHit(Grid.cell(cell), table.show(monster), damage, hp));
        if (hp == 0) {
            events.accept(new DungeonCardsEvent.MonsterSlain(Grid.cell(cell), table.show(monster)));
        }
    }

    void monsterPoisoned(int cell, long monster) {
        events.accept(new DungeonCardsEvent.MonsterPoisoned(Grid.cell(cell), table.show(monster)));
    }

    void heroHurt(long source, int damage, int absorbed, int hp) {
        events.accept(new DungeonCardsEvent.HeroHurt(table.id(Cards.row(source)), damage, absorbed, hp));
    }

    void heroDied(long source) {
        events.accept(new DungeonCardsEvent.HeroDied(table.id(Cards.row(source))));
    }

    void weaponSpent(long weapon) {
        events.accept(new DungeonCardsEvent.WeaponSpent(table.show(weapon)));
    }

    void collected(long card, int healed, Dungeon after) {
        int value = Cards.value(card);
        if (Cards.isAmong(card, after.compiled.healingKinds)) {
            events.accept(new DungeonCardsEvent.HeroHealed(healed, after.hp));
        } else if (Cards.isAmong(card, after.compiled.armorKinds)) {
            events.accept(new DungeonCardsEvent.ArmorGained(value, after.armor));
        } else if (Cards.kind(card) == CardKind.GOLD) {
            events.accept(new DungeonCardsEvent.GoldCollected(value, after.gold));
        } else {
            events.accept(new DungeonCardsEvent.WeaponEquipped(table.show(card)));
        }
    }

    void chestOpened(int loot) {
        events.accept(new DungeonCardsEvent.ChestOpened(
                loot == Cards.NONE ? Optional.empty() : Optional.of(table.show(loot))));
    }

    void cursed(int attack, int turns) {
        events.accept(new DungeonCardsEvent.Cursed(attack, turns));
    }

    void curseLifted() {
        events.accept(new DungeonCardsEvent.CurseLifted());
    }
}
