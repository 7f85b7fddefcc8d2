package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.state.ActiveAbilities;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Modifier;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.state.Tokens;

/** The numbers that modifiers change. */
public enum Stat {
    AC,
    ATTACK,
    /** Damage on a hit. */
    DAMAGE,
    SPEED,
    /** The lowest counts. At 0 the hero cannot move or be moved. */
    SPEED_LIMIT,
    DISABLE,
    POISON_RECOVERY,
    SURGE,
    /** Above 0, the hero opens doors from anywhere on their tile. */
    DOOR_REACH,
    /** Above 0, monsters overlook the hero. */
    HIDDEN,
    /** Further cards drawn with the Villain Phase's encounter, if one is due. */
    ENCOUNTERS,
    /** Cards drawn at that point of the Villain Phase, whether or not an encounter is due. */
    EXTRA_ENCOUNTERS,
    /** Further cards in the shop. */
    SHOP,
    /** Above 0, a kill earns a treasure token in place of a card. */
    TOKEN_REWARDS,
    /** Further treasure tokens drawn each time, of which only the worst is kept. */
    TRIBUTE;

    private static final int NO_LIMIT = 999;

    /** Returns the sum of the modifiers for a figure. */
    public int of(Position position, Frame frame, int figure) {
        return of(position, frame, figure, -1);
    }

    public int of(Position position, Frame frame, int figure, int opponent) {
        return isModified(position) ? sum(position, frame, figure, opponent) : unmodified();
    }

    /** Returns whether any modifier of it is in play. */
    boolean isModified(Position position) {
        return position.pieces.active.hasModifier(ordinal());
    }

    private int unmodified() {
        return this == SPEED_LIMIT ? NO_LIMIT : 0;
    }

    private int sum(Position position, Frame frame, int figure, int opponent) {
        int total = unmodified();
        int bestItem = 0;
        Modifier[] modifiers = position.rules.effects.modifiers[ordinal()];
        ActiveAbilities active = position.pieces.active;
        for (int i = active.nextModifier(ordinal(), 0); i >= 0; i = active.nextModifier(ordinal(), i + 1)) {
            Modifier modifier = modifiers[i];
            int times = times(modifier, position, frame, figure, opponent);
            if (times == 0) {
                continue;
            }
            if (this == SPEED_LIMIT) {
                total = Math.min(total, modifier.amount());
            } else if (modifier.item()) {
                bestItem = Math.max(bestItem, modifier.amount());
            } else {
                total += modifier.amount() * times;
            }
        }
        return total + bestItem;
    }

    // The modifier is tested in the caller's frame, so that it sees the same die. The frame is restored afterwards.
    private static int times(Modifier modifier, Position position, Frame frame, int figure, int opponent) {
        int owner = position.owner(modifier.piece());
        if (modifier.onlyOwner() && owner != figure) {
            return 0;
        }
        int piece = frame.piece;
        int self = frame.self;
        int target = frame.target;
        int other = frame.other;
        frame.target = figure;
        frame.other = opponent;
        frame.piece = modifier.piece();
        frame.self = owner;
        CardKind kind = position.pieces.card(frame.piece).kind();
        boolean applies = (kind != CardKind.TREASURE || position.figures.hp(frame.self) > 0)
                && modifier.about().has(position, frame, figure)
                && (modifier.against() == null || modifier.against().has(position, frame, opponent))
                && position.holds(modifier.condition(), frame);
        frame.piece = piece;
        frame.self = self;
        frame.target = target;
        frame.other = other;
        // A token counts once for each copy that the figure bears.
        return applies && kind == CardKind.TOKEN
                ? Math.max(1, position.tokens.countAt(modifier.piece(), Tokens.onHero(figure)))
                : applies ? 1 : 0;
    }

    public static int armorClass(Position position, Frame frame, int figure, int attacker) {
        Card card = position.figures.card(figure);
        return card.stats().armorClass()
                + (Bits.has(position.party.veterans(), figure) ? card.stats().armorClassGain() : 0)
                + AC.of(position, frame, figure, attacker);
    }

    public static int speed(Position position, Frame frame, int hero) {
        int speed = position.figures.card(hero).stats().speed() + SPEED.of(position, frame, hero);
        return Math.max(0, Math.min(speed, SPEED_LIMIT.of(position, frame, hero)));
    }

    public static int surgeValue(Position position, int hero) {
        Card card = position.figures.card(hero);
        return card.stats().surge()
                + (Bits.has(position.party.veterans(), hero) ? card.stats().surgeGain() : 0);
    }

    /** Returns whether a figure is a hero whom something holds in place. */
    public static boolean isHeld(Position position, Frame frame, int figure) {
        return Figures.isHero(figure)
                && Bits.has(position.figures.onMap(), figure)
                && SPEED_LIMIT.of(position, frame, figure) <= 0;
    }
}
