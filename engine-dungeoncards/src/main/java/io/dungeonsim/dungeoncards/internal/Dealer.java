package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.dungeoncards.CardKind;
import org.jspecify.annotations.Nullable;

/**
 * Makes every random draw in the game: the cards that fill empty cells, and what they hide.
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

    private final CardTable table;
    private final ScriptedCard[] script;
    private long key;
    private int scripted;
    private int refills;

    public Dealer(CompiledRules compiled) {
        table = compiled.table;
        script = compiled.script;
    }

    void start(long seed) {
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

    public void fill(Dungeon dungeon, @Nullable EventEmitter emit) {
        if (dungeon.empty != 0) {
            if (dungeon.empty == dungeon.vacated) {
                deal(dungeon, Grid.first(dungeon.vacated), STEP + dungeon.steps, emit);
            } else {
                fillSeveral(dungeon, emit);
            }
        }
        dungeon.empty = 0;
        dungeon.vacated = 0;
    }

    /** Draws afresh what each chest holds and whether each gold card is a mimic. */
    void resampleHiddenCards(Dungeon dungeon) {
        for (int cells = dungeon.occupied(); cells != 0; cells = Grid.rest(cells)) {
            int cell = Grid.first(cells);
            long card = dungeon.cells[cell];
            long draw = draw(dungeon.floor, RESAMPLE + cell);
            if (Cards.kind(card) == CardKind.CHEST) {
                dungeon.cells[cell] = Cards.hiding(card, loot(card, ScriptedCard.BY_CHANCE, draw, dungeon.floor));
            } else if (Cards.kind(card) == CardKind.GOLD) {
                // A disguise is drawn just as gold is, so its value gives no hint that it is a mimic.
                int truth = table.treasure.length == 0 ? Cards.NONE : pick(table.treasure, draw, dungeon.floor);
                dungeon.cells[cell] = Cards.hiding(card, Cards.kind(truth) == CardKind.MIMIC ? truth : Cards.NONE);
            }
        }
    }

    private void fillSeveral(Dungeon dungeon, @Nullable EventEmitter emit) {
        boolean newBoard = dungeon.steps == 0;
        if (newBoard) {
            refills = 0;
        }
        for (int cells = dungeon.empty; cells != 0; cells = Grid.rest(cells)) {
            int cell = Grid.first(cells);
            long place =
                    newBoard ? BOARD + cell : dungeon.vacated == 1 << cell ? STEP + dungeon.steps : REFILL + refills++;
            deal(dungeon, cell, place, emit);
        }
    }

    private void deal(Dungeon dungeon, int cell, long place, @Nullable EventEmitter emit) {
        int floor = dungeon.floor;
        long draw = draw(floor, place);
        long card = scripted < script.length ? nextScripted(draw, floor) : byChance(draw, floor);
        dungeon.cells[cell] = card;
        if (emit != null) {
            emit.cardDealt(cell, card);
        }
    }

    private long byChance(long draw, int floor) {
        int face = pick(table.deck, draw, floor);
        return Cards.isAmong(face, HIDING_KINDS) ? withHiddenCard(face, ScriptedCard.BY_CHANCE, draw, floor) : face;
    }

    private long nextScripted(long draw, int floor) {
        ScriptedCard spawn = script[scripted++];
        return withHiddenCard(face(spawn.row(), spawn.value(), draw, floor), spawn, draw, floor);
    }

    private long withHiddenCard(int face, ScriptedCard spawn, long draw, int floor) {
        CardKind kind = Cards.kind(face);
        if (kind == CardKind.MIMIC) {
            return Cards.hiding(second(table.disguises, spawn, draw, floor), face);
        }
        return kind == CardKind.CHEST ? Cards.hiding(face, loot(face, spawn, draw, floor)) : face;
    }

    private int loot(long chest, ScriptedCard spawn, long draw, int floor) {
        if (table.loot.length == 0 && spawn.secondRow() == ScriptedCard.DRAWN) {
            return Cards.NONE;
        }
        int loot = second(table.loot, spawn, draw, floor);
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
