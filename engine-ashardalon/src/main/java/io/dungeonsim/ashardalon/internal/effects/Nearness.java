package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Position;

/** The filters of a selector that go by distance or sight. */
public final class Nearness {
    private Nearness() {}

    /** Keeps the tiles, or the figures on the map, that are within so many tiles of an anchor. */
    public record Within(Noun anchor, int steps, boolean ofTiles) implements Selector.Filter {
        @Override
        public long keep(Position position, Frame frame, long set) {
            return inArea(position, set, ofTiles, position.board.within(anchor.tiles(position, frame), steps));
        }
    }

    /** Keeps the tiles, or the figures on the map, that are exactly one tile from an anchor. */
    public record NextTo(Noun anchor, boolean ofTiles) implements Selector.Filter {
        @Override
        public long keep(Position position, Frame frame, long set) {
            long from = anchor.tiles(position, frame);
            return inArea(position, set, ofTiles, position.board.spread(from) & ~from);
        }
    }

    /** Keeps the figures on the map that touch any of the anchor's. */
    public record Adjacent(Noun anchor) implements Selector.Filter {
        @Override
        public long keep(Position position, Frame frame, long set) {
            long found = 0;
            for (long rest = anchor.figures(position, frame); rest != 0; rest = Bits.rest(rest)) {
                found |= position.figures.beside(set & position.figures.onMap(), Bits.first(rest));
            }
            return found;
        }
    }

    private static long inArea(Position position, long set, boolean ofTiles, long area) {
        return ofTiles ? set & area : position.figures.on(set & position.figures.onMap(), area);
    }

    /** Returns those of some enemies that {@code self} may aim at or, with {@code oneIsEnough}, at least one of those. */
    static long inSight(Position position, Frame frame, long enemies, boolean oneIsEnough) {
        if (!position.settings.tracedSight() || !Figures.isHero(frame.self)) {
            return enemies;
        }
        Figures figures = position.figures;
        long seen = figures.beside(enemies, frame.self);
        for (long rest = enemies & ~seen; rest != 0 && !(oneIsEnough && seen != 0); rest = Bits.rest(rest)) {
            int enemy = Bits.first(rest);
            seen |= figures.gap(frame.self, enemy) == 0 || figures.sees(frame.self, enemy) ? 1L << enemy : 0;
        }
        return seen;
    }

    /** Returns those of a monster's targets that are not hidden from it. */
    static long noticed(Position position, Frame frame, long targets) {
        long noticed = targets;
        long heroes = Stat.HIDDEN.isModified(position) ? targets & position.figures.party() : 0;
        for (long rest = heroes; rest != 0; rest = Bits.rest(rest)) {
            noticed &= Stat.HIDDEN.of(position, frame, Bits.first(rest)) > 0 ? ~Long.lowestOneBit(rest) : -1L;
        }
        return noticed;
    }
}
