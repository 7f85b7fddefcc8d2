package io.dungeonsim.ashardalon.internal.turn;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.effects.CardEffects;
import io.dungeonsim.ashardalon.internal.effects.Doors;
import io.dungeonsim.ashardalon.internal.effects.PickUp;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.effects.Walk;
import io.dungeonsim.ashardalon.internal.goals.Goals;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.state.Tokens;

/** What a hero can do in the Hero Phase: two actions, of which one may be an attack, and any number of free ones. */
public final class Actions {

    private Actions() {}

    /** Returns the actions that the active hero has left. */
    public static int left(Position position) {
        return Math.max(
                0, (Bits.has(position.party.dazed(), position.turn.active()) ? 1 : 2) - position.turn.actionsUsed());
    }

    static void offer(Position position, Frame frame, int hero) {
        boolean canMove = left(position) > 0;
        boolean canAttack = canMove && !position.turn.attacked();
        if ((canMove || position.turn.stepsLeft() > 0) && Stat.speed(position, frame, hero) > 0) {
            position.choice.offer(MoveCode.MOVE);
        }
        offerCards(position, frame, hero, canAttack ? Card.Cost.ATTACK : canMove ? Card.Cost.MOVE : Card.Cost.FREE);
        Tokens tokens = position.tokens;
        for (int token = 0; token < tokens.count(); token++) {
            if (PickUp.isPossible(position, hero, token)) {
                position.choice.offerOnce(MoveCode.PICK_UP.of(tokens.place(token)));
            } else if (canAttack
                    && tokens.card(token).difficulty() > 0
                    && Squares.tile(tokens.place(token)) == position.figures.tile(hero)) {
                position.choice.offerOnce(MoveCode.DISABLE.of(tokens.card(token).index()));
            }
        }
        Doors.offer(position, frame, hero, canAttack);
        if (Goals.mayEscape(position, frame, hero)) {
            position.choice.offer(MoveCode.ESCAPE);
        }
    }

    private static void offerCards(Position position, Frame frame, int hero, Card.Cost most) {
        int[] usable = position.rules.usable;
        int offered = -1;
        for (int first = 0; first < usable.length; first += Long.SIZE) {
            for (long rest = position.pieces.active.usable(hero, first, most); rest != 0; rest = Bits.rest(rest)) {
                int piece = usable[first + Bits.first(rest)];
                int card = position.pieces.card(piece).index();
                // The copies of a card are numbered in a row, and it is offered once.
                if (card != offered && CardEffects.suits(position, frame, hero, piece)) {
                    position.choice.offer(MoveCode.USE.of(card));
                    offered = card;
                }
            }
        }
    }

    static void take(Position position, Frame frame, int hero, int move) {
        int argument = MoveCode.argument(move);
        switch (MoveCode.kind(move)) {
            case USE -> {
                Card card = position.rules.cards[argument];
                CardEffects.use(position, frame, hero, card);
                position.turn.pay(card.use().cost());
            }
            case DISABLE -> {
                position.turn.pay(Card.Cost.ATTACK);
                position.callAs(
                        Traps.DISABLE, frame, Traps.under(position, hero, position.rules.cards[argument]), hero);
            }
            case OPEN -> position.call(Doors.OPEN, frame).tile = argument;
            case UNLOCK -> {
                position.turn.pay(Card.Cost.ATTACK);
                position.call(Doors.UNLOCK, frame).tile = argument;
            }
            case PICK_UP -> PickUp.take(position, frame, hero, argument);
            default -> {
                boolean onward = position.turn.stepsLeft() > 0;
                position.turn.pay(onward ? Card.Cost.FREE : Card.Cost.MOVE);
                position.call(onward ? Walk.ONWARD : Walk.ACTION, frame).subject = hero;
            }
        }
    }
}
