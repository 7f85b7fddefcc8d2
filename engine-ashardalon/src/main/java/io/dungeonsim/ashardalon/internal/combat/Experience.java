package io.dungeonsim.ashardalon.internal.combat;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.effects.Op;
import io.dungeonsim.ashardalon.internal.state.Code;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.ashardalon.internal.state.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Spending the experience pile, and reaching level 2. */
public final class Experience {
    /** After a natural 20: lets the subject pay to reach level 2. */
    public static final Op OFFER_LEVEL = Experience::offerLevel;
    /** Takes the subject to level 2. */
    public static final Op LEVEL_UP = Experience::levelUp;

    private Experience() {}

    private static int offerLevel(Table table, Frame frame) {
        if (frame.step == 0
                && !Bits.has(table.party.veterans, frame.subject)
                && table.party.experience >= table.settings.levelCost()) {
            table.choice.offer(Code.LEVEL_UP);
            table.choice.offer(Code.SKIP);
            frame.self = frame.subject;
            table.ask(frame, Question.LEVEL_UP, frame.subject);
            return 1;
        }
        if (frame.answer == Code.LEVEL_UP) {
            spend(table, table.settings.levelCost());
            table.call(LEVEL_UP, frame).subject = frame.subject;
        }
        return Op.DONE;
    }

    private static int levelUp(Table table, Frame frame) {
        int hero = frame.subject;
        if (frame.step == 0 && Figures.isHero(hero) && !Bits.has(table.party.veterans, hero)) {
            Card heroCard = table.figures.card(hero);
            table.party.veterans |= 1L << hero;
            table.figures.setHp(hero, table.figures.hp(hero) + heroCard.hpGain);
            table.count(Tally.LEVEL_UPS, 1);
            table.journal.levelledUp(hero);
            for (Card card : table.box.cards) {
                if (card.kind == CardKind.DAILY
                        && heroCard.equals(card.owner)
                        && table.pieces.find(card, Pieces.OUT) >= 0) {
                    table.choice.offer(Code.CARD.of(card.index));
                }
            }
            frame.self = hero;
            table.ask(frame, Question.NEW_POWER, hero);
            return 1;
        }
        if (frame.chosen() >= 0) {
            table.gain(table.pieces.find(table.box.cards[frame.chosen()], Pieces.OUT), hero);
        }
        return Op.DONE;
    }

    /** Pays with whole cards: those that overpay least and, of such sets, the one with the fewest cards. */
    public static void spend(Table table, int cost) {
        if (cost <= 0) {
            return;
        }
        // For each total, the fewest cards that make it. A set stops growing once it covers the cost.
        TreeMap<Integer, List<Integer>> totals = new TreeMap<>(Map.of(0, List.of()));
        for (int piece = 0; piece < table.box.pieces.length; piece++) {
            if (table.pieces.zone(piece) == Pieces.EXPERIENCE) {
                for (int total : List.copyOf(totals.headMap(cost, false).descendingKeySet())) {
                    List<Integer> cards = new ArrayList<>(totals.getOrDefault(total, List.of()));
                    cards.add(piece);
                    totals.merge(
                            total + table.pieces.card(piece).xp,
                            cards,
                            (known, found) -> found.size() < known.size() ? found : known);
                }
            }
        }
        Map.Entry<Integer, List<Integer>> payment = Objects.requireNonNull(totals.ceilingEntry(cost));
        payment.getValue().forEach(table.pieces::discard);
        table.party.experience -= payment.getKey();
        table.journal.experience(-payment.getKey());
    }
}
