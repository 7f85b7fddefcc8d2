package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.dungeoncards.Card;
import io.dungeonsim.dungeoncards.CardKind;
import io.dungeonsim.dungeoncards.DungeonCardsEvent;
import io.dungeonsim.effect.Question;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Builds events from a dungeon and passes them to a listener. A game with no listener has no emitter. */
public final class EventEmitter {
    private final Dungeon dungeon;
    private final Scripts scripts;
    private final Consumer<? super DungeonCardsEvent> events;

    private EventEmitter(Dungeon dungeon, Consumer<? super DungeonCardsEvent> events) {
        this.dungeon = dungeon;
        this.events = events;
        scripts = dungeon.compiled.scripts;
    }

    static @Nullable EventEmitter of(Dungeon dungeon, @Nullable Consumer<? super DungeonCardsEvent> events) {
        return events == null ? null : new EventEmitter(dungeon, events);
    }

    void floorStarted(int floor, boolean goal) {
        events.accept(new DungeonCardsEvent.FloorStarted(floor));
        if (goal) {
            events.accept(new DungeonCardsEvent.GoalReached(floor));
        }
    }

    void cardDealt(int cell) {
        events.accept(new DungeonCardsEvent.CardDealt(Grid.cell(cell), show(cell)));
    }

    void mimicRevealed(int cell) {
        events.accept(new DungeonCardsEvent.MimicRevealed(Grid.cell(cell), show(cell)));
    }

    void clashed(int cell) {
        events.accept(new DungeonCardsEvent.Clashed(Grid.cell(cell), show(cell)));
    }

    void heroMoved(int from, int to) {
        events.accept(new DungeonCardsEvent.HeroMoved(Grid.cell(from), Grid.cell(to), dungeon.steps));
    }

    /** Reports a step, just taken, onto a card that an effect left, which now lies behind the hero. */
    void steppedPast(int from, int to, boolean delaysExit) {
        events.accept(new DungeonCardsEvent.CardMoved(Grid.cell(to), Grid.cell(from), show(from)));
        heroMoved(from, to);
        if (delaysExit) {
            events.accept(new DungeonCardsEvent.ExitDelayed(dungeon.exitStep));
        }
    }

    /** Reports that what is in two cells is about to change places. */
    void swapping(int one, int other) {
        int from = other == dungeon.hero || (one != dungeon.hero && !dungeon.holds(one)) ? other : one;
        int to = one + other - from;
        if (dungeon.holds(from)) {
            events.accept(new DungeonCardsEvent.CardMoved(Grid.cell(from), Grid.cell(to), show(from)));
        } else if (dungeon.holds(to)) {
            events.accept(new DungeonCardsEvent.Swapped(Grid.cell(from), Grid.cell(to), show(to)));
        } else if (from == dungeon.hero) {
            heroMoved(from, to);
        }
    }

    void monsterHit(int cell, int damage) {
        Card monster = show(cell);
        int hp = Math.max(0, monster.value() - damage);
        events.accept(new DungeonCardsEvent.MonsterHit(Grid.cell(cell), monster, damage, hp));
    }

    void monsterSlain(int cell) {
        events.accept(new DungeonCardsEvent.MonsterSlain(Grid.cell(cell), show(cell)));
    }

    void monsterPoisoned(int cell) {
        events.accept(new DungeonCardsEvent.MonsterPoisoned(Grid.cell(cell), show(cell)));
    }

    void poisonCounted(int cell) {
        countdown(new DungeonCardsEvent.PoisonWaned(Grid.cell(cell), show(cell)));
    }

    void heroHurt(int source, int damage, int absorbed) {
        events.accept(new DungeonCardsEvent.HeroHurt(scripts.id(source), damage, absorbed, dungeon.hp));
    }

    void heroHealed(int healed) {
        events.accept(new DungeonCardsEvent.HeroHealed(healed, dungeon.hp));
    }

    void heroDied(int source) {
        events.accept(new DungeonCardsEvent.HeroDied(scripts.id(source)));
    }

    void weaponSpent() {
        events.accept(new DungeonCardsEvent.WeaponSpent(show(Places.HELD)));
    }

    void collected(long card, int healed) {
        int value = Cards.value(card);
        if (Cards.isAmong(card, dungeon.compiled.healingKinds)) {
            heroHealed(healed);
        } else if (Cards.isAmong(card, dungeon.compiled.armorKinds)) {
            events.accept(new DungeonCardsEvent.ArmorGained(value, dungeon.armor));
        } else if (Cards.kind(card) == CardKind.GOLD) {
            events.accept(new DungeonCardsEvent.GoldCollected(value, dungeon.gold));
        } else {
            events.accept(new DungeonCardsEvent.WeaponEquipped(show(Places.HELD)));
        }
    }

    void chestOpened(int loot) {
        events.accept(new DungeonCardsEvent.ChestOpened(
                loot == Cards.NONE ? Optional.empty() : Optional.of(Snapshot.show(dungeon.compiled, loot))));
    }

    void cursed(int attack, int turns) {
        events.accept(new DungeonCardsEvent.Cursed(attack, turns));
    }

    void curseCounted() {
        if (dungeon.curseTurns == 0) {
            events.accept(new DungeonCardsEvent.CurseLifted());
        } else {
            countdown(new DungeonCardsEvent.CurseWaned(dungeon.curseTurns));
        }
    }

    void teleportOpened(int source) {
        countdown(new DungeonCardsEvent.TeleportOpened(scripts.id(source)));
    }

    void triggered(int source, int place) {
        events.accept(new DungeonCardsEvent.Triggered(
                scripts.id(source), Places.isCell(place) ? Optional.of(Grid.cell(place)) : Optional.empty()));
    }

    void asked() {
        events.accept(new DungeonCardsEvent.Asked(question()));
    }

    void answered(int answer) {
        events.accept(new DungeonCardsEvent.Answered(
                question().id(), dungeon.effects().runner.answerText(answer)));
    }

    void numberChanged(int source, String number, int before, int after) {
        events.accept(new DungeonCardsEvent.NumberChanged(scripts.id(source), number, before, after));
    }

    void cardChanged(int source, int place) {
        events.accept(
                place == Places.HELD
                        ? new DungeonCardsEvent.WeaponChanged(scripts.id(source), Snapshot.weapon(dungeon))
                        : new DungeonCardsEvent.CardChanged(scripts.id(source), Grid.cell(place), show(place)));
    }

    void cardRemoved(int source, int cell) {
        events.accept(new DungeonCardsEvent.CardRemoved(scripts.id(source), Grid.cell(cell), show(cell)));
    }

    void cardPlaced(int source, int cell) {
        events.accept(new DungeonCardsEvent.CardPlaced(scripts.id(source), Grid.cell(cell), show(cell)));
    }

    void cardGained(int source, int card) {
        events.accept(new DungeonCardsEvent.CardGained(scripts.id(source), Snapshot.show(dungeon.compiled, card)));
    }

    private void countdown(DungeonCardsEvent event) {
        if (dungeon.compiled.reportsCountdowns) {
            events.accept(event);
        }
    }

    private Question question() {
        return dungeon.effects().runner.question().get();
    }

    private Card show(int place) {
        return Snapshot.show(dungeon, place);
    }
}
