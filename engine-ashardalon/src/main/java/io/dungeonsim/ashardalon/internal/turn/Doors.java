package io.dungeonsim.ashardalon.internal.turn;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.effects.Op;
import io.dungeonsim.ashardalon.internal.effects.Rolls;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.state.Code;
import io.dungeonsim.ashardalon.internal.state.Deck;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;

/** Opening and unlocking the door of the frame's tile. A token is drawn only as it is turned over, which is as fair. */
public final class Doors {
    static final Op OPEN = Doors::open;
    static final Op UNLOCK = Doors::unlock;

    /** Shuts a door across the edge by which the subject, a tile, was entered. */
    public static final Op BAR = (table, frame) -> {
        int tile = frame.subject;
        close(table, tile, Squares.gateway(table.board.layout(tile).entry()));
        return Op.DONE;
    };

    private Doors() {}

    static void close(Table table, int tile, int cells) {
        if (table.board.door(tile) == 0 && (table.figures.occupied[tile] & cells) == 0) {
            table.board.closeDoor(tile, cells);
            table.journal.door(tile);
        }
    }

    /** Returns whether a figure is adjacent to the closed or locked door of a tile. */
    public static boolean isBeside(Table table, int figure, int tile) {
        for (long cells = table.board.door(tile); cells != 0; cells = Bits.rest(cells)) {
            if (table.figures.gapTo(figure, Squares.of(tile, Bits.first(cells))) <= 1) {
                return true;
            }
        }
        return false;
    }

    /** Returns the tiles with a face-down door that a hero can turn over. */
    public static long closedInReach(Table table, Frame frame, int hero) {
        long tiles = 0;
        for (long rest = table.board.shut(); rest != 0; rest = Bits.rest(rest)) {
            int tile = Bits.first(rest);
            if (table.board.lock(tile) == 0
                    && (isBeside(table, hero, tile)
                            || (tile == table.figures.tile(hero) && Stat.DOOR_REACH.of(table, frame, hero) > 0))) {
                tiles |= 1L << tile;
            }
        }
        return tiles;
    }

    static void offer(Table table, Frame frame, int hero, boolean canAttack) {
        table.choice.offerAll(Code.OPEN, closedInReach(table, frame, hero));
        for (long rest = canAttack ? table.board.shut() : 0; rest != 0; rest = Bits.rest(rest)) {
            int tile = Bits.first(rest);
            if (table.board.lock(tile) > 0 && isBeside(table, hero, tile)) {
                table.choice.offer(Code.UNLOCK.of(tile));
            }
        }
    }

    private static int open(Table table, Frame frame) {
        if (frame.step == 0) {
            int token = table.draw(Deck.DOORS);
            if (token >= 0) {
                frame.amount = table.pieces.card(token).difficulty;
                table.pieces.discard(token);
                table.callAs(table.pieces.card(token).effect, frame, token, frame.self);
            }
            return 1;
        }
        if (frame.amount == 0) {
            return swing(table, frame);
        }
        table.board.lockDoor(frame.tile, frame.amount);
        table.journal.door(frame.tile);
        return Op.DONE;
    }

    private static int unlock(Table table, Frame frame) {
        if (frame.step == 0) {
            Rolls.roll(table, frame, Rolls.Purpose.UNLOCK, frame.self, table.board.lock(frame.tile));
            return 1;
        }
        return Rolls.succeeded(frame) ? swing(table, frame) : Op.DONE;
    }

    private static int swing(Table table, Frame frame) {
        table.board.openDoor(frame.tile);
        table.journal.door(frame.tile);
        Trigger.DOOR_OPENED.fire(table, frame, frame.self, -1);
        return Op.DONE;
    }
}
