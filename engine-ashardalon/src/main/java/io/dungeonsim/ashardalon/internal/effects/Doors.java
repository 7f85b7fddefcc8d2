package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.state.Roll;

/** Opens, unlocks and closes the door of the frame's tile. A door's token is drawn only when a hero turns it over. */
public final class Doors {
    public static final Effect OPEN = Doors::turnOver;
    public static final Effect UNLOCK = Doors::unlock;

    /** Shuts a door across the edge by which the frame's tile was entered. */
    public static final Effect BAR = (position, frame) -> {
        close(
                position,
                frame.tile,
                Squares.gateway(position.board.layout(frame.tile).entry()));
        return Effect.DONE;
    };

    private Doors() {}

    public static void close(Position position, int tile, int cells) {
        if (position.board.door(tile) == 0 && (position.figures.occupied(tile) & cells) == 0) {
            position.board.closeDoor(tile, cells);
            position.events.door(tile);
        }
    }

    /** Returns whether a figure is adjacent to the closed or locked door of a tile. */
    public static boolean isBeside(Position position, int figure, int tile) {
        for (long cells = position.board.door(tile); cells != 0; cells = Bits.rest(cells)) {
            if (position.figures.gapTo(figure, Squares.of(tile, Bits.first(cells))) <= 1) {
                return true;
            }
        }
        return false;
    }

    /** Returns the tiles with a face-down door that a hero can turn over. */
    public static long closedInReach(Position position, Frame frame, int hero) {
        long tiles = 0;
        for (long rest = position.board.shut(); rest != 0; rest = Bits.rest(rest)) {
            int tile = Bits.first(rest);
            if (position.board.lock(tile) == 0
                    && (isBeside(position, hero, tile)
                            || (tile == position.figures.tile(hero)
                                    && Stat.DOOR_REACH.of(position, frame, hero) > 0))) {
                tiles |= 1L << tile;
            }
        }
        return tiles;
    }

    public static void offer(Position position, Frame frame, int hero, boolean canAttack) {
        position.choice.offerAll(MoveCode.OPEN, closedInReach(position, frame, hero));
        for (long rest = canAttack ? position.board.shut() : 0; rest != 0; rest = Bits.rest(rest)) {
            int tile = Bits.first(rest);
            if (position.board.lock(tile) > 0 && isBeside(position, hero, tile)) {
                position.choice.offer(MoveCode.UNLOCK.of(tile));
            }
        }
    }

    private static int turnOver(Position position, Frame frame) {
        int token = position.draw(Decks.DOORS);
        int lock = token < 0 ? 0 : position.pieces.card(token).difficulty();
        if (token >= 0) {
            position.pieces.discard(token);
            position.callAs(position.abilities(position.pieces.card(token)).effect(), frame, token, frame.self);
        }
        position.call(lock == 0 ? Doors::open : (later, context) -> lock(later, context.tile, lock), frame);
        return Effect.DONE;
    }

    private static int lock(Position position, int tile, int rollNeeded) {
        position.board.lockDoor(tile, rollNeeded);
        position.events.door(tile);
        return Effect.DONE;
    }

    private static int unlock(Position position, Frame frame) {
        if (frame.step == 0) {
            Rolls.roll(position, frame, Roll.Purpose.UNLOCK, frame.self, position.board.lock(frame.tile));
            return 1;
        }
        return frame.roll.succeeded() ? open(position, frame) : Effect.DONE;
    }

    private static int open(Position position, Frame frame) {
        position.board.openDoor(frame.tile);
        position.events.door(frame.tile);
        Trigger.DOOR_OPENED.fire(position, frame, frame.self, -1);
        return Effect.DONE;
    }
}
