package io.dungeonsim.ashardalon.internal.combat;

import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.GameMetric;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Position;
import java.util.Arrays;

/** Drawing treasure cards and treasure tokens for {@code self}. */
public final class Treasure {
    public static final Effect CARD = Treasure::drawCard;
    public static final Effect TOKEN = Treasure::drawToken;

    private Treasure() {}

    static void reward(Position position, Frame frame) {
        if (position.turn.claimTreasure(position.settings.treasuresPerTurn())) {
            boolean token =
                    position.rules.adventure.campaign() || Stat.TOKEN_REWARDS.of(position, frame, frame.self) > 0;
            position.call(token ? TOKEN : CARD, frame);
        }
    }

    private static int drawCard(Position position, Frame frame) {
        if (frame.step == 0) {
            frame.drawn = position.draw(Decks.TREASURES);
            if (frame.drawn < 0) {
                return Effect.DONE;
            }
            frame.piece = frame.drawn;
            position.choice.offerAll(MoveCode.FIGURE, position.figures.party());
            position.ask(frame, Question.GIVE_TREASURE, -1);
            return 1;
        }
        position.count(GameMetric.TREASURES, 1);
        position.gain(frame.drawn, frame.chosen());
        return Effect.DONE;
    }

    private static int drawToken(Position position, Frame frame) {
        int hero = position.player(frame);
        int kept = position.draw(Decks.TREASURE_TOKENS);
        if (kept < 0) {
            return Effect.DONE;
        }
        int[] others = new int[Math.max(0, Stat.TRIBUTE.of(position, frame, hero))];
        Arrays.setAll(others, i -> position.draw(Decks.TREASURE_TOKENS));
        for (int other : others) {
            if (other >= 0) {
                boolean worse = worth(position, other) < worth(position, kept);
                position.discard(worse ? kept : other);
                kept = worse ? other : kept;
            }
        }
        Card card = position.pieces.card(kept);
        if (card.token().gold() > 0) {
            position.pieces.play(kept, hero);
            position.count(GameMetric.GOLD, card.token().gold());
            position.events.gold(hero, card.token().gold());
        } else {
            position.pieces.discard(kept);
        }
        position.callAs(position.abilities(card).effect(), frame, kept, hero);
        return Effect.DONE;
    }

    // A token that gives a card in place of gold counts as the most valuable.
    private static int worth(Position position, int token) {
        int gold = position.pieces.card(token).token().gold();
        return gold == 0 ? Integer.MAX_VALUE : gold;
    }
}
