package io.dungeonsim.ashardalon.internal.content;

import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.adventure.Goal;
import io.dungeonsim.ashardalon.internal.board.Layout;
import io.dungeonsim.ashardalon.internal.combat.Strike;
import io.dungeonsim.ashardalon.internal.effects.Flow;
import io.dungeonsim.ashardalon.internal.effects.Op;
import io.dungeonsim.ashardalon.internal.effects.Quantity;
import io.dungeonsim.ashardalon.internal.effects.Selector;
import io.dungeonsim.ashardalon.internal.state.Deck;
import io.dungeonsim.chance.Chance;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A compiled card, tile or token. Its copies are the pieces {@code first} to {@code first + copies - 1}. The compiler
 * fills the fields that suit its kind, and nothing changes them afterwards.
 */
public final class Card {
    /** What using a card costs. */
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

    public final int index;
    public final String id;
    /** Its key in the rules, such as {@code monsters.cave-bear}. */
    public final String key;

    public final CardKind kind;
    public final long stream;
    public String name = "";
    public String text = "";
    public int first;
    public int copies;
    /** The deck that it belongs to, or -1. */
    public int deck = -1;
    /** Whether it stays out of its deck until something adds it. An encounter of this sort cannot be cancelled. */
    public boolean setAside;

    public long tags;
    public int price;

    // Figures. A hero's level 2 adds the three gains.
    public int armorClass;
    public int hp;
    public int xp;
    public int size = 1;
    public int figures = 1;
    public int speed;
    public int surge;
    public int armorClassGain;
    public int hpGain;
    public int surgeGain;
    public @Nullable Card secondSide;
    public Op tactics = Flow.NOTHING;
    /** The faces of the die on which a villager acts, as bits. */
    public long actsOn;

    // Powers, items and other cards that are used or drawn.
    public @Nullable Card owner;
    public boolean fixed;
    public Cost cost = Cost.NONE;
    public After after = After.STAYS;
    public @Nullable Selector users;
    public @Nullable Quantity requires;
    /** What using it does. */
    public Op action = Flow.NOTHING;
    /** What it does when drawn, placed or picked up. */
    public Op effect = Flow.NOTHING;

    /** The attacks that its effects make, for strategies and previews to read. */
    public List<Strike> attacks = List.of();
    /** The roll that disables a trap or unlocks a door, or 0. */
    public int difficulty;

    // Tokens.
    public boolean portable;
    public boolean explores;
    public int gold;

    // Tiles: four rotations, or the two halves of a double tile.
    public List<Layout> layouts = List.of();
    public AshardalonView.Triangle triangle = AshardalonView.Triangle.NONE;
    public boolean hallway;
    public boolean large;
    /** The deck of chamber tiles that an entrance leads to, or -1. */
    public int leadsTo = -1;

    // Adventures and chambers.
    public List<Goal> goals = List.of();

    Card(int index, String id, String key, CardKind kind) {
        this.index = index;
        this.id = id;
        this.key = key;
        this.kind = kind;
        stream = Chance.stream(id);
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
        return deck == Deck.ENCOUNTERS;
    }

    public boolean isDoubleTile() {
        return layouts.size() == 2;
    }

    @Override
    public String toString() {
        return id;
    }
}
