package io.dungeonsim.dungeoncards.internal;

/** The changes that effects make to cards: moving, removing and placing them, and setting their numbers. */
final class Board {
    private Board() {}

    /** Makes what is in two cells change places, be it a card, the hero or nothing. */
    static void swap(Dungeon dungeon, int one, int other) {
        if (one != other && Places.isCell(one) && Places.isCell(other)) {
            if (dungeon.emit != null) {
                dungeon.emit.swapping(one, other);
            }
            exchange(dungeon, one, other);
        }
    }

    /** As {@link #swap}, with no event. */
    static void exchange(Dungeon dungeon, int one, int other) {
        long card = dungeon.cells[one];
        dungeon.cells[one] = dungeon.cells[other];
        dungeon.cells[other] = card;
        dungeon.empty = Grid.exchanged(dungeon.empty, one, other);
        dungeon.hero = Grid.first(Grid.exchanged(1 << dungeon.hero, one, other));
        dungeon.effects().swapped(one, other);
    }

    /**
     * Swaps what is in a cell with the neighbour that is nearest to some cells, or farthest from them. It stays if none
     * is better than where it is. It displaces neither the hero, the exit nor one of those cells.
     */
    static void move(Dungeon dungeon, int cell, int goals, boolean away) {
        if (goals == 0 || !Places.isCell(cell)) {
            return;
        }
        int sign = away ? -1 : 1;
        int best = cell;
        int open = Grid.beside(cell) & ~goals & ~(1 << dungeon.hero) & ~dungeon.showing(Cards.EXITS);
        for (; open != 0; open = Grid.rest(open)) {
            int next = Grid.first(open);
            best = sign * Grid.distanceToAny(next, goals) < sign * Grid.distanceToAny(best, goals) ? next : best;
        }
        swap(dungeon, cell, best);
    }

    /** Takes a card off the board, or out of the hero's hand, with no triggers. */
    static void remove(Dungeon dungeon, int place, int source) {
        if (!dungeon.holds(place) || place == Places.LOOT) {
            return;
        }
        if (place == Places.HELD) {
            dungeon.weapon = Cards.NONE;
            changed(dungeon, place, source);
        } else {
            if (dungeon.emit != null) {
                dungeon.emit.cardRemoved(source, place);
            }
            dungeon.empty |= 1 << place;
        }
        dungeon.effects().forget(place);
    }

    /** Puts a card in a cell other than the hero's, in place of any that is there. */
    static void place(Dungeon dungeon, int cell, long card, int source) {
        remove(dungeon, cell, source);
        dungeon.put(cell, card);
        dungeon.effects().arrived |= 1 << cell;
        if (dungeon.emit != null) {
            dungeon.emit.cardPlaced(source, cell);
        }
    }

    /** Sets a card's value. A monster with no HP is slain, and a held weapon with no bonus is lost. */
    static void setValue(Dungeon dungeon, int place, int wanted, int source) {
        if (!dungeon.holdsChangeable(place)) {
            return;
        }
        int value = Cards.clamp(wanted);
        long before = dungeon.at(place);
        long card = Cards.plus(before, value - Cards.value(before));
        if (value == 0 && dungeon.holdsMonster(place)) {
            Combat.slay(dungeon, place);
        } else if (value == 0 && place == Places.HELD) {
            remove(dungeon, place, source);
        } else if (card != before) {
            if (place == Places.HELD) {
                dungeon.weapon = (int) card;
            } else if (place == Places.LOOT) {
                dungeon.effects().loot = (int) card;
            } else {
                dungeon.cells[place] = card;
            }
            changed(dungeon, place, source);
        }
    }

    static void setCharges(Dungeon dungeon, int place, int wanted, int source) {
        if (dungeon.holdsChangeable(place) && dungeon.effects().charges(place) != Cards.clamp(wanted)) {
            dungeon.effects().setCharges(place, Cards.clamp(wanted));
            changed(dungeon, place, source);
        }
    }

    /** Sets the held weapon's bonus. An unarmed hero gets a plain weapon. */
    static void setWeapon(Dungeon dungeon, int bonus, int source) {
        if (dungeon.weapon != Cards.NONE) {
            setValue(dungeon, Places.HELD, bonus, source);
        } else if (bonus > 0) {
            dungeon.weapon = (int) Cards.plus(dungeon.compiled.table.plainWeapon, Cards.clamp(bonus));
            changed(dungeon, Places.HELD, source);
        }
    }

    private static void changed(Dungeon dungeon, int place, int source) {
        if (dungeon.emit != null && place != Places.LOOT) {
            dungeon.emit.cardChanged(source, place);
        }
    }
}
