package io.dungeonsim.ashardalon.internal.bots;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Layout;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.content.Box;
import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.state.Deck;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Table;
import java.util.Collections;

/**
 * A test position for measuring cards: a row of empty tiles with the first hero at one end. No figure in it can die.
 */
final class ProbeArena {
    private static final int ENDLESS_HP = 999;
    private static final int USUAL_ARMOR_CLASS = 15;
    private static final int HERO_CELL = 5;
    private static final int COMPANION_CELL = 1;

    final Table table;

    private final Layout bare;
    private final int length;

    /** The piece of the most ordinary monster, or -1 if the rules have none. */
    private final int dummy;

    ProbeArena(Box box) {
        table = new Table(box);
        bare = Layout.of(box.adventure.start().index, Collections.nCopies(4, "...."), 0);
        length = Math.min(CardProfiles.FAR, box.tileCapacity);
        int best = -1;
        for (int piece = 0; piece < box.pieces.length; piece++) {
            if (box.pieces[piece].isMonster()
                    && (best < 0 || distanceFromTypical(box.pieces[piece]) < distanceFromTypical(box.pieces[best]))) {
                best = piece;
            }
        }
        dummy = best;
    }

    private static int distanceFromTypical(Card monster) {
        return Math.abs(monster.armorClass - USUAL_ARMOR_CLASS)
                + 10 * monster.size
                + (monster.kind == CardKind.VILLAIN ? 10 : 0);
    }

    /** Returns the armor class of the dummies. */
    int armorClass() {
        return dummy < 0 ? USUAL_ARMOR_CLASS : table.box.pieces[dummy].armorClass;
    }

    /** Leaves only the first hero. */
    void clear() {
        table.clear(0);
        table.board.clear();
        table.tokens.clear();
        table.figures.clear();
        table.party.enterDungeon(0);
        for (int column = 0; column < length; column++) {
            table.board.lay(bare, column, 0);
        }
        table.turn.begin(0);
        table.turn.phase = Phase.HERO;
        stand(0, Squares.of(0, HERO_CELL));
    }

    /** Adds the second hero, if the party has one, so many tiles from the first. */
    void addCompanion(int tiles) {
        if (table.seats() > 1) {
            stand(1, Squares.of(Math.min(tiles, length - 1), COMPANION_CELL));
        }
    }

    /** Adds the decks that encounters draw from. */
    void addDecks() {
        table.pieces.build(Deck.MONSTERS, 1, card -> !card.setAside);
        table.pieces.build(Deck.ENCOUNTERS, 1, card -> !card.setAside);
        if (table.box.deckPieces[Deck.TILES].length + length <= table.box.tileCapacity) {
            table.pieces.build(Deck.TILES, 1, card -> !card.setAside && card.leadsTo < 0);
        }
    }

    /** Adds ordinary monsters at a range from the first hero, and returns them. */
    long addDummies(int range, int count) {
        long added = 0;
        for (int i = 0; i < count && dummy >= 0; i++) {
            added |= Bits.of(add(dummy, range));
        }
        return added;
    }

    /** Adds a monster at a range from the first hero, and returns it, or -1 if there is no room. */
    int addMonster(int piece, int range) {
        int figure = add(piece, range);
        if (range == CardProfiles.FAR - 1) {
            // Dealing decks is slow, and one range is enough to see whether it brings more monsters.
            addDecks();
        }
        return figure;
    }

    private int add(int piece, int range) {
        Figures figures = table.figures;
        int tile = Math.max(0, range - 1);
        if (tile >= length) {
            return -1;
        }
        int figure = figures.add(piece);
        table.pieces.enqueue(piece, 0);
        // From the far corner, so that a crowd stands together and clear of the companion.
        for (int cell = Squares.CELLS - 1; cell >= 0; cell--) {
            if (Bits.has(figures.fits(tile, figures.size(figure), figure), cell)) {
                stand(figure, Squares.of(tile, cell));
                if ((figures.gap(figure, 0) == 1) == (range == 0)) {
                    return figure;
                }
            }
        }
        if (Bits.has(figures.onMap, figure)) {
            return figure;
        }
        figures.remove(figure);
        return -1;
    }

    private void stand(int figure, int square) {
        table.figures.put(figure, square);
        table.figures.setHp(figure, ENDLESS_HP);
    }
}
