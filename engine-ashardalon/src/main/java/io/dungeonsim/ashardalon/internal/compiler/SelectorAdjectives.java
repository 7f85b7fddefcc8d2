package io.dungeonsim.ashardalon.internal.compiler;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.effects.Doors;
import io.dungeonsim.ashardalon.internal.effects.Selector;
import io.dungeonsim.ashardalon.internal.goals.Goals;
import io.dungeonsim.ashardalon.internal.monsters.MonsterControl;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Position;
import java.util.LinkedHashMap;
import java.util.Map;

/** The words that filter the figures or tiles of a selector, such as {@code wounded}. */
final class SelectorAdjectives {
    static final Map<String, Selector.Filter> OF_FIGURES = new LinkedHashMap<>();
    static final Map<String, Selector.Filter> OF_TILES = new LinkedHashMap<>();

    /** A test of one figure or tile. */
    @FunctionalInterface
    interface Check {
        boolean passes(Position position, Frame frame, int member);
    }

    static {
        OF_FIGURES.put("other", (position, frame, set) -> set & ~Bits.of(frame.self));
        OF_FIGURES.put("wounded", each((position, frame, one) -> position.figures.hp(one) < position.maxHp(one)));
        OF_FIGURES.put("standing", each((position, frame, one) -> position.figures.stands(one)));
        OF_FIGURES.put(
                "away",
                (position, frame, set) ->
                        set & position.figures.party() & ~position.figures.onMap() & ~position.party.escaped());
        OF_FIGURES.put("dazed", (position, frame, set) -> set & position.party.dazed());
        OF_FIGURES.put("poisoned", (position, frame, set) -> set & position.party.poisoned());
        OF_FIGURES.put("ailing", (position, frame, set) -> set & (position.party.dazed() | position.party.poisoned()));
        OF_FIGURES.put("level-2", (position, frame, set) -> set & position.party.veterans());
        OF_FIGURES.put("lesser", (position, frame, set) -> set & ~position.figures.villains());
        OF_FIGURES.put("of-chamber", (position, frame, set) -> set & Goals.chamberMonsters(position));
        OF_FIGURES.put(
                "was-adjacent",
                (position, frame, set) ->
                        frame.self == position.turn.active() ? set & position.turn.adjacentAtStart() : 0);
        OF_FIGURES.put("controlling", (position, frame, set) -> set & MonsterControl.controllers(position));
        OF_FIGURES.put("at-hand", each((position, frame, one) -> position.figures.gap(frame.self, one) <= 1));
        OF_FIGURES.put("by-wall", each(SelectorAdjectives::isByWall));
        OF_FIGURES.put(
                "at-door",
                each((position, frame, one) -> frame.tile >= 0 && Doors.isBeside(position, one, frame.tile)));
        OF_FIGURES.put("on-token", each(SelectorAdjectives::isOnToken));
        OF_TILES.put("open", (position, frame, set) -> set & position.board.open());
        OF_TILES.put("marked", (position, frame, set) -> set & position.tokens.marked());
        OF_TILES.put(
                "crowded",
                each((position, frame, tile) -> Long.bitCount(position.figures.on(
                                position.figures.standing() | position.figures.villagers(), 1L << tile))
                        > 1));
    }

    private SelectorAdjectives() {}

    static Selector.Filter each(Check check) {
        return (position, frame, set) -> {
            long kept = 0;
            for (long rest = set; rest != 0; rest = Bits.rest(rest)) {
                kept |= check.passes(position, frame, Bits.first(rest)) ? Long.lowestOneBit(rest) : 0;
            }
            return kept;
        };
    }

    // Only a wall straight beside counts, and a door is not a wall.
    private static boolean isByWall(Position position, Frame frame, int figure) {
        for (int side = 0; side < Squares.SIDES; side++) {
            int square = position.board.step(position.figures.square(figure), side);
            if (square >= 0 && (position.board.layout(Squares.tile(square)).floor() & Squares.mask(square)) == 0) {
                return true;
            }
        }
        return false;
    }

    private static boolean isOnToken(Position position, Frame frame, int figure) {
        for (long rest = position.figures.tiles(figure); rest != 0; rest = Bits.rest(rest)) {
            int tile = Bits.first(rest);
            if ((position.figures.base(figure, tile) & position.tokens.cellsOn(frame.piece, tile)) != 0) {
                return true;
            }
        }
        return false;
    }
}
