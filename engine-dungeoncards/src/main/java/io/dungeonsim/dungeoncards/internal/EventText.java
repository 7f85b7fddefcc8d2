package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.dungeoncards.DungeonCardsEvent;
import io.dungeonsim.internal.Backports;
import java.util.Optional;

/** Describes each event in a short sentence. */
final class EventText {
    private final Scripts scripts;

    EventText(Scripts scripts) {
        this.scripts = scripts;
    }

    String describe(DungeonCardsEvent event) {
        return Backports.firstPresent(
                        ofBoard(event), () -> ofCombat(event), () -> ofEffect(event), () -> ofChangedCard(event))
                .orElseGet(() -> ofLoot(event));
    }

    /** Names a card or house rule, to follow "the". */
    String name(String source) {
        return scripts.name(source) + (CardParts.isHouseRule(source) ? " rule" : "");
    }

    /** Turns a sentence into a clause. */
    static String clause(String sentence) {
        String text = sentence.endsWith(".") ? sentence.substring(0, sentence.length() - 1) : sentence;
        boolean isWord = text.length() > 1 && Character.isLowerCase(text.charAt(1));
        return isWord ? Character.toLowerCase(text.charAt(0)) + text.substring(1) : text;
    }

    static String charges(int count) {
        return count + (count == 1 ? " charge" : " charges");
    }

    static String turns(int count) {
        return count + (count == 1 ? " turn" : " turns");
    }

    private Optional<String> ofBoard(DungeonCardsEvent event) {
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
        } else if (event instanceof DungeonCardsEvent.TeleportOpened teleport) {
            text = "The " + name(teleport.source()) + " makes the hero's next move a swap.";
        } else if (event instanceof DungeonCardsEvent.ExitDelayed delay) {
            text = "The exit will appear on step " + delay.step() + ".";
        }
        return Optional.ofNullable(text);
    }

    private Optional<String> ofCombat(DungeonCardsEvent event) {
        String text = null;
        if (event instanceof DungeonCardsEvent.MimicRevealed reveal) {
            text = "The gold is a disguise: " + reveal.mimic() + "!";
        } else if (event instanceof DungeonCardsEvent.WeaponSpent spent) {
            text = "The " + spent.weapon().name() + " is used up.";
        } else if (event instanceof DungeonCardsEvent.MonsterHit hit) {
            text = "The " + hit.monster().name() + " takes " + hit.damage() + " damage (" + hit.hp() + " HP left).";
        } else if (event instanceof DungeonCardsEvent.MonsterSlain slain) {
            text = "The " + slain.monster().name() + " dies.";
        } else if (event instanceof DungeonCardsEvent.MonsterPoisoned poisoned) {
            text = "The " + poisoned.monster().name() + " is poisoned for "
                    + turns(poisoned.monster().poisonTurns()) + ".";
        } else if (event instanceof DungeonCardsEvent.HeroHurt hurt) {
            String absorbed = hurt.absorbed() == 0 ? "" : hurt.absorbed() + " absorbed, ";
            text = "The " + name(hurt.source()) + " deals " + hurt.damage() + " damage (" + absorbed + hurt.hp()
                    + " HP left).";
        } else if (event instanceof DungeonCardsEvent.HeroDied death) {
            text = "The " + name(death.cause()) + " kills the hero.";
        } else if (event instanceof DungeonCardsEvent.PoisonWaned waned) {
            int turns = waned.monster().poisonTurns();
            text = "The poison in the " + waned.monster().name()
                    + (turns == 0 ? " wears off." : " lasts " + turns(turns) + " more.");
        } else if (event instanceof DungeonCardsEvent.CurseWaned waned) {
            text = "The hero's curse lasts " + turns(waned.turns()) + " more.";
        }
        return Optional.ofNullable(text);
    }

    private Optional<String> ofEffect(DungeonCardsEvent event) {
        String text = null;
        if (event instanceof DungeonCardsEvent.Triggered trigger) {
            text = "The " + name(trigger.source())
                    + (CardParts.isHouseRule(trigger.source())
                            ? " applies."
                            : trigger.cell().map(cell -> " at " + cell).orElse("") + " acts.");
        } else if (event instanceof DungeonCardsEvent.Asked asked) {
            text = "The " + name(asked.question().id()) + " asks: "
                    + clause(asked.question().prompt()) + ".";
        } else if (event instanceof DungeonCardsEvent.Answered answered) {
            String source = name(answered.source());
            text = switch (answered.answer()) {
                case "accept" -> "The hero accepts the offer of the " + source + ".";
                case "skip" -> "The hero declines the offer of the " + source + ".";
                default -> "The hero chooses " + answered.answer() + " for the " + source + ".";
            };
        } else if (event instanceof DungeonCardsEvent.NumberChanged change) {
            text = "The " + name(change.source()) + (change.after() > change.before() ? " raises " : " lowers ")
                    + change.number().replaceFirst("^hp$", "HP").replaceFirst("^max-hp$", "max HP") + " from "
                    + change.before() + " to " + change.after() + ".";
        } else if (event instanceof DungeonCardsEvent.CardGained gain) {
            text = "The " + name(gain.source()) + " gives the hero " + gain.card() + ".";
        }
        return Optional.ofNullable(text);
    }

    private Optional<String> ofChangedCard(DungeonCardsEvent event) {
        String text = null;
        if (event instanceof DungeonCardsEvent.WeaponChanged change) {
            text = "The " + name(change.source())
                    + change.weapon()
                            .map(held -> " leaves the hero holding " + held + ".")
                            .orElse(" disarms the hero.");
        } else if (event instanceof DungeonCardsEvent.CardChanged change) {
            text = "The " + name(change.source()) + " makes the card at " + change.cell() + " " + change.card() + ".";
        } else if (event instanceof DungeonCardsEvent.CardRemoved removal) {
            text = "The " + name(removal.source()) + " removes " + removal.card() + " from " + removal.cell() + ".";
        } else if (event instanceof DungeonCardsEvent.CardPlaced placed) {
            text = "The " + name(placed.source()) + " puts " + placed.card() + " at " + placed.cell() + ".";
        } else if (event instanceof DungeonCardsEvent.CardMoved move) {
            text = "The " + move.card().name() + " moves from " + move.from() + " to " + move.to() + ".";
        }
        return Optional.ofNullable(text);
    }

    private String ofLoot(DungeonCardsEvent event) {
        if (event instanceof DungeonCardsEvent.HeroHealed heal) {
            return "The hero heals " + heal.amount() + " (" + heal.hp() + " HP).";
        } else if (event instanceof DungeonCardsEvent.ArmorGained gain) {
            return "The hero gains " + gain.amount() + " armor (" + gain.armor() + " in all).";
        } else if (event instanceof DungeonCardsEvent.WeaponEquipped equip) {
            return "The hero equips the " + equip.weapon().name() + " (+"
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
