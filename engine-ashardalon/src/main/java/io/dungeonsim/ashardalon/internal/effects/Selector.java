package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Board;
import io.dungeonsim.ashardalon.internal.state.FigureTest;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.state.Quantity;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A compiled phrase such as {@code nearest hero within 1}: a set of figures or tiles, and how one is picked from it. */
public final class Selector implements FigureTest {
    /** Narrows a set. It judges each member alone, so filters can be applied in any order. */
    @FunctionalInterface
    public interface Filter {
        long keep(Position position, Frame frame, long set);
    }

    /** How a selector picks. Those after {@link #EACH} pick one, and ask the player where several will do. */
    public enum Pick {
        /** The phrase has no word for picking. It means all of them, or any one if the effect takes only one. */
        ANY,
        EACH,
        ONE,
        /** One, or none. */
        MAYBE,
        NEAREST,
        FARTHEST,
        HEALTHIEST,
        WEAKEST,
        /** A tile with no monster on it, if there is such a tile. */
        EMPTIEST;

        public boolean goesByHp() {
            return this == HEALTHIEST || this == WEAKEST;
        }
    }

    /** What is selected. */
    public enum Domain {
        FIGURES,
        /** Figures that a hero attacks. */
        ENEMIES,
        /** Figures that a monster attacks. It prefers a villager. */
        MONSTER_TARGETS,
        TILES
    }

    /** The number of figures or tiles that a selector names. */
    public record Count(Selector selector) implements Quantity {
        @Override
        public int value(Position position, Frame frame) {
            return Long.bitCount(selector.all(position, frame));
        }
    }

    public final Domain domain;
    public final Pick pick;
    private final Noun noun;
    private final boolean livingOnly;
    private final List<Filter> filters;
    // Most selectors have no filter but one of these two, and a call on a known class is several times faster.
    private final Nearness.@Nullable Within within;
    private final Nearness.@Nullable Adjacent adjacent;
    private final Filter[] otherFilters;
    private final boolean needsSight;
    private final boolean overlooksHidden;
    private final boolean isPlain;
    private final boolean picksOne;
    private final Noun origin;
    private final boolean ranged;

    /** Takes a noun, the filters on it, whether any of them is a range, and what nearness is measured from. */
    public Selector(Pick pick, Noun noun, List<Filter> filters, boolean ranged, Noun origin) {
        this(pick, noun, noun.isRole(), filters, ranged, origin);
    }

    private Selector(Pick pick, Noun noun, boolean livingOnly, List<Filter> filters, boolean ranged, Noun origin) {
        domain = noun.domain();
        this.pick = pick;
        this.noun = noun;
        this.livingOnly = livingOnly;
        this.filters = List.copyOf(filters);
        List<Filter> others = new ArrayList<>(filters);
        within = takeFirst(others, Nearness.Within.class);
        adjacent = takeFirst(others, Nearness.Adjacent.class);
        otherFilters = others.toArray(new Filter[0]);
        needsSight = domain == Domain.ENEMIES && (pick == Pick.ONE || pick == Pick.MAYBE);
        overlooksHidden = domain == Domain.MONSTER_TARGETS && pick != Pick.EACH;
        picksOne = pick.compareTo(Pick.EACH) > 0;
        isPlain = filters.isEmpty() && !needsSight && !overlooksHidden;
        this.ranged = ranged;
        this.origin = origin;
    }

    private static <F extends Filter> @Nullable F takeFirst(List<Filter> filters, Class<F> kind) {
        for (int i = 0; i < filters.size(); i++) {
            if (kind.isInstance(filters.get(i))) {
                return kind.cast(filters.remove(i));
            }
        }
        return null;
    }

    /** Returns a selector of all that is named, even a figure that has died. */
    public static Selector of(Noun.Kind kind) {
        return new Selector(Pick.ANY, Noun.of(kind), false, List.of(), false, Noun.SELF);
    }

    public Selector and(Filter filter) {
        List<Filter> more = new ArrayList<>(filters);
        more.add(filter);
        return new Selector(pick, noun, livingOnly, more, ranged, origin);
    }

    public boolean isTiles() {
        return domain == Domain.TILES;
    }

    public boolean picksOne() {
        return picksOne;
    }

    /** Returns whether it is just {@code self}. */
    public boolean isSelf() {
        return isPlain && noun.kind() == Noun.Kind.SELF;
    }

    /** Returns all that fit, before any is picked. */
    public long all(Position position, Frame frame) {
        return among(position, frame, -1L, false);
    }

    /** Returns whether any of some candidates fits. */
    public boolean any(Position position, Frame frame, long candidates) {
        return among(position, frame, candidates, true) != 0;
    }

    @Override
    public boolean has(Position position, Frame frame, int member) {
        return any(position, frame, Bits.of(member));
    }

    private long among(Position position, Frame frame, long candidates, boolean oneIsEnough) {
        long set = noun.members(position, frame) & candidates & (livingOnly ? position.figures.living() : -1L);
        return isPlain || set == 0 ? set : narrow(position, frame, set, oneIsEnough);
    }

    private long narrow(Position position, Frame frame, long named, boolean oneIsEnough) {
        long set = named;
        if (adjacent != null) {
            set = adjacent.keep(position, frame, set);
        }
        if (within != null) {
            set = within.keep(position, frame, set);
        }
        for (int i = 0; i < otherFilters.length && set != 0; i++) {
            set = otherFilters[i].keep(position, frame, set);
        }
        if (overlooksHidden) {
            return Nearness.noticed(position, frame, set);
        }
        return needsSight ? Nearness.inSight(position, frame, set, oneIsEnough) : set;
    }

    /** Returns the members that the pick allows, such as all that tie for nearest. */
    public long best(Position position, Frame frame) {
        return best(position, frame, -1L);
    }

    public long best(Position position, Frame frame, long candidates) {
        long set = among(position, frame, candidates, false);
        if (set == 0 || !picksOne()) {
            return set;
        }
        if (isTiles()) {
            return switch (pick) {
                case NEAREST -> position.board.nearest(origin.tiles(position, frame), set);
                case FARTHEST -> position.board.farthest(origin.tiles(position, frame), set);
                case EMPTIEST -> preferring(set, ~position.figures.tilesUnder(position.figures.monsters()));
                default -> set;
            };
        }
        long favoured = domain == Domain.MONSTER_TARGETS ? position.figures.villagers() : 0;
        set = ranged ? preferring(set, favoured) : set;
        return switch (pick) {
            case NEAREST -> byDistance(position, frame, set, favoured, false);
            case FARTHEST -> byDistance(position, frame, set, favoured, true);
            case HEALTHIEST, WEAKEST -> byDistance(position, frame, byHp(position, frame, set), favoured, false);
            default -> set;
        };
    }

    private static long preferring(long set, long favoured) {
        return (set & favoured) == 0 ? set : set & favoured;
    }

    private long byHp(Position position, Frame frame, long set) {
        long reachable = position.board.within(origin.tiles(position, frame), Board.MAX_TILES);
        long best = 0;
        int most = Integer.MIN_VALUE;
        for (long rest = position.figures.on(set, reachable); rest != 0; rest = Bits.rest(rest)) {
            int hp = position.figures.hp(Bits.first(rest)) * (pick == Pick.WEAKEST ? -1 : 1);
            best = (hp > most ? 0 : best) | (hp >= most ? Long.lowestOneBit(rest) : 0);
            most = Math.max(most, hp);
        }
        return best;
    }

    // By tiles, then by squares.
    private long byDistance(Position position, Frame frame, long set, long favoured, boolean farthest) {
        Figures figures = position.figures;
        long from = origin.tiles(position, frame);
        long under = figures.tilesUnder(set);
        long tiles = farthest ? position.board.farthest(from, under) : position.board.nearest(from, under);
        long measurer = origin.figures(position, frame);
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
    public void ask(Position position, Frame frame, long set) {
        position.choice.offerAll(isTiles() ? MoveCode.TILE : MoveCode.FIGURE, set);
        if (pick == Pick.MAYBE && set != 0) {
            position.choice.offer(MoveCode.SKIP);
        }
        Question question;
        if (pick == Pick.NEAREST || pick == Pick.FARTHEST || pick.goesByHp()) {
            question = Question.TIE;
        } else if (isTiles()) {
            question = Question.TILE;
        } else {
            question = domain == Domain.ENEMIES ? Question.TARGET : Question.FIGURE;
        }
        position.ask(frame, question, frame.self);
    }
}
