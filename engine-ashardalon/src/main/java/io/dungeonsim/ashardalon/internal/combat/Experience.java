package io.dungeonsim.ashardalon.internal.combat;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Position;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Spending the experience pile, and reaching level 2. */
public final class Experience {
    /** After a natural 20: lets the subject pay to reach level 2. */
    public static final Effect OFFER_LEVEL = Experience::offerLevel;
    /** Takes the subject to level 2. */
    public static final Effect LEVEL_UP = Experience::levelUp;

    private Experience() {}

    private static int offerLevel(Position position, Frame frame) {
        if (frame.step == 0
                && !Bits.has(position.party.veterans(), frame.subject)
                && position.party.experience() >= position.settings.levelCost()) {
            position.choice.offer(MoveCode.LEVEL_UP);
            position.choice.offer(MoveCode.SKIP);
            frame.self = frame.subject;
            position.ask(frame, Question.LEVEL_UP, frame.subject);
            return 1;
        }
        if (frame.answer == MoveCode.LEVEL_UP) {
            spend(position, position.settings.levelCost());
            position.call(LEVEL_UP, frame).subject = frame.subject;
        }
        return Effect.DONE;
    }

    private static int levelUp(Position position, Frame frame) {
        int hero = frame.subject;
        if (frame.step == 0 && Figures.isHero(hero) && !Bits.has(position.party.veterans(), hero)) {
            Card heroCard = position.figures.card(hero);
            position.party.levelUp(hero);
            for (Card card : position.rules.cards) {
                if (card.kind() == CardKind.DAILY
                        && card.belongsTo(heroCard)
                        && position.pieces.find(card, Pieces.OUT) >= 0) {
                    position.choice.offer(MoveCode.CARD.of(card.index()));
                }
            }
            frame.self = hero;
            position.ask(frame, Question.NEW_POWER, hero);
            return 1;
        }
        if (frame.chosen() >= 0) {
            position.gain(position.pieces.find(position.rules.cards[frame.chosen()], Pieces.OUT), hero);
        }
        return Effect.DONE;
    }

    /** Pays with whole cards: those that overpay least and, of such sets, the one with the fewest cards. */
    public static void spend(Position position, int cost) {
        if (cost <= 0) {
            return;
        }
        // For each total, the fewest cards that make it. A set stops growing once it covers the cost.
        @Nullable Payment[] partial = new Payment[cost];
        partial[0] = new Payment(0, 0, -1, null);
        Payment best = null;
        for (int piece = 0; piece < position.rules.pieces.length; piece++) {
            if (position.pieces.zone(piece) != Pieces.EXPERIENCE) {
                continue;
            }
            for (int total = cost - 1; total >= 0; total--) {
                Payment before = partial[total];
                if (before != null) {
                    Payment more = before.plus(
                            piece, position.pieces.card(piece).stats().xp());
                    if (more.total >= cost) {
                        best = more.orBetter(best);
                    } else {
                        partial[more.total] = more.orBetter(partial[more.total]);
                    }
                }
            }
        }
        Objects.requireNonNull(best).discard(position);
        position.party.addExperience(-best.total);
    }

    /** A set of cards, as its last piece and the set before that. */
    private record Payment(
            int total, int cards, int piece, @Nullable Payment before) {
        Payment plus(int nextPiece, int experience) {
            return new Payment(total + experience, cards + 1, nextPiece, this);
        }

        Payment orBetter(@Nullable Payment known) {
            return known == null || total < known.total || (total == known.total && cards < known.cards) ? this : known;
        }

        void discard(Position position) {
            if (before != null) {
                before.discard(position);
                position.pieces.discard(piece);
            }
        }
    }
}
