package io.dungeonsim.ashardalon;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.ashardalon.internal.AshardalonState;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Board;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.effects.Walk;
import io.dungeonsim.ashardalon.internal.state.Code;
import io.dungeonsim.ashardalon.internal.state.Deck;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.MoveList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

class InvariantsTest {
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
            Table table = state.table();
            int[] missing = new int[table.box.cards.length];
            int experience = 0;
            for (int piece = 0; piece < table.box.pieces.length; piece++) {
                Card card = table.pieces.card(piece);
                int zone = table.pieces.zone(piece);
                missing[card.index] += zone == Pieces.DECK ? 1 : 0;
                experience += zone == Pieces.EXPERIENCE ? card.xp : 0;
                boolean lost = zone == Pieces.OUT
                        && !card.setAside
                        && card.deck >= 0
                        && card.deck != Deck.CHAMBERS
                        && table.turn.phase != Phase.SHOP;
                boolean stuck = zone == Pieces.DRAWN && table.choice.question == Question.ACTION;
                boolean figureless = card.kind == CardKind.MONSTER
                        && zone == Pieces.PLAY
                        && table.choice.question == Question.ACTION
                        && table.figures.ofPiece(piece) == 0;
                if (lost || stuck || figureless) {
                    throw new AssertionError(card.id + " has gone astray in zone " + zone);
                }
            }
            for (int deck = 0; deck < table.box.deckNames.size(); deck++) {
                for (int depth = 0; depth < table.pieces.deck(deck).size(); depth++) {
                    missing[table.pieces.deck(deck).peek(depth)]--;
                }
            }
            assertThat(Arrays.stream(missing).allMatch(count -> count == 0))
                    .as("the decks hold their cards")
                    .isTrue();
            assertThat(table.party.experience).isEqualTo(experience);
        });
    }

    @Property(tries = 15, shrinking = ShrinkingMode.OFF)
    void figuresStayOffWallsAndOffEachOther(@ForAll("rules") AshardalonRules rules, @ForAll long seed) {
        atEachDecision(rules, seed, state -> {
            Table table = state.table();
            Set<Square> taken = new HashSet<>();
            for (long rest = table.figures.onMap; rest != 0; rest = Bits.rest(rest)) {
                int figure = Bits.first(rest);
                int size = table.figures.size(figure);
                boolean onFloor = false;
                for (int cell = 0; cell < size * size; cell++) {
                    Square square =
                            new Square(table.figures.x(figure) + cell % size, table.figures.y(figure) + cell / size);
                    onFloor |= table.board.isFloor(table.board.squareAt(square.x(), square.y()));
                    if (!taken.add(square)) {
                        throw new AssertionError("two figures are on " + square);
                    }
                }
                if (!onFloor || table.figures.hp(figure) < 0 || table.figures.hp(figure) > table.maxHp(figure)) {
                    throw new AssertionError(table.journal.id(figure) + " is in a wall, or has impossible hit points");
                }
            }
            assertThat(IntStream.range(0, table.board.count())
                            .map(tile -> Integer.bitCount(table.figures.occupied[tile]))
                            .sum())
                    .isEqualTo(taken.size());
        });
    }

    @Property(tries = 15, shrinking = ShrinkingMode.OFF)
    void aMoveReachesTheSquaresThatSingleStepsDo(@ForAll("rules") AshardalonRules rules, @ForAll long seed) {
        List<Integer> walks = new ArrayList<>();
        atEachDecision(rules, seed, state -> {
            Table table = state.table();
            if (table.asker().op instanceof Walk.Leg leg) {
                walks.add(leg.steps());
                Set<Integer> offered = IntStream.range(0, table.choice.size())
                        .map(table.choice::option)
                        .filter(code -> Code.kind(code) == Code.SQUARE)
                        .mapToObj(Code::argument)
                        .collect(Collectors.toSet());
                assertThat(offered).isEqualTo(stepByStep(table, table.choice.figure, leg.steps()));
            }
        });
        assertThat(walks).isNotEmpty();
    }

    private static Set<Integer> stepByStep(Table table, int hero, int steps) {
        Board board = table.board;
        Set<Integer> reached = new HashSet<>(Set.of(table.figures.square(hero)));
        for (int step = 0; step < steps; step++) {
            for (int from : List.copyOf(reached)) {
                for (int way = 0; way < 9; way++) {
                    int x = board.x(from) + way % 3 - 1;
                    int y = board.y(from) + way / 3 - 1;
                    int to = board.squareAt(x, y);
                    boolean diagonal = x != board.x(from) && y != board.y(from);
                    boolean squeezes = !board.isFloor(board.squareAt(x, board.y(from)))
                            && !board.isFloor(board.squareAt(board.x(from), y));
                    boolean cutsAcross =
                            diagonal && Squares.tile(to) != Squares.tile(from) && !table.settings.diagonalAcrossTiles();
                    if (board.isFloor(to)
                            && !squeezes
                            && !cutsAcross
                            && !isUnder(table, to, table.figures.monsters | table.figures.objects)) {
                        reached.add(to);
                    }
                }
            }
        }
        reached.removeIf(square -> isUnder(table, square, table.figures.onMap));
        return reached;
    }

    private static boolean isUnder(Table table, int square, long figures) {
        for (long rest = figures; rest != 0; rest = Bits.rest(rest)) {
            if (table.figures.gapTo(Bits.first(rest), square) == 0) {
                return true;
            }
        }
        return false;
    }
}
