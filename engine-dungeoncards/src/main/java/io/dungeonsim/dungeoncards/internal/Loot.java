package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.dungeoncards.CardKind;

/** What happens when the hero takes a card that is no monster and not the exit. */
final class Loot {
    private static final int WEAPONS = Cards.kinds(CardKind.WEAPON::equals);
    static final int SUPPLIES =
            WEAPONS | Cards.GOLD | Cards.kinds(kind -> kind == CardKind.SHIELD || kind == CardKind.POTION);

    private Loot() {}

    static void take(Dungeon dungeon, int place, long card) {
        EffectState effects = dungeon.effects;
        if (effects == null) {
            collect(dungeon, card);
            return;
        }
        if (Cards.isAmong(card, SUPPLIES)) {
            if (Cards.isAmong(card, WEAPONS)) {
                effects.hold(place);
            }
            collect(dungeon, card);
        } else if (Cards.kind(card) == CardKind.CHEST) {
            if (dungeon.emit != null) {
                dungeon.emit.chestOpened(Cards.hidden(card));
            }
            if (Cards.hidden(card) != Cards.NONE) {
                effects.queue(Turn.GAIN, Cards.hidden(card));
            }
        }
        effects.play(place, Cards.row(card));
    }

    /** Takes a card that lies in no cell. Its effects may gain another, so the last loot is put back after them. */
    static void gain(Dungeon dungeon, int card) {
        EffectState effects = dungeon.effects();
        int last = effects.loot;
        effects.setLoot(card);
        take(dungeon, Places.LOOT, card);
        effects.queue(Turn.RESTORE_LOOT, last);
    }

    // Which of these cards comes next cannot be predicted, so masks are faster than a switch.
    private static void collect(Dungeon dungeon, long card) {
        CompiledRules compiled = dungeon.compiled;
        int value = Cards.value(card);
        int healed = Math.min(value & Cards.maskIfAmong(card, compiled.healingKinds), dungeon.maxHp - dungeon.hp);
        dungeon.hp += healed;
        dungeon.armor += value & Cards.maskIfAmong(card, compiled.armorKinds);
        dungeon.gold += value & Cards.maskIfAmong(card, Cards.GOLD);
        int isWeapon = Cards.maskIfAmong(card, WEAPONS);
        dungeon.weapon = ((int) card & isWeapon) | (dungeon.weapon & ~isWeapon);
        if (dungeon.emit != null) {
            dungeon.emit.collected(card, healed);
        }
    }
}
