package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.dungeoncards.CardKind;
import io.dungeonsim.effect.RunawayEffectException;

/**
 * Draws the cards that fill empty cells, and what they hide.
 *
 * <p>A card is keyed by its floor and its place in that floor, never by what was drawn before it. So two strategies on
 * one seed meet the same boards, and the same card on the same step.
 */
public final class Dealer {
    private static final long STREAM = Chance.stream("spawn");
    private static final int HIDING_KINDS = Cards.kinds(kind -> kind == CardKind.MIMIC || kind == CardKind.CHEST);

    // A card's place in a floor is one of these bases plus an index. The index is its cell on a new board, the step
    // that dealt it, its number among the replacements for monsters slain by fire or poison, or its cell in a sample.
    private static final long BOARD = 0;
    private static final long STEP = 1L << 24;
    private static final long REFILL = 2L << 24;
    private static final long RESAMPLE = 3L << 24;
    private static final int FLOOR_SHIFT = 26;

    // Each card has four draws: its row and value, then those of its disguise or loot.
    private static final int DRAWS = 4;
    private static final int SECOND_CARD = 2;

    private static final int MOST_DEALS_IN_A_TURN = 1000;

    private final CardTable table;
    private final ScriptedCard[] script;
    private final long[][] firstFloors;
    private long key;
    private int scripted;
    private int refills;

    public Dealer(CompiledRules compiled) {
        table = compiled.table;
        script = compiled.script;
        firstFloors = table.firstFloors;
    }

    public void start(long seed) {
        key = Chance.key(seed, STREAM);
        scripted = 0;
        refills = 0;
    }

    /** Changes all future cards, and drops the script. */
    public void reseed(long seed) {
        start(seed);
        scripted = script.length;
    }

    void copyFrom(Dealer other) {
        key = other.key;
        scripted = other.scripted;
        refills = other.refills;
    }

    /** Fills the empty cells and runs the effects that follow, until the board is full or an effect asks. */
    public void settle(Dungeon dungeon) {
        EffectState effects = dungeon.effects;
        if (effects == null) {
            fill(dungeon);
        } else if (effects.followsDeals()) {
            fillWithEffects(dungeon, effects);
        } else if (!dungeon.isAsking()) {
            fill(dungeon);
            effects.arrived = 0;
        }
    }

    private void fillWithEffects(Dungeon dungeon, EffectState effects) {
        for (int deals = 0; !dungeon.isAsking(); deals++) {
            if (deals == MOST_DEALS_IN_A_TURN) {
                throw RunawayEffectException.neverEnding(effects.latest);
            }
            int dealt = dungeon.empty;
            fill(dungeon);
            dungeon.afterDeal(dealt);
            if (dungeon.empty == 0 && (effects.arrived == 0 || dungeon.isOver())) {
                return;
            }
        }
    }

    /** Draws afresh what each chest holds and whether each gold card is a mimic. */
    void resampleHiddenCards(Dungeon dungeon) {
        for (int cells = dungeon.occupied(); cells != 0; cells = Grid.rest(cells)) {
            int cell = Grid.first(cells);
            dungeon.cells[cell] = withFreshSecret(dungeon.cells[cell], cell, dungeon.floor);
        }
    }

    /** Returns whether a card that shows this face may hide another. */
    boolean mayHide(long card, int floor) {
        return Cards.kind(card) == CardKind.CHEST || (Cards.isAmong(card, Cards.GOLD) && table.deck(floor).mimics > 0);
    }

    long withFreshSecret(long card, int cell, int floor) {
        long draw = draw(floor, RESAMPLE + cell);
        if (Cards.kind(card) == CardKind.CHEST) {
            return Cards.hiding(card, loot(card, ScriptedCard.BY_CHANCE, draw, floor));
        }
        if (Cards.kind(card) != CardKind.GOLD) {
            return card;
        }
        // A disguise is drawn just as gold is, so its value gives no hint that it is a mimic.
        Deck deck = table.deck(floor);
        int truth = deck.mimics == 0 ? Cards.NONE : pick(deck.treasure, draw, floor);
        return Cards.hiding(card, Cards.kind(truth) == CardKind.MIMIC ? truth : Cards.NONE);
    }

    private void fill(Dungeon dungeon) {
        int empty = dungeon.empty;
        if (empty != 0) {
            if (empty == dungeon.vacated) {
                deal(dungeon, Grid.first(empty), STEP + dungeon.steps);
            } else if (dungeon.newBoard) {
                fillBoard(dungeon);
            } else {
                refill(dungeon);
            }
        }
        dungeon.empty = 0;
        dungeon.vacated = 0;
    }

    private void fillBoard(Dungeon dungeon) {
        refills = 0;
        dungeon.newBoard = false;
        for (int cells = dungeon.empty; cells != 0; cells = Grid.rest(cells)) {
            deal(dungeon, Grid.first(cells), BOARD + Grid.first(cells));
        }
    }

    private void refill(Dungeon dungeon) {
        for (int cells = dungeon.empty; cells != 0; cells = Grid.rest(cells)) {
            int cell = Grid.first(cells);
            deal(dungeon, cell, dungeon.vacated == 1 << cell ? STEP + dungeon.steps : REFILL + refills++);
        }
    }

    private void deal(Dungeon dungeon, int cell, long place) {
        int floor = dungeon.floor;
        long draw = draw(floor, place);
        dungeon.cells[cell] = scripted < script.length ? nextScripted(draw, floor) : byChance(draw, floor);
        if (dungeon.emit != null) {
            dungeon.empty &= ~(1 << cell);
            dungeon.emit.cardDealt(cell);
        }
    }

    private long byChance(long draw, int floor) {
        int face = floor <= firstFloors.length
                ? pickQuickly(firstFloors[floor - 1], draw)
                : pick(table.deck(floor).rows, draw, floor);
        return Cards.isAmong(face, HIDING_KINDS) ? withHiddenCard(face, ScriptedCard.BY_CHANCE, draw, floor) : face;
    }

    private int pickQuickly(long[] entries, long draw) {
        long entry = entries[Chance.below(key, draw, entries.length)];
        return Cards.raised((int) entry, Chance.below(key, draw + 1, (int) (entry >>> Integer.SIZE)));
    }

    private long nextScripted(long draw, int floor) {
        ScriptedCard spawn = script[scripted++];
        return withHiddenCard(face(spawn.row(), spawn.value(), draw, floor), spawn, draw, floor);
    }

    private long withHiddenCard(int face, ScriptedCard spawn, long draw, int floor) {
        CardKind kind = Cards.kind(face);
        if (kind == CardKind.MIMIC) {
            return Cards.hiding(second(table.deck(floor).disguises, spawn, draw, floor), face);
        }
        return kind == CardKind.CHEST ? Cards.hiding(face, loot(face, spawn, draw, floor)) : face;
    }

    private int loot(long chest, ScriptedCard spawn, long draw, int floor) {
        int[] rows = table.deck(floor).loot;
        if (rows.length == 0 && spawn.secondRow() == ScriptedCard.DRAWN) {
            return Cards.NONE;
        }
        int loot = second(rows, spawn, draw, floor);
        return spawn.secondValue() == ScriptedCard.DRAWN ? Cards.raised(loot, Cards.value(chest)) : loot;
    }

    private int second(int[] rows, ScriptedCard spawn, long draw, int floor) {
        return spawn.secondRow() == ScriptedCard.DRAWN
                ? pick(rows, draw + SECOND_CARD, floor)
                : face(spawn.secondRow(), spawn.secondValue(), draw + SECOND_CARD, floor);
    }

    private int pick(int[] rows, long draw, int floor) {
        return face(rows[Chance.below(key, draw, rows.length)], ScriptedCard.DRAWN, draw, floor);
    }

    private int face(int row, int value, long draw, int floor) {
        return value == ScriptedCard.DRAWN
                ? table.face(row, floor, Chance.below(key, draw + 1, table.span(row)))
                : table.faceWithValue(row, value);
    }

    private static long draw(int floor, long place) {
        return (((long) floor << FLOOR_SHIFT) + place) * DRAWS;
    }
}
