package io.dungeonsim.ashardalon;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.ashardalon.internal.AshardalonGame;
import io.dungeonsim.ashardalon.internal.AshardalonState;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.state.Deck;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A game under test. A figure is named by its hero's id, its mark on the map, or its card's id (the first such). */
public final class Play {
    private final AshardalonGame game;
    private final AshardalonState state;
    private final List<AshardalonEvent> events = new ArrayList<>();
    private final Map<String, Integer> marks = new HashMap<>();

    Play(AshardalonRules rules) {
        game = (AshardalonGame) Ashardalon.game(rules);
        state = game.newState();
    }

    /** Starts a game from its real set-up. */
    public static Play of(AshardalonRules rules, long seed) {
        Play play = new Play(rules);
        play.state.reset(seed, play.events::add);
        return play;
    }

    /** Drops whatever is under way, and plays from an effect. */
    void begin(Effect effect) {
        position().events.listen(events::add);
        position().start(effect);
    }

    void name(String mark, int figure) {
        marks.putIfAbsent(mark, figure);
    }

    /** Returns a copy of a card that is not in play. */
    int spare(String id) {
        Card card = position().rules.card(id);
        return IntStream.range(card.first(), card.first() + card.copies())
                .filter(piece -> position().pieces.zone(piece) <= Pieces.DISCARDS)
                .findFirst()
                .orElseThrow(() -> new AssertionError("no " + id + " is left; a power needs its hero in the party"));
    }

    /** Plays moves by their text. In {@code choose a}, a mark or a card's id may stand for the figure. */
    public Play play(String... moves) {
        for (String move : moves) {
            List<String> legal = legal();
            boolean named = !legal.contains(move) && move.matches("choose \\S+");
            int index = legal.indexOf(named ? "choose " + id(move.substring("choose ".length())) : move);
            if (index < 0) {
                throw new AssertionError("'" + move + "' is not among " + legal + "\n" + this);
            }
            state.apply(position().choice.option(index), events::add);
        }
        return this;
    }

    /** Spends a move on walking to a square. */
    public Play walk(int x, int y) {
        return play("move", "square " + x + "," + y);
    }

    /** Declines or takes the first answer until a hero is asked for an action, or the game ends. */
    public Play settle() {
        while (!state.isOver() && question() != Question.ACTION) {
            play(legal().contains("skip") ? "skip" : legal().get(0));
        }
        return this;
    }

    /** Ends the Hero Phase, and settles the rest of the turn. */
    public Play endTurn() {
        return play("end").settle();
    }

    public List<String> legal() {
        return IntStream.range(0, position().choice.size())
                .mapToObj(i -> state.move(position().choice.option(i)).toString())
                .toList();
    }

    public Question question() {
        return view().prompt()
                .orElseThrow(() -> new AssertionError("the game is over\n" + this))
                .question();
    }

    public AshardalonView view() {
        return state.view();
    }

    public AshardalonView.Hero hero(String id) {
        return view().heroes().get(number(id));
    }

    public int number(String figure) {
        Integer marked = marks.get(figure);
        long found = marked == null ? position().figures.of(position().rules.card(figure)) : 1L << marked;
        assertThat(found).as("the figure %s", figure).isNotZero();
        return Bits.first(found);
    }

    public FigureId id(String figure) {
        return position().events.id(number(figure));
    }

    /** Returns a figure's hit points. A marked one that has died has 0, until its number is used again next turn. */
    public int hp(String figure) {
        return position().figures.hp(number(figure));
    }

    public Square square(String figure) {
        return position().events.corner(number(figure));
    }

    public TilePosition tile(String figure) {
        return square(figure).tile();
    }

    public boolean adjacent(String one, String other) {
        return position().figures.gap(number(one), number(other)) == 1;
    }

    /** Returns the card ids of the figures on the map other than heroes. */
    public List<String> figures() {
        return view().figures().stream().map(figure -> figure.id().card()).toList();
    }

    /** Returns the squares of a kind of token or marker. */
    public List<Square> tokens(String card) {
        return view().tokens().stream()
                .filter(token -> token.card().id().equals(card))
                .map(AshardalonView.Token::square)
                .toList();
    }

    /** Returns the ids of a hero's powers, items, curses, tokens and controlled cards. A flipped one is in brackets. */
    public List<String> cards(String hero) {
        AshardalonView.Hero held = hero(hero);
        return Stream.of(held.powers(), held.items(), held.curses(), held.tokens(), held.controlled())
                .flatMap(List::stream)
                .map(card -> card.faceUp() ? card.id() : "(" + card.id() + ")")
                .toList();
    }

    /** Returns the true order of a deck, such as {@link Decks#MONSTERS}, top first. */
    public List<String> deck(int deck) {
        Deck pile = position().pieces.deck(deck);
        return IntStream.range(0, pile.size())
                .mapToObj(depth -> position().rules.cards[pile.peek(depth)].id())
                .toList();
    }

    public List<AshardalonEvent> events() {
        return List.copyOf(events);
    }

    public <T extends AshardalonEvent> List<T> events(Class<T> kind) {
        return events.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    public List<AshardalonEvent.Attacked> attacks() {
        return events(AshardalonEvent.Attacked.class);
    }

    public AshardalonGame game() {
        return game;
    }

    public AshardalonState state() {
        return state;
    }

    public Position position() {
        return state.position();
    }

    /** Returns the latest events and the board, for a failure's message. */
    @Override
    public String toString() {
        List<AshardalonEvent> logged = events.stream().filter(game::isLogged).toList();
        return logged.stream()
                        .skip(Math.max(0, logged.size() - 25))
                        .map(game::describe)
                        .collect(Collectors.joining("\n", "", "\n"))
                + game.board(view());
    }
}
