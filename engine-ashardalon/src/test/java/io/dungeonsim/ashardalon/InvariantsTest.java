package io.dungeonsim.ashardalon;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.ashardalon.internal.AshardalonState;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Board;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.effects.Walk;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Listener;
import io.dungeonsim.ashardalon.internal.state.Modifier;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.input.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

class InvariantsTest {
    private static final String HORNS = """
            treasures:
              horn:
                price: 500
                copies: 70
                use: move
                by: hero within 1
                after: discard
                action: {damage: {who: one enemy within 2, amount: 1}}
                modifiers: [{stat: speed, amount: 1}]
                triggers: [{on: would-hit, for: self, optional: true, after: discard, do: {alter: miss}}]
            """;

    @Provide
    Arbitrary<AshardalonRules> rules() {
        return AnyRules.rules();
    }

    private static void atEachDecision(AshardalonRules rules, long seed, Consumer<AshardalonState> check) {
        AshardalonState state = (AshardalonState) Ashardalon.game(rules).newState();
        Rng random = new Rng(seed);
        MoveList moves = new MoveList();
        for (int game = 0; game < 5; game++) {
            state.reset(random.nextLong(), null);
            while (!state.isOver()) {
                check.accept(state);
                moves.fill(state);
                state.apply(moves.get(random.below(moves.size())), null);
            }
        }
    }

    @Property(tries = 15, shrinking = ShrinkingMode.OFF)
    void everyCardIsInExactlyOnePlace(@ForAll("rules") AshardalonRules rules, @ForAll long seed) {
        atEachDecision(rules, seed, state -> {
            Position position = state.position();
            int[] missing = new int[position.rules.cards.length];
            int experience = 0;
            for (int piece = 0; piece < position.rules.pieces.length; piece++) {
                Card card = position.pieces.card(piece);
                int zone = position.pieces.zone(piece);
                missing[card.index()] += zone == Pieces.DECK ? 1 : 0;
                experience += zone == Pieces.EXPERIENCE ? card.stats().xp() : 0;
                boolean lost = zone == Pieces.OUT
                        && !card.setAside()
                        && card.deck() >= 0
                        && card.deck() != Decks.CHAMBERS
                        && position.turn.phase() != Phase.SHOP;
                boolean stuck = zone == Pieces.DRAWN && position.choice.question() == Question.ACTION;
                boolean figureless = card.kind() == CardKind.MONSTER
                        && zone == Pieces.PLAY
                        && position.choice.question() == Question.ACTION
                        && position.figures.ofPiece(piece) == 0;
                if (lost || stuck || figureless) {
                    throw new AssertionError(card.id() + " has gone astray in zone " + zone);
                }
            }
            for (int deck = 0; deck < position.rules.deckNames.size(); deck++) {
                for (int depth = 0; depth < position.pieces.deck(deck).size(); depth++) {
                    missing[position.pieces.deck(deck).peek(depth)]--;
                }
            }
            assertThat(Arrays.stream(missing).allMatch(count -> count == 0))
                    .as("the decks hold their cards")
                    .isTrue();
            assertThat(position.party.experience()).isEqualTo(experience);
        });
    }

    @Property(tries = 8, seed = "22", shrinking = ShrinkingMode.OFF)
    void theActiveAbilitiesAreThoseOfThePiecesInPlay(@ForAll("rules") AshardalonRules rules, @ForAll long seed) {
        // Seventy copies make lists of more than one word.
        AshardalonRules withHorns = AshardalonRules.of(rules.toRules().withChanges(Node.parse(HORNS, "horns.yaml")));
        Position copy = ((AshardalonState) Ashardalon.game(withHorns).newState()).position();
        atEachDecision(withHorns, seed, state -> {
            checkActiveAbilities(state.position());
            copy.copyFrom(state.position());
            checkActiveAbilities(copy);
        });
    }

    private static void checkActiveAbilities(Position position) {
        Pieces pieces = position.pieces;
        for (int i = 0; i < position.rules.effects.listeners.length; i++) {
            int trigger = i;
            Listener[] all = position.rules.effects.listeners[trigger];
            checkList(
                    all.length,
                    from -> pieces.active.nextListener(trigger, from),
                    at -> pieces.inPlay(all[at].piece())
                            && !(all[at].needsFaceUp() && pieces.is(all[at].piece(), Pieces.FLIPPED)));
            assertThat(pieces.active.hasListener(trigger)).isEqualTo(pieces.active.nextListener(trigger, 0) >= 0);
        }
        for (int i = 0; i < position.rules.effects.modifiers.length; i++) {
            int stat = i;
            Modifier[] all = position.rules.effects.modifiers[stat];
            checkList(all.length, from -> pieces.active.nextModifier(stat, from), at -> pieces.inPlay(all[at].piece()));
            assertThat(pieces.active.hasModifier(stat)).isEqualTo(pieces.active.nextModifier(stat, 0) >= 0);
        }
        for (int seat = 0; seat < position.seats(); seat++) {
            for (Card.Cost most : Card.Cost.values()) {
                checkUsable(position, seat, most);
            }
        }
    }

    private static void checkUsable(Position position, int seat, Card.Cost most) {
        for (int at = 0; at < position.rules.usable.length; at++) {
            int piece = position.rules.usable[at];
            boolean expected = isOpenTo(position, seat, piece)
                    && !position.pieces.is(piece, Pieces.FLIPPED)
                    && position.pieces.card(piece).use().cost().compareTo(most) <= 0;
            long listed = position.pieces.active.usable(seat, at - at % Long.SIZE, most);
            if (Bits.has(listed, at % Long.SIZE) != expected) {
                throw new AssertionError(position.pieces.card(piece) + " should be usable: " + expected);
            }
        }
    }

    private static boolean isOpenTo(Position position, int seat, int piece) {
        Pieces pieces = position.pieces;
        boolean shared = pieces.holder(piece) == Pieces.NOBODY
                || position.abilities(pieces.card(piece)).users() != null;
        return shared ? pieces.inPlay(piece) : pieces.holds(seat, piece);
    }

    private static void checkList(int size, IntUnaryOperator next, IntPredicate isActive) {
        int expected = -1;
        for (int from = size; from >= 0; from--) {
            expected = from < size && isActive.test(from) ? from : expected;
            if (next.applyAsInt(from) != expected) {
                throw new AssertionError(
                        "from " + from + ", expected " + expected + " but got " + next.applyAsInt(from));
            }
        }
    }

    @Property(tries = 15, shrinking = ShrinkingMode.OFF)
    void linksAndUnexploredEdgesFollowFromTheTilesAndDoors(@ForAll("rules") AshardalonRules rules, @ForAll long seed) {
        atEachDecision(rules, seed, state -> {
            Board board = state.position().board;
            for (int edge = 0; edge < board.count() * Squares.SIDES; edge++) {
                int tile = edge / Squares.SIDES;
                int side = edge % Squares.SIDES;
                int beyond = board.tileAt(board.column(tile) + Squares.dx(side), board.row(tile) + Squares.dy(side));
                boolean linked =
                        isOpen(board, tile, side) && beyond >= 0 && isOpen(board, beyond, Squares.opposite(side));
                if (board.beyond(tile, side) != beyond
                        || board.linked(tile, side) != (linked ? beyond : -1)
                        || Bits.has(board.unexplored(tile), side) != (beyond < 0 && isOpen(board, tile, side))
                        || Bits.has(board.open(), tile) != (board.unexplored(tile) != 0)) {
                    throw new AssertionError("side " + side + " of tile " + tile + " is out of date");
                }
            }
        });
    }

    private static boolean isOpen(Board board, int tile, int side) {
        return (board.floor(tile) & Squares.gateway(side)) == Squares.gateway(side);
    }

    @Property(tries = 15, shrinking = ShrinkingMode.OFF)
    void figuresAreBesideEachOtherWhenTheirBasesTouch(@ForAll("rules") AshardalonRules rules, @ForAll long seed) {
        atEachDecision(rules, seed, state -> {
            Figures figures = state.position().figures;
            // The active hero's neighbours are the ones most often remembered from before the last move.
            int hero = state.position().turn.active();
            for (long rest = figures.living(); rest != 0; rest = Bits.rest(rest)) {
                int other = Bits.first(rest);
                if (Bits.has(figures.beside(figures.living(), hero), other) != (figures.gap(hero, other) == 1)
                        || figures.stands(other) != (Bits.has(figures.onMap(), other) && figures.hp(other) > 0)) {
                    throw new AssertionError("figure " + other + " is out of date");
                }
            }
        });
    }

    @Property(tries = 15, shrinking = ShrinkingMode.OFF)
    void figuresStayOffWallsAndOffEachOther(@ForAll("rules") AshardalonRules rules, @ForAll long seed) {
        atEachDecision(rules, seed, state -> {
            Position position = state.position();
            Set<Square> taken = new HashSet<>();
            for (long rest = position.figures.onMap(); rest != 0; rest = Bits.rest(rest)) {
                int figure = Bits.first(rest);
                int size = position.figures.size(figure);
                boolean onFloor = false;
                for (int cell = 0; cell < size * size; cell++) {
                    Square square = new Square(
                            position.figures.x(figure) + cell % size, position.figures.y(figure) + cell / size);
                    onFloor |= position.board.isFloor(position.board.squareAt(square.x(), square.y()));
                    if (!taken.add(square)) {
                        throw new AssertionError("two figures are on " + square);
                    }
                }
                if (!onFloor
                        || position.figures.hp(figure) < 0
                        || position.figures.hp(figure) > position.maxHp(figure)) {
                    throw new AssertionError(
                            position.events.id(figure) + " is in a wall, or has impossible hit points");
                }
            }
            assertThat(IntStream.range(0, position.board.count())
                            .map(tile -> Integer.bitCount(position.figures.occupied(tile)))
                            .sum())
                    .isEqualTo(taken.size());
        });
    }

    @Property(tries = 15, shrinking = ShrinkingMode.OFF)
    void aMoveReachesTheSquaresThatSingleStepsDo(@ForAll("rules") AshardalonRules rules, @ForAll long seed) {
        List<Integer> walks = new ArrayList<>();
        atEachDecision(rules, seed, state -> {
            Position position = state.position();
            if (position.asker().effect instanceof Walk.Leg leg) {
                walks.add(leg.steps());
                Set<Integer> offered = IntStream.range(0, position.choice.size())
                        .map(position.choice::option)
                        .filter(code -> MoveCode.kind(code) == MoveCode.SQUARE)
                        .mapToObj(MoveCode::argument)
                        .collect(Collectors.toSet());
                assertThat(offered).isEqualTo(stepByStep(position, position.choice.figure(), leg.steps()));
            }
        });
        assertThat(walks).isNotEmpty();
    }

    private static Set<Integer> stepByStep(Position position, int hero, int steps) {
        Board board = position.board;
        Set<Integer> reached = new HashSet<>(Set.of(position.figures.square(hero)));
        for (int step = 0; step < steps; step++) {
            for (int from : List.copyOf(reached)) {
                for (int way = 0; way < 9; way++) {
                    int x = board.x(from) + way % 3 - 1;
                    int y = board.y(from) + way / 3 - 1;
                    int to = board.squareAt(x, y);
                    boolean diagonal = x != board.x(from) && y != board.y(from);
                    boolean squeezes = !board.isFloor(board.squareAt(x, board.y(from)))
                            && !board.isFloor(board.squareAt(board.x(from), y));
                    boolean cutsAcross = diagonal
                            && Squares.tile(to) != Squares.tile(from)
                            && !position.settings.diagonalAcrossTiles();
                    if (board.isFloor(to)
                            && !squeezes
                            && !cutsAcross
                            && !isUnder(position, to, position.figures.monsters() | position.figures.objects())) {
                        reached.add(to);
                    }
                }
            }
        }
        reached.removeIf(square -> isUnder(position, square, position.figures.onMap()));
        return reached;
    }

    private static boolean isUnder(Position position, int square, long figures) {
        for (long rest = figures; rest != 0; rest = Bits.rest(rest)) {
            if (position.figures.gapTo(Bits.first(rest), square) == 0) {
                return true;
            }
        }
        return false;
    }
}
