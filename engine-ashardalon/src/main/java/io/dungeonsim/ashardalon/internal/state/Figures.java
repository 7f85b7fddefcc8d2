package io.dungeonsim.ashardalon.internal.state;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Board;
import io.dungeonsim.ashardalon.internal.board.LargeBases;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.cards.Card;
import java.util.Arrays;

/**
 * Where each figure stands, and its hit points. Heroes are 0 to 4, by seat; monsters, villains, villagers and objects
 * follow. A figure that has left the map keeps its last place, so that an effect can still measure from it.
 */
public final class Figures {
    public static final int MAX = Long.SIZE;

    private static final int USUAL = 12;
    private static final int UNKNOWN = Integer.MIN_VALUE;

    private final CompiledRules rules;
    private final Board board;
    private final char[] occupied;
    private final char[] blocked;
    // The numbers given out this turn, so that an effect never mistakes a new figure for a dead one.
    private long numbered;
    private long party;
    private long onMap;
    private long monsters;
    private long villains;
    private long villagers;
    private long objects;
    // The figures that have any hit points.
    private long withHp;
    private short[] pieces = new short[USUAL];
    private short[] sides = new short[USUAL];
    private short[] hp = new short[USUAL];
    private short[] squares = new short[USUAL];
    private short[] xs = new short[USUAL];
    private short[] ys = new short[USUAL];
    private byte[] sizes = new byte[USUAL];
    private long[] tiles = new long[USUAL];

    // The figures adjacent to one figure, kept until any moves. Cards ask for them several times in a row.
    private int neighboursOf = UNKNOWN;
    private long neighbours;

    Figures(CompiledRules rules, Board board) {
        this.rules = rules;
        this.board = board;
        occupied = new char[rules.tileCapacity];
        blocked = new char[rules.tileCapacity];
    }

    /** Removes every figure, and makes the heroes anew, off the map. */
    public void clear() {
        party = Bits.below(rules.seats.size());
        numbered = Bits.below(CompiledRules.SEATS);
        onMap = 0;
        monsters = 0;
        villains = 0;
        villagers = 0;
        objects = 0;
        Arrays.fill(occupied, (char) 0);
        Arrays.fill(blocked, (char) 0);
        for (int seat = 0; seat < rules.seats.size(); seat++) {
            initialize(seat, rules.seats.get(seat).hero().first());
        }
    }

    void copyFrom(Figures other) {
        party = other.party;
        numbered = other.numbered;
        onMap = other.onMap;
        monsters = other.monsters;
        villains = other.villains;
        villagers = other.villagers;
        objects = other.objects;
        withHp = other.withHp;
        neighboursOf = UNKNOWN;
        int count = MAX - Long.numberOfLeadingZeros(numbered);
        reserve(count);
        System.arraycopy(other.pieces, 0, pieces, 0, count);
        System.arraycopy(other.sides, 0, sides, 0, count);
        System.arraycopy(other.hp, 0, hp, 0, count);
        System.arraycopy(other.squares, 0, squares, 0, count);
        System.arraycopy(other.xs, 0, xs, 0, count);
        System.arraycopy(other.ys, 0, ys, 0, count);
        System.arraycopy(other.sizes, 0, sizes, 0, count);
        System.arraycopy(other.tiles, 0, tiles, 0, count);
        System.arraycopy(other.occupied, 0, occupied, 0, occupied.length);
        System.arraycopy(other.blocked, 0, blocked, 0, blocked.length);
    }

    private void reserve(int count) {
        if (count > hp.length) {
            int room = Math.min(MAX, count + USUAL);
            pieces = Arrays.copyOf(pieces, room);
            sides = Arrays.copyOf(sides, room);
            hp = Arrays.copyOf(hp, room);
            squares = Arrays.copyOf(squares, room);
            xs = Arrays.copyOf(xs, room);
            ys = Arrays.copyOf(ys, room);
            sizes = Arrays.copyOf(sizes, room);
            tiles = Arrays.copyOf(tiles, room);
        }
    }

    public static boolean isHero(int figure) {
        return figure >= 0 && figure < CompiledRules.SEATS;
    }

    /** Returns the heroes of the party, on the map or not. */
    public long party() {
        return party;
    }

    public long onMap() {
        return onMap;
    }

    /** Returns the living monsters, villains included. */
    public long monsters() {
        return monsters;
    }

    public long villains() {
        return villains;
    }

    public long villagers() {
        return villagers;
    }

    public long objects() {
        return objects;
    }

    /** Returns the cells of a tile that are under any figure. */
    public int occupied(int tile) {
        return occupied[tile];
    }

    /** Returns the cells of each tile that a hero cannot walk through. The caller must not change the array. */
    public char[] blocked() {
        return blocked;
    }

    /** Returns the party and every living figure. */
    public long living() {
        return party | monsters | villagers | objects;
    }

    /** Returns the heroes on the map. */
    public long heroes() {
        return party & onMap;
    }

    /** Returns the heroes on the map who are not down. */
    public long standing() {
        return heroes() & withHp;
    }

    public boolean stands(int figure) {
        return Bits.has(onMap & withHp, figure);
    }

    public void freeNumbers() {
        numbered = Bits.below(CompiledRules.SEATS) | living();
    }

    public boolean hasRoom() {
        return numbered != -1L;
    }

    /** Makes a figure for a piece, not yet on the map. There must be room. */
    public int add(int piece) {
        int figure = Bits.first(~numbered);
        long bit = 1L << figure;
        Card card = rules.pieces[piece];
        reserve(figure + 1);
        numbered |= bit;
        monsters |= card.isMonster() ? bit : 0;
        villains |= card.kind() == CardKind.VILLAIN ? bit : 0;
        villagers |= card.kind() == CardKind.VILLAGER ? bit : 0;
        objects |= card.kind() == CardKind.OBJECT ? bit : 0;
        initialize(figure, piece);
        return figure;
    }

    private void initialize(int figure, int piece) {
        pieces[figure] = (short) piece;
        sizes[figure] = (byte) rules.pieces[piece].size();
        squares[figure] = 0;
        xs[figure] = 0;
        ys[figure] = 0;
        tiles[figure] = 1;
        neighboursOf = UNKNOWN;
        turnTo(figure, rules.pieces[piece]);
    }

    /** Shows a side of the figure's card, at full hit points. */
    public void turnTo(int figure, Card side) {
        sides[figure] = (short) side.index();
        setHp(figure, side.stats().hp());
    }

    public void remove(int figure) {
        lift(figure);
        long others = ~(1L << figure);
        monsters &= others;
        villains &= others;
        villagers &= others;
        objects &= others;
    }

    /** Takes a figure off the map. */
    public void lift(int figure) {
        if (Bits.has(onMap, figure)) {
            toggleCells(figure);
            onMap &= ~(1L << figure);
        }
    }

    /** Sets a figure so that its base covers a square where it {@link #fits}. */
    public void put(int figure, int square) {
        lift(figure);
        squares[figure] = (short) square;
        xs[figure] = (short) board.x(square);
        ys[figure] = (short) board.y(square);
        tiles[figure] = 1L << Squares.tile(square);
        if (sizes[figure] > 1) {
            spreadBase(figure, square);
        }
        onMap |= 1L << figure;
        neighboursOf = UNKNOWN;
        toggleCells(figure);
    }

    private void spreadBase(int figure, int square) {
        int size = sizes[figure];
        int offset = LargeBases.offset(board, occupied, size, square);
        xs[figure] -= (short) (offset % size);
        ys[figure] -= (short) (offset / size);
        for (int tile = 0; tile < board.count(); tile++) {
            tiles[figure] |= (base(figure, tile) & board.floor(tile)) == 0 ? 0 : 1L << tile;
        }
    }

    // Bases never overlap, so the same XOR sets a figure down and lifts it.
    private void toggleCells(int figure) {
        if (sizes[figure] == 1) {
            toggleCells(figure, tile(figure), Squares.mask(squares[figure]));
            return;
        }
        for (int tile = 0; tile < board.count(); tile++) {
            toggleCells(figure, tile, base(figure, tile));
        }
    }

    private void toggleCells(int figure, int tile, int cells) {
        occupied[tile] ^= (char) cells;
        blocked[tile] ^= (char) (cells & Bits.ifAny((monsters | objects) & (1L << figure)));
    }

    /** Returns the cells of a tile under a figure's base. */
    public int base(int figure, int tile) {
        if (sizes[figure] == 1) {
            return (int) Bits.ifEqual(tile(figure), tile) & Squares.mask(squares[figure]);
        }
        return Squares.block(xs[figure] - board.column(tile) * 4, ys[figure] - board.row(tile) * 4, sizes[figure]);
    }

    /** Returns the cells of a tile where a base of some size fits. The moving figure, if any, is not in the way. */
    public int fits(int tile, int size, int moving) {
        boolean lifted = Bits.has(onMap, moving);
        if (size == 1) {
            return board.floor(tile) & ~(occupied[tile] & ~(lifted ? base(moving, tile) : 0));
        }
        if (lifted) {
            toggleCells(moving);
        }
        int cells = 0;
        for (long rest = board.floor(tile) & ~occupied[tile]; rest != 0; rest = Bits.rest(rest)) {
            cells |= LargeBases.offset(board, occupied, size, Squares.of(tile, Bits.first(rest))) < 0
                    ? 0
                    : 1 << Bits.first(rest);
        }
        if (lifted) {
            toggleCells(moving);
        }
        return cells;
    }

    public int piece(int figure) {
        return pieces[figure];
    }

    /** Returns the side of its card that a figure shows. */
    public Card card(int figure) {
        return rules.cards[sides[figure]];
    }

    public int hp(int figure) {
        return hp[figure];
    }

    public void setHp(int figure, int value) {
        hp[figure] = (short) value;
        withHp = Bits.with(withHp, figure, hp[figure] > 0);
    }

    /** Returns the figure's square; for a large one, a floor square under its base. */
    public int square(int figure) {
        return squares[figure];
    }

    public int tile(int figure) {
        return Squares.tile(squares[figure]);
    }

    public int x(int figure) {
        return xs[figure];
    }

    public int y(int figure) {
        return ys[figure];
    }

    public int size(int figure) {
        return sizes[figure];
    }

    /** Returns the tiles that a figure is on. */
    public long tiles(int figure) {
        return tiles[figure];
    }

    public long tilesUnder(long figures) {
        long under = 0;
        for (long rest = figures; rest != 0; rest = Bits.rest(rest)) {
            under |= tiles[Bits.first(rest)];
        }
        return under;
    }

    /** Returns those of some figures that are on some tiles. */
    public long on(long figures, long someTiles) {
        long found = 0;
        for (long rest = figures; rest != 0; rest = Bits.rest(rest)) {
            found |= Bits.ifAny(tiles[Bits.first(rest)] & someTiles) & Long.lowestOneBit(rest);
        }
        return found;
    }

    /** Returns the living figures that a card brought. */
    public long of(Card card) {
        long found = 0;
        for (long rest = living(); rest != 0; rest = Bits.rest(rest)) {
            found |= Bits.ifEqual(rules.pieces[pieces[Bits.first(rest)]].index(), card.index())
                    & Long.lowestOneBit(rest);
        }
        return found;
    }

    public long ofPiece(int piece) {
        long found = 0;
        for (long rest = living(); rest != 0; rest = Bits.rest(rest)) {
            found |= Bits.ifEqual(pieces[Bits.first(rest)], piece) & Long.lowestOneBit(rest);
        }
        return found;
    }

    /** Returns the squares between two bases, counting diagonals: 1 where they touch. */
    public int gap(int one, int other) {
        return gap(one, xs[other], ys[other], sizes[other]);
    }

    public int gapTo(int figure, int square) {
        return gap(figure, board.x(square), board.y(square), 1);
    }

    private int gap(int figure, int x, int y, int size) {
        int reach = sizes[figure] - 1;
        int across = Math.max(x - xs[figure] - reach, xs[figure] - x - size + 1);
        int down = Math.max(y - ys[figure] - reach, ys[figure] - y - size + 1);
        return Math.max(0, Math.max(across, down));
    }

    /** Returns those of some figures that are adjacent to one. */
    public long beside(long figures, int figure) {
        if (neighboursOf != figure) {
            findNeighbours(figure);
        }
        return figures & neighbours;
    }

    private void findNeighbours(int figure) {
        long found = 0;
        long emptySeats = Bits.below(CompiledRules.SEATS) & ~party;
        for (long rest = numbered & ~emptySeats; rest != 0; rest = Bits.rest(rest)) {
            found |= Bits.ifEqual(gap(figure, Bits.first(rest)), 1) & Long.lowestOneBit(rest);
        }
        neighboursOf = figure;
        neighbours = found;
    }

    /** Returns whether a line from a figure's square reaches any floor square under another. */
    public boolean sees(int figure, int other) {
        for (long under = tiles[other]; under != 0; under = Bits.rest(under)) {
            int tile = Bits.first(under);
            for (long cells = base(other, tile) & board.floor(tile); cells != 0; cells = Bits.rest(cells)) {
                if (board.sees(squares[figure], Squares.of(tile, Bits.first(cells)))) {
                    return true;
                }
            }
        }
        return false;
    }
}
