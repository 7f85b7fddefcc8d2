package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Board;
import io.dungeonsim.ashardalon.internal.state.Code;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;
import java.util.ArrayList;
import java.util.List;

/** Names some figures or some tiles, and says how one of them is picked. */
public final class Selector {
    /** A set of figures or tiles in a context. */
    @FunctionalInterface
    public interface Source {
        long of(Table table, Frame frame);
    }

    /** Narrows a set. */
    @FunctionalInterface
    public interface Filter {
        long keep(Table table, Frame frame, long set);
    }

    /**
     * What distances are measured from.
     *
     * @param figures none, if it is a place
     */
    public record Anchor(Source figures, Source tiles) {
        public static final Anchor SELF = of((table, frame) -> Bits.of(frame.self));

        public static Anchor of(Source figures) {
            return new Anchor(figures, (table, frame) -> table.figures.tilesUnder(figures.of(table, frame)));
        }

        public static Anchor at(Source tiles) {
            return new Anchor((table, frame) -> 0, tiles);
        }
    }

    /** How a selector picks. Those after {@link #EACH} pick one, and ask the player where several will do. */
    public enum Pick {
        /** No word was written: all of them, or any one where only one can be used. */
        ANY,
        EACH,
        ONE,
        /** One, or none. */
        MAYBE,
        NEAREST,
        FARTHEST,
        HEALTHIEST,
        /** A tile with no monster on it, if there is such a tile. */
        EMPTIEST
    }

    /** What is selected. */
    public enum Domain {
        FIGURES,
        /** Figures that a hero attacks. */
        ENEMIES,
        /** Figures that a monster goes for, of which a villager is preferred. */
        PREY,
        TILES
    }

    public final Domain domain;
    public final Pick pick;
    private final Source source;
    private final Filter[] filters;
    private final Anchor origin;
    private final boolean ranged;

    /** Takes a noun's set, the filters on it, whether any of them is a range, and what nearness is measured from. */
    public Selector(Domain domain, Pick pick, Source source, List<Filter> filters, boolean ranged, Anchor origin) {
        this.domain = domain;
        this.pick = pick;
        this.source = source;
        this.filters = filters.toArray(Filter[]::new);
        this.ranged = ranged;
        this.origin = origin;
    }

    public static Selector of(Domain domain, Source source) {
        return new Selector(domain, Pick.ANY, source, List.of(), false, Anchor.SELF);
    }

    public Selector and(Filter filter) {
        List<Filter> more = new ArrayList<>(List.of(filters));
        more.add(filter);
        return new Selector(domain, pick, source, more, ranged, origin);
    }

    public boolean isTiles() {
        return domain == Domain.TILES;
    }

    public boolean picksOne() {
        return pick.compareTo(Pick.EACH) > 0;
    }

    /** Returns all that fit, before any is picked. */
    public long all(Table table, Frame frame) {
        return among(table, frame, -1L);
    }

    public boolean has(Table table, Frame frame, int member) {
        return among(table, frame, Bits.of(member)) != 0;
    }

    private long among(Table table, Frame frame, long candidates) {
        long set = source.of(table, frame) & candidates;
        for (int i = 0; i < filters.length && set != 0; i++) {
            set = filters[i].keep(table, frame, set);
        }
        return set;
    }

    /** Returns those that the pick leaves. */
    public long best(Table table, Frame frame) {
        return best(table, frame, -1L);
    }

    public long best(Table table, Frame frame, long candidates) {
        long set = among(table, frame, candidates);
        if (set == 0 || !picksOne()) {
            return set;
        }
        if (isTiles()) {
            return switch (pick) {
                case NEAREST -> table.board.nearest(origin.tiles.of(table, frame), set);
                case FARTHEST -> table.board.farthest(origin.tiles.of(table, frame), set);
                case EMPTIEST -> preferring(set, ~table.figures.tilesUnder(table.figures.monsters));
                default -> set;
            };
        }
        long favoured = domain == Domain.PREY ? table.figures.villagers : 0;
        set = ranged ? preferring(set, favoured) : set;
        return switch (pick) {
            case NEAREST -> byDistance(table, frame, set, favoured, false);
            case FARTHEST -> byDistance(table, frame, set, favoured, true);
            case HEALTHIEST -> byDistance(table, frame, healthiest(table, frame, set), favoured, false);
            default -> set;
        };
    }

    private static long preferring(long set, long favoured) {
        return (set & favoured) == 0 ? set : set & favoured;
    }

    private long healthiest(Table table, Frame frame, long set) {
        long reachable = table.board.within(origin.tiles.of(table, frame), Board.MAX_TILES);
        long best = 0;
        int most = -1;
        for (long rest = table.figures.on(set, reachable); rest != 0; rest = Bits.rest(rest)) {
            int hp = table.figures.hp(Bits.first(rest));
            best = (hp > most ? 0 : best) | (hp >= most ? Long.lowestOneBit(rest) : 0);
            most = Math.max(most, hp);
        }
        return best;
    }

    // By tiles, then by squares.
    private long byDistance(Table table, Frame frame, long set, long favoured, boolean farthest) {
        Figures figures = table.figures;
        long from = origin.tiles.of(table, frame);
        long under = figures.tilesUnder(set);
        long tiles = farthest ? table.board.farthest(from, under) : table.board.nearest(from, under);
        long measurer = origin.figures.of(table, frame);
        long tied = preferring(figures.on(set, tiles), favoured);
        if (tied == 0 && measurer != 0) {
            // Figures can touch at a corner of two tiles with no way between them.
            return figures.beside(set, Bits.first(measurer));
        }
        if (Bits.rest(tied) == 0 || measurer == 0) {
            return tied;
        }
        long best = 0;
        int least = Integer.MAX_VALUE;
        for (long rest = tied; rest != 0; rest = Bits.rest(rest)) {
            int gap = figures.gap(Bits.first(measurer), Bits.first(rest)) * (farthest ? -1 : 1);
            best = (gap < least ? 0 : best) | (gap <= least ? Long.lowestOneBit(rest) : 0);
            least = Math.min(least, gap);
        }
        return best;
    }

    /** Asks for one of a set that this selector gave. */
    public void ask(Table table, Frame frame, long set) {
        table.choice.offerAll(isTiles() ? Code.TILE : Code.FIGURE, set);
        if (pick == Pick.MAYBE && set != 0) {
            table.choice.offer(Code.SKIP);
        }
        Question question;
        if (pick == Pick.NEAREST || pick == Pick.FARTHEST || pick == Pick.HEALTHIEST) {
            question = Question.TIE;
        } else if (isTiles()) {
            question = Question.TILE;
        } else {
            question = domain == Domain.ENEMIES ? Question.TARGET : Question.FIGURE;
        }
        table.ask(frame, question, frame.self);
    }
}
