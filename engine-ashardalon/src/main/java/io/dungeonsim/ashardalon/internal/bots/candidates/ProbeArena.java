package io.dungeonsim.ashardalon.internal.bots.candidates;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.board.TileLayout;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Position;
import java.util.Collections;

/**
 * A test position for measuring cards: a row of empty tiles with the first hero at one end. No figure in it can die.
 */
final class ProbeArena {
    private static final int ENDLESS_HP = 999;
    private static final int USUAL_ARMOR_CLASS = 15;
    private static final int HERO_CELL = 5;
    private static final int COMPANION_CELL = 1;

    final Position position;

    private final TileLayout bare;
    private final int length;

    /** The piece of the most ordinary monster, or -1 if the rules have none. */
    private final int dummy;

    ProbeArena(CompiledRules rules) {
        position = new Position(rules);
        bare = TileLayout.of(rules.adventure.start().index(), Collections.nCopies(4, "...."), 0);
        length = Math.min(CardProfiles.FAR, rules.tileCapacity);
        int best = -1;
        for (int piece = 0; piece < rules.pieces.length; piece++) {
            if (rules.pieces[piece].isMonster()
                    && (best < 0
                            || distanceFromTypical(rules.pieces[piece]) < distanceFromTypical(rules.pieces[best]))) {
                best = piece;
            }
        }
        dummy = best;
    }

    private static int distanceFromTypical(Card monster) {
        return Math.abs(monster.stats().armorClass() - USUAL_ARMOR_CLASS)
                + 10 * monster.size()
                + (monster.kind() == CardKind.VILLAIN ? 10 : 0);
    }

    /** Returns the armor class of the dummies. */
    int armorClass() {
        return dummy < 0
                ? USUAL_ARMOR_CLASS
                : position.rules.pieces[dummy].stats().armorClass();
    }

    /** Leaves only the first hero. */
    void clear() {
        position.clear(0);
        position.board.clear();
        position.tokens.clear();
        position.figures.clear();
        position.party.enterDungeon(0);
        for (int column = 0; column < length; column++) {
            position.board.lay(bare, column, 0);
        }
        position.turn.begin(0);
        position.enter(Phase.HERO);
        stand(0, Squares.of(0, HERO_CELL));
    }

    /** Adds the second hero, if the party has one, so many tiles from the first. */
    void addCompanion(int tiles) {
        if (position.seats() > 1) {
            stand(1, Squares.of(Math.min(tiles, length - 1), COMPANION_CELL));
        }
    }

    /** Sets the first hero so many tiles from the first tile. */
    void moveHero(int tiles) {
        stand(0, Squares.of(Math.min(tiles, length - 1), HERO_CELL));
    }

    /** Adds the decks that encounters draw from. */
    void addDecks() {
        position.pieces.build(Decks.MONSTERS, 1, card -> !card.setAside());
        position.pieces.build(Decks.ENCOUNTERS, 1, card -> !card.setAside());
        if (position.rules.deckPieces[Decks.TILES].length + length <= position.rules.tileCapacity) {
            position.pieces.build(
                    Decks.TILES, 1, card -> !card.setAside() && card.tile().leadsTo() < 0);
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

    /** Adds a figure at a range from the first hero, and returns it, or -1 if there is no room. */
    int add(int piece, int range) {
        Figures figures = position.figures;
        int tile = Math.max(0, range - 1);
        if (tile >= length) {
            return -1;
        }
        int figure = figures.add(piece);
        position.pieces.enqueue(piece, 0);
        // From the far corner, so that a crowd stands together and clear of the companion.
        for (int cell = Squares.CELLS - 1; cell >= 0; cell--) {
            if (Bits.has(figures.fits(tile, figures.size(figure), figure), cell)) {
                stand(figure, Squares.of(tile, cell));
                if ((figures.gap(figure, 0) == 1) == (range == 0)) {
                    return figure;
                }
            }
        }
        if (Bits.has(figures.onMap(), figure)) {
            return figure;
        }
        figures.remove(figure);
        return -1;
    }

    private void stand(int figure, int square) {
        position.figures.put(figure, square);
        position.figures.setHp(figure, ENDLESS_HP);
    }
}
