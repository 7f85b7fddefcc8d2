package io.dungeonsim.ashardalon.internal.view;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Condition;
import io.dungeonsim.ashardalon.Direction;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.Pile;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Board;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.board.TileLayout;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.goals.Goals;
import io.dungeonsim.ashardalon.internal.state.Choice;
import io.dungeonsim.ashardalon.internal.state.EventEmitter;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.GameMetric;
import io.dungeonsim.ashardalon.internal.state.Goal;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.state.Tokens;
import io.dungeonsim.ashardalon.internal.turn.Actions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Takes a snapshot of all that the players can see. */
public final class ViewBuilder {
    private final Position position;
    private final EventEmitter names;
    private final Pieces pieces;
    private final Figures figures;
    // The pieces that are neither face down nor out of the game.
    private final int[] showing;

    public ViewBuilder(Position position) {
        this.position = position;
        names = position.events;
        pieces = position.pieces;
        figures = position.figures;
        int[] found = new int[position.rules.pieces.length];
        int count = 0;
        for (int piece = 0; piece < found.length; piece++) {
            found[count] = piece;
            count += pieces.zone(piece) >= Pieces.DISCARDS ? 1 : 0;
        }
        showing = Arrays.copyOf(found, count);
    }

    public AshardalonView view() {
        return new Snapshot(
                card(position.rules.adventure.card(), true),
                position.party.dungeon(),
                position.counted(GameMetric.TURNS),
                position.turn.phase(),
                position.turn.active(),
                position.choice.isPending() ? Optional.of(prompt()) : Optional.empty(),
                position.isOver() && position.won(),
                position.isOver() && !position.won() ? Optional.of(position.cause()) : Optional.empty(),
                goals(position),
                members(figures.party()).mapToObj(this::hero).collect(toUnmodifiableList()),
                members(figures.onMap() & ~figures.party())
                        .mapToObj(this::figure)
                        .collect(toUnmodifiableList()),
                members(position.board.all())
                        .mapToObj(tile -> tile(position, tile))
                        .collect(toUnmodifiableList()),
                IntStream.range(0, position.tokens.count())
                        .filter(token -> position.tokens.place(token) >= 0)
                        .mapToObj(this::token)
                        .collect(toUnmodifiableList()),
                position.party.surges(),
                position.party.experience(),
                where(piece -> pieces.zone(piece) == Pieces.EXPERIENCE, this::id),
                position.party.kills(),
                pile(Pile.ENVIRONMENT, Pieces.NOBODY).stream().findFirst(),
                pile(Pile.PARTY, Pieces.NOBODY),
                pile(Pile.DRAWN, Pieces.NOBODY),
                IntStream.range(0, position.rules.deckNames.size())
                        .mapToObj(this::deck)
                        .collect(toUnmodifiableList()));
    }

    private static IntStream members(long set) {
        return IntStream.range(0, Long.SIZE - Long.numberOfLeadingZeros(set)).filter(member -> Bits.has(set, member));
    }

    private static AshardalonView.Card card(Card card, boolean faceUp) {
        return new Snapshot.CardSnapshot(card.id(), card.name(), card.kind(), card.text(), faceUp, card.price());
    }

    private AshardalonView.Card piece(int piece) {
        return card(pieces.card(piece), !pieces.is(piece, Pieces.FLIPPED));
    }

    private List<AshardalonView.Card> where(IntPredicate test) {
        return where(test, this::piece);
    }

    private <T> List<T> where(IntPredicate test, IntFunction<T> shown) {
        List<T> found = new ArrayList<>();
        for (int piece : showing) {
            if (test.test(piece)) {
                found.add(shown.apply(piece));
            }
        }
        return List.copyOf(found);
    }

    private String id(int piece) {
        return pieces.card(piece).id();
    }

    List<AshardalonView.Card> pile(Pile pile, int seat) {
        if (pile == Pile.CONTROLLED) {
            return IntStream.range(0, pieces.queued())
                    .map(pieces::queue)
                    .filter(piece -> pieces.holds(seat, piece))
                    .mapToObj(this::piece)
                    .collect(toUnmodifiableList());
        }
        int number = Piles.number(pile, seat);
        return where(piece -> Piles.of(pieces, piece) == number);
    }

    static List<AshardalonView.Goal> goals(Position position) {
        if (position.turn.phase() == Phase.SHOP) {
            return List.of();
        }
        Frame probe = position.probe(position.turn.active());
        List<AshardalonView.Goal> goals = new ArrayList<>();
        for (Goal goal : Goals.all(position)) {
            goals.add(new Snapshot.GoalSnapshot(goal.text(), goal.done(position, probe), goal.needed(position)));
        }
        return List.copyOf(goals);
    }

    static int actionsLeft(Position position, int seat) {
        return seat == position.turn.active() && position.turn.phase() == Phase.HERO ? Actions.left(position) : 0;
    }

    private AshardalonView.Prompt prompt() {
        Choice choice = position.choice;
        Frame frame = position.asker();
        boolean byCard = frame.piece >= 0 && pieces.card(frame.piece).kind() != CardKind.ADVENTURE;
        List<AshardalonView.Attack> attacks = AttackOdds.onOffer(position);
        return new Snapshot.PromptSnapshot(
                choice.question(),
                choice.seat(),
                PromptText.text(position),
                byCard ? Optional.of(piece(frame.piece)) : Optional.empty(),
                names.optionalId(choice.figure()),
                choice.question() == Question.TARGET && !attacks.isEmpty()
                        ? attacks.get(0).odds()
                        : List.of(),
                IntStream.range(0, choice.size())
                        .map(choice::option)
                        .filter(code -> MoveCode.kind(code) == MoveCode.CARD)
                        .mapToObj(code -> card(
                                position.rules.cards[MoveCode.argument(code)], choice.question() != Question.RESTORE))
                        .collect(toUnmodifiableList()),
                attacks);
    }

    private AshardalonView.Hero hero(int seat) {
        boolean onMap = Bits.has(figures.onMap(), seat);

        Frame probe = position.probe(seat);
        return new Snapshot.HeroSnapshot(
                names.id(seat),
                card(figures.card(seat), true),
                Bits.has(position.party.veterans(), seat) ? 2 : 1,
                figures.hp(seat),
                position.maxHp(seat),
                Stat.armorClass(position, probe, seat, -1),
                Stat.speed(position, probe, seat),
                Stat.surgeValue(position, seat),
                status(seat),
                onMap ? Optional.of(names.corner(seat)) : Optional.empty(),
                Arrays.stream(Condition.values())
                        .filter(condition -> Bits.has(position.party.with(condition), seat))
                        .collect(toUnmodifiableList()),
                actionsLeft(position, seat),
                pile(Pile.POWERS, seat),
                pile(Pile.ITEMS, seat),
                pile(Pile.CURSES, seat),
                IntStream.range(0, position.tokens.count())
                        .filter(token -> position.tokens.place(token) == Tokens.onHero(seat))
                        .mapToObj(token -> card(position.tokens.card(token), true))
                        .collect(toUnmodifiableList()),
                pile(Pile.CONTROLLED, seat),
                position.party.savings(seat) + position.goldInTokens(seat));
    }

    private AshardalonView.HeroStatus status(int seat) {
        if (Bits.has(figures.onMap(), seat)) {
            return figures.hp(seat) > 0 ? AshardalonView.HeroStatus.STANDING : AshardalonView.HeroStatus.DOWNED;
        }
        return Bits.has(position.party.escaped(), seat)
                ? AshardalonView.HeroStatus.ESCAPED
                : AshardalonView.HeroStatus.AWAY;
    }

    private AshardalonView.Figure figure(int figure) {
        int piece = figures.piece(figure);
        return new Snapshot.FigureSnapshot(
                names.id(figure),
                card(figures.card(figure), true),
                names.corner(figure),
                figures.size(figure),
                figures.hp(figure),
                position.maxHp(figure),
                Stat.armorClass(position, position.probe(figure), figure, -1),
                pieces.card(piece).stats().xp(),
                names.optionalId(pieces.holder(piece)),
                pieces.is(piece, Pieces.OF_CHAMBER));
    }

    static AshardalonView.Tile tile(Position position, int tile) {
        EventEmitter names = position.events;
        Board board = position.board;
        TileLayout layout = board.layout(tile);
        Card card = position.rules.cards[layout.card()];
        TileSquares squares = new TileSquares(names.tilePosition(tile), layout.rows());
        return new Snapshot.TileSnapshot(
                card.id(),
                card.name(),
                names.tilePosition(tile),
                layout.rows(),
                card.tile().triangle(),
                card.isStartTile() ? Optional.empty() : Optional.of(Direction.values()[layout.entry()]),
                sides(side -> board.linked(tile, side) >= 0),
                sides(side -> Bits.has(board.unexplored(tile), side)),
                names.doorState(tile),
                members(board.door(tile))
                        .mapToObj(cell -> names.square(Squares.of(tile, cell)))
                        .collect(toUnmodifiableList()),
                Bits.has(board.chamber(), tile),
                squares,
                squares.walls());
    }

    private static List<Direction> sides(IntPredicate test) {
        List<Direction> sides = new ArrayList<>(List.of(Direction.values()));
        sides.removeIf(side -> !test.test(side.ordinal()));
        return List.copyOf(sides);
    }

    private AshardalonView.Token token(int token) {
        Card card = position.tokens.card(token);
        return new Snapshot.TokenSnapshot(
                card(card, true),
                names.square(position.tokens.place(token)),
                card.size(),
                card.token().portable());
    }

    AshardalonView.Deck deck(int deck) {
        return new Snapshot.DeckSnapshot(
                position.rules.deckNames.get(deck),
                pieces.deck(deck).size(),
                where(
                        piece -> pieces.zone(piece) == Pieces.DISCARDS
                                && pieces.card(piece).deck() == deck,
                        this::id));
    }
}
