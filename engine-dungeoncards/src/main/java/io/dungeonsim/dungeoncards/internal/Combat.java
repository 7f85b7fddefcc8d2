package io.dungeonsim.dungeoncards.internal;

/** Damage to monsters and to the hero. A source is a card's row or a house rule, as {@link Scripts#id} names it. */
final class Combat {
    private Combat() {}

    /** Makes the hero's attack, and returns whether the monster died. */
    static boolean attack(Dungeon dungeon, int cell) {
        int damage = dungeon.attack();
        EffectState effects = dungeon.effects;
        if (effects != null && dungeon.spareCharges() > 0) {
            Board.setCharges(dungeon, Places.HELD, dungeon.spareCharges(), Cards.row(dungeon.weapon));
        } else {
            if (dungeon.emit != null && dungeon.weapon != Cards.NONE) {
                dungeon.emit.weaponSpent();
            }
            dungeon.weapon = Cards.NONE;
            if (effects != null) {
                effects.forget(Places.HELD);
            }
        }
        return !(effects != null && isImmune(dungeon, cell, Immunity.ATTACK)) && strike(dungeon, cell, damage);
    }

    static boolean isImmune(Dungeon dungeon, int cell, Immunity harm) {
        return dungeon.compiled.table.isImmune(Cards.row(dungeon.cells[cell]), harm);
    }

    /** Deals damage to a monster, and returns whether it died. */
    static boolean strike(Dungeon dungeon, int cell, int damage) {
        long monster = dungeon.cells[cell];
        if (dungeon.emit != null) {
            dungeon.emit.monsterHit(cell, damage);
        }
        if (damage >= Cards.value(monster)) {
            slay(dungeon, cell);
            return true;
        }
        dungeon.cells[cell] = Cards.plus(monster, -damage);
        if (dungeon.effects != null && damage > 0) {
            dungeon.effects.fire(Moment.WOUNDED, cell, damage);
        }
        return false;
    }

    static void slay(Dungeon dungeon, int cell) {
        if (dungeon.emit != null) {
            dungeon.emit.monsterSlain(cell);
        }
        if (dungeon.effects != null) {
            // Effects that were waiting lose the monster. Its last triggers know its cell.
            dungeon.effects.forget(cell);
            dungeon.effects.fire(Moment.MONSTER_SLAIN, cell, Cards.value(dungeon.cells[cell]));
        }
        dungeon.empty |= 1 << cell;
        dungeon.kills++;
    }

    static void poison(Dungeon dungeon, int cell, int damage, int turns) {
        if (turns > 0 && dungeon.holdsMonster(cell) && !isImmune(dungeon, cell, Immunity.POISON)) {
            dungeon.cells[cell] = Cards.poisoned(dungeon.cells[cell], turns, damage);
            dungeon.effects().mayBePoisoned = true;
            if (dungeon.emit != null) {
                dungeon.emit.monsterPoisoned(cell);
            }
        }
    }

    static void sufferPoison(Dungeon dungeon) {
        int poisoned = poisoned(dungeon);
        dungeon.effects().mayBePoisoned = poisoned != 0;
        for (int left = poisoned; left != 0; left = Grid.rest(left)) {
            int cell = Grid.first(left);
            int turns = Cards.poisonTurns(dungeon.cells[cell]);
            int damage = Cards.poisonDamage(dungeon.cells[cell]);
            if (!strike(dungeon, cell, damage)) {
                dungeon.cells[cell] = Cards.poisoned(dungeon.cells[cell], turns - 1, damage);
                if (dungeon.emit != null) {
                    dungeon.emit.poisonCounted(cell);
                }
            }
        }
    }

    /** Returns the cells of the poisoned monsters. */
    static int poisoned(Dungeon dungeon) {
        int found = 0;
        for (int cell = 0; cell < Grid.CELLS; cell++) {
            long card = dungeon.cells[cell];
            found |= (-Cards.poisonTurns(card) >>> 31 << cell) & Cards.maskIfAmong(card, Cards.MONSTERS);
        }
        return found & dungeon.occupied();
    }

    static void curse(Dungeon dungeon, int attack, int turns) {
        EffectState effects = dungeon.effects();
        // The end of this turn takes one off.
        effects.curseIsNew = effects.inTurn;
        dungeon.curseTurns = turns + (effects.inTurn ? 1 : 0);
        dungeon.curse = dungeon.curseTurns == 0 ? 0 : attack;
        if (dungeon.emit != null) {
            dungeon.emit.cursed(dungeon.curse, turns);
        }
    }

    /** Deals damage to the hero, from a source that is at a place or nowhere. */
    static void hurt(Dungeon dungeon, int source, int place, int damage) {
        int absorbed = Math.min(dungeon.armor, damage);
        int lost = Math.min(damage - absorbed, dungeon.hp);
        dungeon.armor -= absorbed;
        dungeon.hp -= lost;
        dungeon.damageTaken += damage;
        if (dungeon.emit != null && damage > 0) {
            dungeon.emit.heroHurt(source, damage, absorbed);
        }
        if (dungeon.hp == 0 && fall(dungeon, source, place)) {
            return;
        }
        if (dungeon.effects != null && lost > 0) {
            dungeon.effects.fireForSource(Moment.HURT_HERO, source, place, lost);
        }
    }

    /** Gives triggers their chance to save a hero who has reached 0 HP. Returns whether there were none, so he died. */
    static boolean fall(Dungeon dungeon, int source, int place) {
        if (dungeon.effects != null && dungeon.effects.fireWouldDie(source, place)) {
            return false;
        }
        dieUnlessSaved(dungeon, source);
        return true;
    }

    static void dieUnlessSaved(Dungeon dungeon, int source) {
        if (dungeon.hp == 0) {
            dungeon.killer = source;
            if (dungeon.effects != null) {
                dungeon.effects.stop();
            }
            if (dungeon.emit != null) {
                dungeon.emit.heroDied(source);
            }
        }
    }
}
