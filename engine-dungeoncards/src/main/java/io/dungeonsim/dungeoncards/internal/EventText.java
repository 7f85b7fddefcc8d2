package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.dungeoncards.DungeonCardsEvent;
import java.util.Optional;

/** Describes each event in a short sentence. */
final class EventText {
    private EventText() {}

    static String describe(DungeonCardsEvent event) {
        return ofBoard(event).or(() -> ofCombat(event)).orElseGet(() -> ofLoot(event));
    }

    static String turns(int count) {
        return count + (count == 1 ? " turn" : " turns");
    }

    private static Optional<String> ofBoard(DungeonCardsEvent event) {
        String text = null;
        if (event instanceof DungeonCardsEvent.FloorStarted start) {
            text = "Floor " + start.floor() + " begins.";
        } else if (event instanceof DungeonCardsEvent.GoalReached) {
            text = "This is the goal floor: the game is won.";
        } else if (event instanceof DungeonCardsEvent.CardDealt deal) {
            text = "New card at " + deal.cell() + ": " + deal.card() + ".";
        } else if (event instanceof DungeonCardsEvent.Clashed clash) {
            text = "The hero meets " + clash.card() + ".";
        } else if (event instanceof DungeonCardsEvent.HeroMoved step) {
            text = "The hero moves to " + step.to() + " (step " + step.steps() + ").";
        } else if (event instanceof DungeonCardsEvent.Swapped swap) {
            text = "The hero changes places with " + swap.card() + " at " + swap.to() + ".";
        }
        return Optional.ofNullable(text);
    }

    private static Optional<String> ofCombat(DungeonCardsEvent event) {
        String text = null;
        if (event instanceof DungeonCardsEvent.MimicRevealed reveal) {
            text = "The gold is a disguise: " + reveal.mimic() + "!";
        } else if (event instanceof DungeonCardsEvent.WeaponSpent spent) {
            text = "The " + spent.weapon().id() + " is used up.";
        } else if (event instanceof DungeonCardsEvent.MonsterHit hit) {
            text = "The " + hit.monster().id() + " takes " + hit.damage() + " damage (" + hit.hp() + " HP left).";
        } else if (event instanceof DungeonCardsEvent.MonsterSlain slain) {
            text = "The " + slain.monster().id() + " dies.";
        } else if (event instanceof DungeonCardsEvent.MonsterPoisoned poisoned) {
            text = "The " + poisoned.monster().id() + " is poisoned for "
                    + turns(poisoned.monster().poisonTurns()) + ".";
        } else if (event instanceof DungeonCardsEvent.HeroHurt hurt) {
            String absorbed = hurt.absorbed() == 0 ? "" : hurt.absorbed() + " absorbed, ";
            text = "The " + hurt.source() + " deals " + hurt.damage() + " damage (" + absorbed + hurt.hp()
                    + " HP left).";
        } else if (event instanceof DungeonCardsEvent.HeroDied death) {
            text = "The " + death.cause() + " kills the hero.";
        }
        return Optional.ofNullable(text);
    }

    private static String ofLoot(DungeonCardsEvent event) {
        if (event instanceof DungeonCardsEvent.HeroHealed heal) {
            return "The hero heals " + heal.amount() + " (" + heal.hp() + " HP).";
        } else if (event instanceof DungeonCardsEvent.ArmorGained gain) {
            return "The hero gains " + gain.amount() + " armor (" + gain.armor() + " in all).";
        } else if (event instanceof DungeonCardsEvent.WeaponEquipped equip) {
            return "The hero equips the " + equip.weapon().id() + " (+"
                    + equip.weapon().value() + ").";
        } else if (event instanceof DungeonCardsEvent.GoldCollected gain) {
            return "The hero collects " + gain.amount() + " gold (" + gain.gold() + " in all).";
        } else if (event instanceof DungeonCardsEvent.ChestOpened chest) {
            return chest.loot().map(loot -> "The chest holds " + loot + ".").orElse("The chest is empty.");
        } else if (event instanceof DungeonCardsEvent.Cursed curse) {
            return "The hero loses " + curse.attack() + " attack for " + turns(curse.turns()) + ".";
        } else if (event instanceof DungeonCardsEvent.CurseLifted) {
            return "The curse wears off.";
        }
        throw new IllegalArgumentException("no text for " + event);
    }
}
