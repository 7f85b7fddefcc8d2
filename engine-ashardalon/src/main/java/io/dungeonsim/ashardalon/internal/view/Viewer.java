package io.dungeonsim.ashardalon.internal.view;

import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Condition;
import io.dungeonsim.ashardalon.Direction;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.adventure.Goals;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Board;
import io.dungeonsim.ashardalon.internal.board.Layout;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.combat.Attack;
import io.dungeonsim.ashardalon.internal.combat.Strike;
import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.state.Choice;
import io.dungeonsim.ashardalon.internal.state.Code;
import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Journal;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.ashardalon.internal.state.Tally;
import io.dungeonsim.ashardalon.internal.state.Tokens;
import io.dungeonsim.ashardalon.internal.turn.Actions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Takes a snapshot of all that the players can see. */
public final class Viewer {
    private final Table table;
    private final Journal names;
    private final Pieces pieces;
    private final Figures figures;
    // The pieces that are neither face down nor out of the game.
    private final int[] showing;

    public Viewer(Table table) {
        this.table = table;
        names = table.journal;
        pieces = table.pieces;
        figures = table.figures;
        int[] found = new int[table.box.pieces.length];
        int count = 0;
        for (int piece = 0; piece < found.length; piece++) {
            found[count] = piece;
            count += pieces.zone(piece) >= Pieces.DISCARDS ? 1 : 0;
        }
        showing = Arrays.copyOf(found, count);
    }

    public AshardalonView view() {
        Frame probe = table.probe(table.turn.active);
        boolean between = table.turn.phase == Phase.SHOP;
        List<AshardalonView.Goal> goals = between
                ? List.of()
                : Goals.all(table).stream()
                        .<AshardalonView.Goal>map(goal ->
                                new Snapshot.GoalSnapshot(goal.text(), goal.done(table, probe), goal.needed(table)))
                        .toList();
        return new Snapshot(
                card(table.box.adventure.card(), true),
                table.party.dungeon,
                table.counted(Tally.TURNS),
                table.turn.phase,
                table.turn.active,
                table.choice.pending ? Optional.of(prompt()) : Optional.empty(),
                table.isOver() && table.won,
                table.isOver() && !table.won ? Optional.of(table.cause) : Optional.empty(),
                goals,
                members(figures.party).mapToObj(this::hero).toList(),
                members(figures.onMap & ~figures.party).mapToObj(this::figure).toList(),
                members(table.board.all()).mapToObj(this::tile).toList(),
                IntStream.range(0, table.tokens.count())
                        .filter(token -> table.tokens.place(token) >= 0)
                        .mapToObj(this::token)
                        .toList(),
                table.party.surges,
                table.party.experience,
                where(piece -> pieces.zone(piece) == Pieces.EXPERIENCE, this::id),
                table.party.kills,
                inPlay(Pieces.NOBODY, card -> card.kind == CardKind.ENVIRONMENT).stream()
                        .findFirst(),
                inPlay(Pieces.NOBODY, card -> card.kind == CardKind.CHAMBER || card.kind == CardKind.BOON),
                where(piece -> pieces.zone(piece) == Pieces.DRAWN),
                IntStream.range(0, table.box.deckNames.size())
                        .mapToObj(this::deck)
                        .toList());
    }

    private static IntStream members(long set) {
        return IntStream.range(0, Long.SIZE - Long.numberOfLeadingZeros(set)).filter(member -> Bits.has(set, member));
    }

    private static AshardalonView.Card card(Card card, boolean faceUp) {
        return new Snapshot.CardSnapshot(card.id, card.name, card.kind, card.text, faceUp, card.price);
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
        return pieces.card(piece).id;
    }

    private List<AshardalonView.Card> inPlay(int seat, Predicate<Card> test) {
        return where(piece -> pieces.holds(seat, piece) && test.test(pieces.card(piece)));
    }

    private AshardalonView.Prompt prompt() {
        Choice choice = table.choice;
        Frame frame = table.asker();
        boolean byCard = frame.piece >= 0 && pieces.card(frame.piece).kind != CardKind.ADVENTURE;
        List<AshardalonView.Odds> odds = new ArrayList<>();
        if (choice.question == Question.TARGET
                && byCard
                && !pieces.card(frame.piece).attacks.isEmpty()) {
            Strike strike = frame.op instanceof Attack attack
                    ? attack.strike()
                    : pieces.card(frame.piece).attacks.get(0);
            for (int i = 0; i < choice.size(); i++) {
                if (Code.kind(choice.option(i)) == Code.FIGURE) {
                    int target = Code.argument(choice.option(i));
                    int need = Stat.armorClass(table, frame, target, frame.self)
                            - strike.bonus(table, frame, frame.self, target);
                    odds.add(new Snapshot.OddsSnapshot(names.id(target), Math.max(1, Math.min(Dice.FACES, need))));
                }
            }
        }
        return new Snapshot.PromptSnapshot(
                choice.question,
                choice.seat,
                Prompts.text(table),
                byCard ? Optional.of(piece(frame.piece)) : Optional.empty(),
                names.optionalId(choice.figure),
                List.copyOf(odds));
    }

    private AshardalonView.Hero hero(int seat) {
        boolean onMap = Bits.has(figures.onMap, seat);
        boolean acting = seat == table.turn.active && table.turn.phase == Phase.HERO;
        Frame probe = table.probe(seat);
        return new Snapshot.HeroSnapshot(
                names.id(seat),
                card(figures.card(seat), true),
                Bits.has(table.party.veterans, seat) ? 2 : 1,
                figures.hp(seat),
                table.maxHp(seat),
                Stat.armorClass(table, probe, seat, -1),
                Stat.speed(table, probe, seat),
                Stat.surgeValue(table, seat),
                status(seat),
                onMap ? Optional.of(names.corner(seat)) : Optional.empty(),
                Arrays.stream(Condition.values())
                        .filter(condition -> Bits.has(table.party.with(condition), seat))
                        .toList(),
                acting ? Actions.left(table) : 0,
                inPlay(seat, Card::isPower),
                inPlay(seat, card -> card.kind == CardKind.TREASURE),
                inPlay(seat, card -> card.kind == CardKind.CURSE),
                IntStream.range(0, table.tokens.count())
                        .filter(token -> table.tokens.place(token) == Tokens.onHero(seat))
                        .mapToObj(token -> card(table.tokens.card(token), true))
                        .toList(),
                IntStream.range(0, pieces.queued())
                        .map(pieces::queue)
                        .filter(piece -> pieces.holds(seat, piece))
                        .mapToObj(this::piece)
                        .toList(),
                table.party.savings[seat] + table.goldInTokens(seat));
    }

    private AshardalonView.HeroStatus status(int seat) {
        if (Bits.has(figures.onMap, seat)) {
            return figures.hp(seat) > 0 ? AshardalonView.HeroStatus.STANDING : AshardalonView.HeroStatus.DOWNED;
        }
        return Bits.has(table.party.escaped, seat) ? AshardalonView.HeroStatus.ESCAPED : AshardalonView.HeroStatus.AWAY;
    }

    private AshardalonView.Figure figure(int figure) {
        int piece = figures.piece(figure);
        return new Snapshot.FigureSnapshot(
                names.id(figure),
                card(figures.card(figure), true),
                names.corner(figure),
                figures.size(figure),
                figures.hp(figure),
                table.maxHp(figure),
                Stat.armorClass(table, table.probe(figure), figure, -1),
                pieces.card(piece).xp,
                names.optionalId(pieces.holder(piece)),
                pieces.is(piece, Pieces.OF_CHAMBER));
    }

    private AshardalonView.Tile tile(int tile) {
        Board board = table.board;
        Layout layout = board.layout(tile);
        Card card = table.box.cards[layout.card()];
        return new Snapshot.TileSnapshot(
                card.id,
                card.name,
                names.position(tile),
                layout.rows(),
                card.triangle,
                card.triangle == AshardalonView.Triangle.NONE
                        ? Optional.empty()
                        : Optional.of(Direction.values()[layout.entry()]),
                sides(side -> board.linked(tile, side) >= 0),
                sides(side -> Bits.has(board.unexplored(tile), side)),
                names.doorState(tile),
                members(board.door(tile))
                        .mapToObj(cell -> names.square(Squares.of(tile, cell)))
                        .toList(),
                Bits.has(board.chamber, tile));
    }

    private static List<Direction> sides(IntPredicate test) {
        List<Direction> sides = new ArrayList<>(List.of(Direction.values()));
        sides.removeIf(side -> !test.test(side.ordinal()));
        return List.copyOf(sides);
    }

    private AshardalonView.Token token(int token) {
        Card card = table.tokens.card(token);
        return new Snapshot.TokenSnapshot(
                card(card, true), names.square(table.tokens.place(token)), card.size, card.portable);
    }

    private AshardalonView.Deck deck(int deck) {
        return new Snapshot.DeckSnapshot(
                table.box.deckNames.get(deck),
                pieces.deck(deck).size(),
                where(piece -> pieces.zone(piece) == Pieces.DISCARDS && pieces.card(piece).deck == deck, this::id));
    }
}
