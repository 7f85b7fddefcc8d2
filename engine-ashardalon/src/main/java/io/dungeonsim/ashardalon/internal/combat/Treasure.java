package io.dungeonsim.ashardalon.internal.combat;

import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.effects.Op;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.state.Code;
import io.dungeonsim.ashardalon.internal.state.Deck;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.ashardalon.internal.state.Tally;
import java.util.Arrays;

/** Drawing treasure cards and treasure tokens for {@code self}. */
public final class Treasure {
    public static final Op CARD = Treasure::drawCard;
    public static final Op TOKEN = Treasure::drawToken;

    private Treasure() {}

    static void reward(Table table, Frame frame) {
        if (table.turn.treasuresDrawn < table.settings.treasuresPerTurn()) {
            table.turn.treasuresDrawn++;
            boolean token = table.box.adventure.campaign() || Stat.TOKEN_REWARDS.of(table, frame, frame.self) > 0;
            table.call(token ? TOKEN : CARD, frame);
        }
    }

    private static int drawCard(Table table, Frame frame) {
        if (frame.step == 0) {
            frame.drawn = table.draw(Deck.TREASURES);
            if (frame.drawn < 0) {
                return Op.DONE;
            }
            frame.piece = frame.drawn;
            table.choice.offerAll(Code.FIGURE, table.figures.party);
            table.ask(frame, Question.GIVE_TREASURE, -1);
            return 1;
        }
        table.count(Tally.TREASURES, 1);
        table.gain(frame.drawn, frame.chosen());
        return Op.DONE;
    }

    private static int drawToken(Table table, Frame frame) {
        int hero = table.player(frame);
        int kept = table.draw(Deck.TREASURE_TOKENS);
        if (kept < 0) {
            return Op.DONE;
        }
        int[] others = new int[Math.max(0, Stat.TRIBUTE.of(table, frame, hero))];
        Arrays.setAll(others, i -> table.draw(Deck.TREASURE_TOKENS));
        for (int other : others) {
            if (other >= 0) {
                boolean worse = worth(table, other) < worth(table, kept);
                table.discard(worse ? kept : other);
                kept = worse ? other : kept;
            }
        }
        Card card = table.pieces.card(kept);
        if (card.gold > 0) {
            table.pieces.play(kept, hero);
            table.count(Tally.GOLD, card.gold);
            table.journal.gold(hero, card.gold);
        } else {
            table.pieces.discard(kept);
        }
        table.callAs(card.effect, frame, kept, hero);
        return Op.DONE;
    }

    // A token that gives a card in place of gold counts as the most valuable.
    private static int worth(Table table, int token) {
        int gold = table.pieces.card(token).gold;
        return gold == 0 ? Integer.MAX_VALUE : gold;
    }
}
