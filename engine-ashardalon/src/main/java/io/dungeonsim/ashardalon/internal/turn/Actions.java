package io.dungeonsim.ashardalon.internal.turn;

import io.dungeonsim.ashardalon.internal.adventure.Goals;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.effects.CardOps;
import io.dungeonsim.ashardalon.internal.effects.Op;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.effects.Walk;
import io.dungeonsim.ashardalon.internal.state.Code;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.ashardalon.internal.state.Tokens;

/** What a hero can do in the Hero Phase: two actions, of which one may be an attack, and any number of free ones. */
public final class Actions {
    private static final Op CHECK_GOALS = (table, frame) -> {
        Goals.check(table, frame);
        return Op.DONE;
    };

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
            if (canPickUp(table, hero, token)) {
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

    private static boolean canPickUp(Table table, int hero, int token) {
        return table.tokens.isPortable(token) && table.figures.gapTo(hero, table.tokens.place(token)) <= 1;
    }

    /** Returns whether a hero could open a door or pick something up, and so may pause a move here. */
    public static boolean hasSomethingInReach(Table table, Frame frame, int hero) {
        for (int token = 0; token < table.tokens.count(); token++) {
            if (canPickUp(table, hero, token)) {
                return true;
            }
        }
        return Doors.closedInReach(table, frame, hero) != 0;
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
            case PICK_UP -> pickUp(table, frame, hero, argument);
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

    private static void pickUp(Table table, Frame frame, int hero, int square) {
        int token = 0;
        while (table.tokens.place(token) != square || !table.tokens.isPortable(token)) {
            token++;
        }
        int piece = table.tokens.piece(token);
        table.removeToken(token);
        table.callAs(table.pieces.card(piece).effect, frame, piece, hero);
        table.call(CHECK_GOALS, frame);
    }
}
