package io.dungeonsim.ashardalon.internal.turn;

import io.dungeonsim.ashardalon.internal.adventure.Goals;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.effects.CardOps;
import io.dungeonsim.ashardalon.internal.effects.PickUp;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.effects.Walk;
import io.dungeonsim.ashardalon.internal.state.Code;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.ashardalon.internal.state.Tokens;

/** What a hero can do in the Hero Phase: two actions, of which one may be an attack, and any number of free ones. */
public final class Actions {

    private Actions() {}

    /** Returns the actions that the active hero has left. */
    public static int left(Table table) {
        return Math.max(0, (Bits.has(table.party.dazed, table.turn.active) ? 1 : 2) - table.turn.actionsUsed);
    }

    static void offer(Table table, Frame frame, int hero) {
        boolean canMove = left(table) > 0;
        boolean canAttack = canMove && !table.turn.attacked;
        if ((canMove || table.turn.stepsLeft > 0) && Stat.speed(table, frame, hero) > 0) {
            table.choice.offer(Code.MOVE);
        }
        for (int piece : table.box.usable) {
            if (table.pieces.inPlay(piece)) {
                Card card = table.pieces.card(piece);
                boolean affordable = card.cost == Card.Cost.FREE || (card.cost == Card.Cost.MOVE ? canMove : canAttack);
                if (affordable && CardOps.canUse(table, frame, hero, piece)) {
                    table.choice.offerOnce(Code.USE.of(card.index));
                }
            }
        }
        Tokens tokens = table.tokens;
        for (int token = 0; token < tokens.count(); token++) {
            if (PickUp.isPossible(table, hero, token)) {
                table.choice.offerOnce(Code.PICK_UP.of(tokens.place(token)));
            } else if (canAttack
                    && tokens.card(token).difficulty > 0
                    && Squares.tile(tokens.place(token)) == table.figures.tile(hero)) {
                table.choice.offerOnce(Code.DISABLE.of(tokens.card(token).index));
            }
        }
        Doors.offer(table, frame, hero, canAttack);
        if (Goals.mayEscape(table, frame, hero)) {
            table.choice.offer(Code.ESCAPE);
        }
    }

    static void take(Table table, Frame frame, int hero, int move) {
        int argument = Code.argument(move);
        switch (Code.kind(move)) {
            case USE -> {
                Card card = table.box.cards[argument];
                CardOps.use(table, frame, hero, card);
                pay(table, card.cost);
            }
            case DISABLE -> {
                pay(table, Card.Cost.ATTACK);
                table.callAs(Traps.DISABLE, frame, Traps.under(table, hero, table.box.cards[argument]), hero);
            }
            case OPEN -> table.call(Doors.OPEN, frame).tile = argument;
            case UNLOCK -> {
                pay(table, Card.Cost.ATTACK);
                table.call(Doors.UNLOCK, frame).tile = argument;
            }
            case PICK_UP -> PickUp.take(table, frame, hero, argument);
            default -> {
                boolean onward = table.turn.stepsLeft > 0;
                pay(table, onward ? Card.Cost.FREE : Card.Cost.MOVE);
                table.call(onward ? Walk.ONWARD : Walk.ACTION, frame).subject = hero;
            }
        }
    }

    private static void pay(Table table, Card.Cost cost) {
        if (cost != Card.Cost.FREE) {
            table.turn.actionsUsed++;
            table.turn.attacked |= cost == Card.Cost.ATTACK;
            table.turn.stepsLeft = 0;
        }
    }
}
