package io.dungeonsim.ashardalon.internal.content;

import io.dungeonsim.ashardalon.internal.adventure.Chambers;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.effects.Selector;
import io.dungeonsim.ashardalon.internal.monsters.Control;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.ashardalon.internal.turn.Doors;
import java.util.LinkedHashMap;
import java.util.Map;

/** The single words that narrow a set of figures or of tiles. */
final class Adjectives {
    static final Map<String, Selector.Filter> OF_FIGURES = new LinkedHashMap<>();
    static final Map<String, Selector.Filter> OF_TILES = new LinkedHashMap<>();

    /** A test of one figure or tile. */
    @FunctionalInterface
    interface Check {
        boolean passes(Table table, Frame frame, int member);
    }

    static {
        OF_FIGURES.put("other", (table, frame, set) -> set & ~Bits.of(frame.self));
        OF_FIGURES.put("wounded", each((table, frame, one) -> table.figures.hp(one) < table.maxHp(one)));
        OF_FIGURES.put("standing", each((table, frame, one) -> table.figures.stands(one)));
        OF_FIGURES.put(
                "away", (table, frame, set) -> set & table.figures.party & ~table.figures.onMap & ~table.party.escaped);
        OF_FIGURES.put("dazed", (table, frame, set) -> set & table.party.dazed);
        OF_FIGURES.put("poisoned", (table, frame, set) -> set & table.party.poisoned);
        OF_FIGURES.put("ailing", (table, frame, set) -> set & (table.party.dazed | table.party.poisoned));
        OF_FIGURES.put("level-2", (table, frame, set) -> set & table.party.veterans);
        OF_FIGURES.put("lesser", (table, frame, set) -> set & ~table.figures.villains);
        OF_FIGURES.put("of-chamber", (table, frame, set) -> set & Chambers.monsters(table));
        OF_FIGURES.put(
                "was-adjacent",
                (table, frame, set) -> frame.self == table.turn.active ? set & table.turn.adjacentAtStart : 0);
        OF_FIGURES.put("controlling", (table, frame, set) -> set & Control.controllers(table));
        OF_FIGURES.put("at-hand", each((table, frame, one) -> table.figures.gap(frame.self, one) <= 1));
        OF_FIGURES.put("by-wall", each(Adjectives::isByWall));
        OF_FIGURES.put(
                "at-door", each((table, frame, one) -> frame.tile >= 0 && Doors.isBeside(table, one, frame.tile)));
        OF_FIGURES.put("on-token", each(Adjectives::isOnToken));
        OF_TILES.put("open", (table, frame, set) -> set & table.board.open());
        OF_TILES.put("marked", (table, frame, set) -> set & table.tokens.marked());
        OF_TILES.put(
                "crowded",
                each((table, frame, tile) ->
                        Long.bitCount(table.figures.on(table.figures.standing() | table.figures.villagers, 1L << tile))
                                > 1));
    }

    private Adjectives() {}

    static Selector.Filter each(Check check) {
        return (table, frame, set) -> {
            long kept = 0;
            for (long rest = set; rest != 0; rest = Bits.rest(rest)) {
                kept |= check.passes(table, frame, Bits.first(rest)) ? Long.lowestOneBit(rest) : 0;
            }
            return kept;
        };
    }

    // Only a wall straight beside counts, and a door is not a wall.
    private static boolean isByWall(Table table, Frame frame, int figure) {
        for (int side = 0; side < Squares.SIDES; side++) {
            int square = table.board.step(table.figures.square(figure), side);
            if (square >= 0 && (table.board.layout(Squares.tile(square)).floor() & Squares.mask(square)) == 0) {
                return true;
            }
        }
        return false;
    }

    private static boolean isOnToken(Table table, Frame frame, int figure) {
        for (long rest = table.figures.tiles(figure); rest != 0; rest = Bits.rest(rest)) {
            int tile = Bits.first(rest);
            if ((table.figures.base(figure, tile) & table.tokens.cellsOn(frame.piece, tile)) != 0) {
                return true;
            }
        }
        return false;
    }
}
