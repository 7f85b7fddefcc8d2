package io.dungeonsim.dungeoncards.internal.strategy;

import io.dungeonsim.dungeoncards.CardKind;
import io.dungeonsim.dungeoncards.internal.Cards;
import io.dungeonsim.dungeoncards.internal.Dungeon;
import io.dungeonsim.dungeoncards.internal.Grid;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Encodes the visible position as a short list of facts, each a row of the network's weights. The board is first
 * rotated and mirrored into a canonical form, so that symmetric positions get the same list.
 */
public final class PositionFeatures {
    /** The longest list, with its padding. */
    public static final int MOST = 40;

    // Amounts are exact up to 12, then grouped more and more coarsely.
    private static final int[] BAND_TOPS = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 17, 21, 26, 32, 40, 50, 64};
    private static final int BANDS = BAND_TOPS.length + 1;
    private static final int[] BAND = IntStream.rangeClosed(0, BAND_TOPS[BAND_TOPS.length - 1] + 1)
            .map(amount ->
                    (int) IntStream.of(BAND_TOPS).filter(top -> top < amount).count())
            .toArray();

    // Facts about a cell. The first group says what the card is, and the second adds to that. An empty cell is 0.
    private static final int EXIT = 1;
    private static final int GOLD = 2;
    private static final int TELEPORT = 3;
    private static final int CHEST = 4;
    private static final int CURSE = 5;
    private static final int POISON = 6;
    private static final int PIT = 7;
    private static final int GHOST = PIT + 3;
    private static final int ARMOR = GHOST + 10;
    private static final int FIREBALL = ARMOR + 6;
    private static final int SPIKES = FIREBALL + 12;
    private static final int WEAPON = SPIKES + 6;
    private static final int HEALING = WEAPON + 14;
    private static final int MONSTER = HEALING + 14;
    private static final int DANGER = MONSTER + 16;
    private static final int DANGER_LEVELS = 8;
    private static final int POISONED = DANGER + DANGER_LEVELS;
    private static final int DRAGON = POISONED + 1;
    private static final int CELL_FACTS = DRAGON + 1;

    // The hero stands in a corner, on an edge or in the centre, and sees eight other cells.
    private static final int[] STANCE = {0, 1, 0, 1, 2, 1, 0, 1, 0};
    private static final int[] HOME = {0, 1, Grid.CENTRE};
    private static final int OTHERS = Grid.CELLS - 1;
    private static final int[][][] CELL_ORDERS = IntStream.range(0, Grid.CELLS)
            .mapToObj(PositionFeatures::cellOrders)
            .toArray(int[][][]::new);

    /** A row that stays zero, and pads a list to a multiple of {@link ValueNetwork#ROWS_AT_ONCE}. */
    public static final int PADDING = 0;

    private static final int TELEPORTING = 1;
    private static final int CURSED = 2;
    private static final int LIFE = 3;
    private static final int WOUNDS = LIFE + BANDS;
    private static final int HELD_WEAPON = WOUNDS + BANDS;
    private static final int STEPS_LEFT = HELD_WEAPON + BANDS;
    private static final int FIRST_CELL = STEPS_LEFT + HOME.length * BANDS;
    public static final int ROWS = FIRST_CELL + HOME.length * OTHERS * CELL_FACTS;

    private static final int SMALL = 32;

    public final int[] rows = new int[MOST];
    public int count;
    /** Which of the network's outputs applies. */
    public int head;

    // By kind: its first fact, and how many facts its value chooses among. A table costs less here than a switch.
    private final int[] firstFacts = new int[CardKind.values().length];
    private final int[] factCounts = new int[firstFacts.length];
    /** A cache of {@link #danger} plus 1, for amounts below {@link #SMALL} and a bare attack of {@link #gradedAttack}. */
    private final byte[] dangers = new byte[SMALL * SMALL];

    private final int[] cellFacts = new int[Grid.CELLS];
    private int gradedAttack;
    private int unit;

    PositionFeatures(boolean shieldsAreArmor) {
        facts(MONSTER, DANGER, CardKind.MONSTER, CardKind.SKELETON, CardKind.MIMIC, CardKind.DRAGON);
        facts(GHOST, ARMOR, CardKind.GHOST);
        facts(WEAPON, HEALING, CardKind.WEAPON);
        facts(HEALING, MONSTER, CardKind.POTION, CardKind.SHIELD);
        if (shieldsAreArmor) {
            facts(ARMOR, FIREBALL, CardKind.SHIELD);
        }
        facts(FIREBALL, SPIKES, CardKind.FIREBALL);
        facts(SPIKES, WEAPON, CardKind.SPIKE_TRAP);
        facts(GOLD, GOLD + 1, CardKind.GOLD, CardKind.SPECIAL);
        facts(TELEPORT, TELEPORT + 1, CardKind.TELEPORT);
        facts(POISON, POISON + 1, CardKind.POISON);
        facts(CHEST, CHEST + 1, CardKind.CHEST);
        facts(CURSE, CURSE + 1, CardKind.CURSE);
        facts(PIT, PIT + 1, CardKind.PIT);
        facts(EXIT, EXIT + 1, CardKind.EXIT);
    }

    /** Gives some kinds the facts from {@code first} to just before {@code end}. */
    private void facts(int first, int end, CardKind... kinds) {
        for (CardKind kind : kinds) {
            int index = Cards.kindIndex(Cards.face(kind, 0, 0));
            firstFacts[index] = first;
            factCounts[index] = end - first;
        }
    }

    public void read(Dungeon dungeon, FloorProfile profile, int floorsLeft, int stepsLeft) {
        unit = profile.unit;
        int stance = STANCE[dungeon.hero()];
        head = 2 * (floorsLeft - 1) + (stepsLeft == 0 ? 1 : 0);
        count = 0;
        add(LIFE + band(dungeon.hp() + dungeon.armor(), BANDS));
        add(WOUNDS + band(dungeon.maxHp() - dungeon.hp(), BANDS));
        add(HELD_WEAPON + band(dungeon.weaponBonus(), BANDS));
        add(STEPS_LEFT + stance * BANDS + BAND[Math.min(stepsLeft, BAND.length - 1)]);
        if (dungeon.isTeleporting()) {
            add(TELEPORTING);
        }
        if (dungeon.curse() > 0) {
            add(CURSED);
        }
        int occupied = dungeon.occupied();
        for (int cell = 0; cell < Grid.CELLS; cell++) {
            int maskIfOccupied = -(occupied >> cell & 1);
            cellFacts[cell] = cellFact(dungeon.card(cell), dungeon) & maskIfOccupied;
        }
        int first = FIRST_CELL + stance * OTHERS * CELL_FACTS;
        int[] order = canonicalOrder(dungeon.hero());
        for (int i = 0; i < OTHERS; i++) {
            int cell = order[i];
            add(first + cellFacts[cell]);
            if (cellFacts[cell] >= MONSTER) {
                addThreat(first, dungeon.card(cell), dungeon);
            }
            first += CELL_FACTS;
        }
    }

    void pad() {
        while (count % ValueNetwork.ROWS_AT_ONCE != 0) {
            add(PADDING);
        }
    }

    private int cellFact(long card, Dungeon dungeon) {
        int value = Cards.value(card);
        int first = firstFacts[Cards.kindIndex(card)];
        if (first == PIT) {
            return PIT + (dungeon.hp() < value ? 2 : dungeon.hp() < value + 3 * unit ? 1 : 0);
        }
        // A monster is graded by the HP that it keeps after a bare-handed blow.
        int maskIfMonster = (MONSTER - 1 - first) >> 31;
        int amount = value - (dungeon.bareAttack() & maskIfMonster);
        return first + band(amount, factCounts[Cards.kindIndex(card)]);
    }

    private void addThreat(int first, long monster, Dungeon dungeon) {
        int survivingHp = Math.max(0, Cards.value(monster) - dungeon.attack());
        add(first + DANGER + knownDanger(survivingHp, dungeon.hp() + dungeon.armor(), dungeon.bareAttack()));
        if (Cards.poisonTurns(monster) > 0) {
            add(first + POISONED);
        }
        if (Cards.kind(monster) == CardKind.DRAGON) {
            add(first + DRAGON);
        }
    }

    private int knownDanger(int survivingHp, int life, int bareAttack) {
        if (Math.max(survivingHp, life) >= SMALL) {
            return danger(survivingHp, life, bareAttack);
        }
        if (bareAttack != gradedAttack) {
            gradedAttack = bareAttack;
            Arrays.fill(dangers, (byte) 0);
        }
        int slot = life * SMALL + survivingHp;
        if (dangers[slot] == 0) {
            dangers[slot] = (byte) (1 + danger(survivingHp, life, bareAttack));
        }
        return dangers[slot] - 1;
    }

    /** Grades the cost of fighting a monster to the death, from free to fatal at the first clash. */
    private static int danger(int survivingHp, int life, int bareAttack) {
        if (survivingHp <= 0 || survivingHp >= life) {
            return survivingHp <= 0 ? 0 : DANGER_LEVELS - 1;
        }
        int cost = 0;
        for (int left = survivingHp; left > 0 && cost < life; left -= bareAttack) {
            cost += left;
        }
        return cost >= life ? DANGER_LEVELS - 2 : 1 + (int) ((DANGER_LEVELS - 3L) * cost / life);
    }

    /** Returns the canonical order of the cells: of the symmetric orders, the one whose facts sort last. */
    private int[] canonicalOrder(int hero) {
        int[] canonical = CELL_ORDERS[hero][0];
        long greatest = -1;
        for (int[] order : CELL_ORDERS[hero]) {
            long key = 0;
            for (int i = 0; i < OTHERS; i++) {
                key |= (long) cellFacts[order[i]] << (7 * (OTHERS - 1 - i));
            }
            if (key > greatest) {
                greatest = key;
                canonical = order;
            }
        }
        return canonical;
    }

    private int band(int amount, int bands) {
        int units = unit == 1 ? amount : (amount + unit - 1) / unit;
        return Math.min(BAND[Math.max(0, Math.min(units, BAND.length - 1))], bands - 1);
    }

    private void add(int row) {
        rows[count++] = row;
    }

    /** Returns the cells other than the hero's, nearest first, once for each symmetry that keeps the hero in place. */
    private static int[][] cellOrders(int hero) {
        int home = HOME[STANCE[hero]];
        int[] order = IntStream.rangeClosed(1, 4)
                .flatMap(far -> IntStream.range(0, Grid.CELLS).filter(cell -> Grid.distance(home, cell) == far))
                .toArray();
        return IntStream.range(0, 8)
                .filter(symmetry -> image(home, symmetry) == hero)
                .mapToObj(symmetry ->
                        IntStream.of(order).map(cell -> image(cell, symmetry)).toArray())
                .toArray(int[][]::new);
    }

    private static int image(int cell, int symmetry) {
        int row = (symmetry & 1) == 0 ? cell / 3 : 2 - cell / 3;
        int column = (symmetry & 2) == 0 ? cell % 3 : 2 - cell % 3;
        return (symmetry & 4) == 0 ? row * 3 + column : column * 3 + row;
    }
}
