package io.dungeonsim.ashardalon.internal.cards;

import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.board.TileLayout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The data of a card, tile or token. Each physical copy is called a piece, and has a number.
 *
 * @param key its key in the rules, such as {@code monsters.cave-bear}
 * @param idHash the hash of its id, which shuffles and checksums use
 * @param first the number of its first piece; its other copies follow
 * @param deck the deck that it belongs to, or -1
 * @param setAside whether it stays out of its deck until an effect adds it; such an encounter cannot be cancelled
 * @param size the side of its figure or token, in squares
 * @param difficulty the roll that disables a trap or unlocks a door, or 0
 */
public record Card(
        int index,
        String id,
        String key,
        long idHash,
        CardKind kind,
        String name,
        String text,
        int first,
        int copies,
        int deck,
        boolean setAside,
        long tags,
        int size,
        int price,
        int difficulty,
        Stats stats,
        Use use,
        Token token,
        Tile tile) {
    /** What using a card costs. A hero who can pay one cost can pay those before it. */
    public enum Cost {
        /** It is not used by choice in the Hero Phase. */
        NONE,
        FREE,
        MOVE,
        ATTACK
    }

    /** What happens to a card as it is used. */
    public enum After {
        STAYS,
        FLIP,
        DISCARD
    }

    /**
     * The numbers of a figure. A hero adds the three gains at level 2.
     *
     * @param figures how many figures one card brings
     * @param secondSide the id of the villain that it turns into at 0 hit points, or empty
     * @param actsOn the faces of the die on which a villager acts, as bits
     */
    public record Stats(
            int armorClass,
            int hp,
            int xp,
            int figures,
            int speed,
            int surge,
            int armorClassGain,
            int hpGain,
            int surgeGain,
            String secondSide,
            long actsOn) {}

    /** How a card is used. A power also has the id of its hero, who always holds it if it is fixed. */
    public record Use(Cost cost, After after, String hero, boolean fixed) {}

    /** Whether a token can be picked up, whether its holder may explore from its tile, and its worth. */
    public record Token(boolean portable, boolean explores, int gold) {}

    /**
     * The shape and markings of a tile.
     *
     * @param layouts its four rotations, or the two halves of a double tile
     * @param leadsTo the deck of chamber tiles that it is the entrance to, or -1
     */
    public record Tile(
            List<TileLayout> layouts, AshardalonView.Triangle triangle, boolean hallway, boolean large, int leadsTo) {
        public static final Tile NONE = new Tile(List.of(), AshardalonView.Triangle.NONE, false, false, -1);
    }

    public Card withPieces(int firstPiece, int count) {
        return new Card(
                index,
                id,
                key,
                idHash,
                kind,
                name,
                text,
                firstPiece,
                count,
                deck,
                setAside,
                tags,
                size,
                price,
                difficulty,
                stats,
                use,
                token,
                tile);
    }

    public boolean belongsTo(Card hero) {
        return use.hero.equals(hero.id);
    }

    public boolean hasSecondSide() {
        return !stats.secondSide.isEmpty();
    }

    public boolean isPower() {
        return kind == CardKind.AT_WILL || kind == CardKind.DAILY || kind == CardKind.UTILITY;
    }

    public boolean isMonster() {
        return kind == CardKind.MONSTER || kind == CardKind.VILLAIN;
    }

    public boolean isFigure() {
        return isMonster() || kind == CardKind.HERO || kind == CardKind.VILLAGER || kind == CardKind.OBJECT;
    }

    public boolean marksTile() {
        return kind == CardKind.TRAP || kind == CardKind.HAZARD;
    }

    public boolean isEncounter() {
        return deck == Decks.ENCOUNTERS;
    }

    public boolean isStartTile() {
        return kind == CardKind.TILE && tile.triangle == AshardalonView.Triangle.NONE;
    }

    public boolean isDoubleTile() {
        return tile.layouts.size() == 2;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Card card && index == card.index;
    }

    @Override
    public int hashCode() {
        return index;
    }

    @Override
    public String toString() {
        return id;
    }
}
