package io.dungeonsim.ashardalon.internal.view;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Pile;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.Pieces;

/** Numbers the face-up piles: each hero's four, then the party's four, then the discards of each deck. */
final class Piles {
    static final int NONE = -1;
    static final int PER_HERO = Pile.EXPERIENCE.ordinal();
    static final int FIRST_OF_PARTY = CompiledRules.SEATS * PER_HERO;
    static final int FIRST_DISCARDS = FIRST_OF_PARTY + Pile.values().length - PER_HERO;

    private Piles() {}

    /** Returns a pile's number. The seat of one of the party's is {@link Pieces#NOBODY}. */
    static int number(Pile pile, int seat) {
        return pile.ordinal() + (seat == Pieces.NOBODY ? FIRST_OF_PARTY - PER_HERO : seat * PER_HERO);
    }

    static int seat(int number) {
        return number < FIRST_OF_PARTY ? number / PER_HERO : Pieces.NOBODY;
    }

    static Pile pile(int number) {
        return Pile.values()[number < FIRST_OF_PARTY ? number % PER_HERO : number - FIRST_OF_PARTY + PER_HERO];
    }

    /** Returns the pile that a piece lies in. Controlled cards are not found this way, since they have their own order. */
    static int of(Pieces pieces, int piece) {
        return switch (pieces.zone(piece)) {
            case Pieces.DISCARDS -> FIRST_DISCARDS + pieces.card(piece).deck();
            case Pieces.DRAWN -> number(Pile.DRAWN, Pieces.NOBODY);
            case Pieces.EXPERIENCE -> number(Pile.EXPERIENCE, Pieces.NOBODY);
            case Pieces.PLAY -> inPlay(pieces.card(piece).kind(), pieces.holder(piece));
            default -> NONE;
        };
    }

    private static int inPlay(CardKind kind, int seat) {
        boolean held = seat != Pieces.NOBODY;
        return switch (kind) {
            case AT_WILL, DAILY, UTILITY -> held ? number(Pile.POWERS, seat) : NONE;
            case TREASURE -> held ? number(Pile.ITEMS, seat) : NONE;
            case CURSE -> held ? number(Pile.CURSES, seat) : NONE;
            case ENVIRONMENT -> held ? NONE : number(Pile.ENVIRONMENT, seat);
            case CHAMBER, BOON -> held ? NONE : number(Pile.PARTY, seat);
            default -> NONE;
        };
    }
}
