package io.dungeonsim.ashardalon;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.ashardalon.internal.adventure.Setup;
import io.dungeonsim.ashardalon.internal.board.Board;
import io.dungeonsim.ashardalon.internal.board.TileLayout;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.cards.Revision;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.turn.TurnLoop;
import io.dungeonsim.input.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Sets up a small position for a test, and starts the first hero's turn in it.
 *
 * <p>The map is whole 4x4 tiles, with spaces where there is none; its top left square is 0,0. Besides {@code # . S D =
 * L} it has the heroes {@code Q V K T H}, who form the party in that order unless {@link #party} says otherwise, and the
 * lower-case letters given to {@link #figure}. An open edge with no tile beyond it is unexplored. Triangles are white
 * and point south.
 *
 * <p>So that nothing else interferes, heroes hold only the cards given, kills earn no treasure (set {@code
 * treasure.per-turn}), and beneath any stacked encounters there are only blank ones, called {@code calm}.
 */
public final class Scenario {
    private static final String MARKS = "QVKTH";
    private static final List<String> HEROES = List.of("quinn", "vistra", "keyleth", "tarak", "heskan");

    private final List<String> rows;
    private final List<Consumer<Play>> steps = new ArrayList<>();
    private AshardalonRules rules;
    private long seed = 1;

    private Scenario(String map, int revision) {
        rules = AshardalonRules.of(Ashardalon.type().schema().defaults(revision))
                .with("treasure.per-turn", 0)
                .with("encounters.calm", Map.of("type", "event", "copies", 30));
        rows = map.lines().toList();
        party(HEROES.stream()
                .filter(hero -> map.indexOf(MARKS.charAt(HEROES.indexOf(hero))) >= 0)
                .toArray(String[]::new));
    }

    public static Scenario on(String map) {
        return on(map, Revision.LATEST);
    }

    public static Scenario on(String map, int revision) {
        return new Scenario(map, revision);
    }

    /** Sets the turn order. */
    public Scenario party(String... heroes) {
        rules = rules.withHeroes(heroes);
        return this;
    }

    public Scenario rule(String key, Object value) {
        rules = rules.with(key, value);
        return this;
    }

    /** Lays a rules file over the rules. */
    public Scenario rules(String yaml) {
        rules = AshardalonRules.of(rules.toRules().withChanges(Node.parse(yaml, "test.yaml")));
        return this;
    }

    public Scenario official() {
        rules = AshardalonRules.of(rules.toRules().withPreset("official"));
        return this;
    }

    public Scenario seed(long newSeed) {
        seed = newSeed;
        return this;
    }

    /** Scripts the die; later rolls come from the seed. */
    public Scenario dice(int... faces) {
        rules = rules.withScriptedDice(faces);
        return this;
    }

    /** Stacks encounters, monsters, treasures, tiles or tokens, each on its own deck, first on top. */
    public Scenario stack(String... cards) {
        rules = rules.withStackedCards(cards);
        return this;
    }

    /** Puts a tile at the bottom of the stack, where sentries and encounters draw. The last one given is drawn first. */
    public Scenario bottomTile(String tile) {
        return then(play -> play.position().pieces.insert(play.spare(tile), Board.MAX_TILES, 1));
    }

    /** Sets a figure on each square marked with a letter, all from one card, which the first hero controls. */
    public Scenario figure(char mark, String card) {
        return figure(mark, card, rules.heroes().get(0));
    }

    /** The mark of a large figure is a square under its base, which lies as far on that tile as it can. */
    public Scenario figure(char mark, String card, String controller) {
        return then(play -> {
            Position position = play.position();
            int piece = play.spare(card);
            if (position.pieces.card(piece).kind() == CardKind.MONSTER) {
                position.pieces.enqueue(piece, play.number(controller));
            } else {
                position.pieces.play(piece, Pieces.NOBODY);
            }
            for (int square : squares(position, mark)) {
                int figure = position.figures.add(piece);
                position.figures.put(figure, square);
                play.name(String.valueOf(mark), figure);
            }
        });
    }

    /** Gives a hero powers, items or curses, face up. */
    public Scenario give(String hero, String... cards) {
        return then(play ->
                Stream.of(cards).forEach(card -> play.position().pieces.play(play.spare(card), play.number(hero))));
    }

    /** Gives a hero powers or items, face down. */
    public Scenario giveFlipped(String hero, String... cards) {
        return then(play -> Stream.of(cards).mapToInt(play::spare).forEach(piece -> {
            play.position().pieces.play(piece, play.number(hero));
            play.position().pieces.set(piece, Pieces.FLIPPED, true);
        }));
    }

    /** Puts an environment or a boon in play. */
    public Scenario inPlay(String card) {
        return then(play -> play.position().pieces.play(play.spare(card), Pieces.NOBODY));
    }

    /** Sets a token, or a trap or hazard with its marker, on a square. It is the first hero's. */
    public Scenario token(String card, int x, int y) {
        return then(play -> {
            Position position = play.position();
            Card token = position.rules.card(card);
            if (token.marksTile() && !position.pieces.inPlay(token.first())) {
                position.pieces.enqueue(token.first(), 0);
            }
            position.addToken(token.first(), position.board.squareAt(x, y), 0);
        });
    }

    /** Sets the hit points of a hero, or of the figure with a mark that was placed earlier. */
    public Scenario hp(String figure, int hp) {
        return then(play -> play.position().figures.setHp(play.number(figure), hp));
    }

    public Scenario condition(String hero, Condition condition) {
        return then(play -> play.position().party.setCondition(play.number(hero), condition, true));
    }

    /** Makes a hero level 2, at full hit points. */
    public Scenario veteran(String hero) {
        return then(play -> {
            int seat = play.number(hero);
            play.position().party.levelUp(seat);
            play.position().figures.setHp(seat, play.position().maxHp(seat));
        });
    }

    /** Puts monster cards in the experience pile. */
    public Scenario experience(String... monsters) {
        return then(play -> Stream.of(monsters).mapToInt(play::spare).forEach(piece -> {
            play.position().pieces.move(piece, Pieces.EXPERIENCE);
            play.position()
                    .party
                    .addExperience(play.position().pieces.card(piece).stats().xp());
        }));
    }

    /** Makes any other change to the position. */
    public Scenario then(Consumer<Play> step) {
        steps.add(step);
        return this;
    }

    /** Plays up to the first decision. Each door symbol has a closed door. */
    public Play start() {
        Play play = new Play(rules);
        Position position = play.position();
        position.clear(seed);
        Setup.prepare(position);
        position.board.clear();
        layTiles(position);
        for (int piece = 0; piece < position.rules.pieces.length; piece++) {
            Card card = position.pieces.card(piece);
            if (card.isPower() || (card.isEncounter() && !card.id().equals("calm"))) {
                position.pieces.move(piece, Pieces.OUT);
            }
        }
        for (int seat = 0; seat < position.seats(); seat++) {
            char mark = MARKS.charAt(HEROES.indexOf(position.figures.card(seat).id()));
            position.figures.put(seat, squares(position, mark)[0]);
        }
        steps.forEach(step -> step.accept(play));
        position.pieces.stack(position.rules.opening.stacked());
        play.begin(TurnLoop.INSTANCE);
        return play;
    }

    private void layTiles(Position position) {
        int width = rows.stream().mapToInt(String::length).max().orElseThrow();
        for (int y = 0; y < rows.size(); y += 4) {
            for (int x = 0; x < width; x += 4) {
                int left = x;
                if (rows.get(y).length() > x && rows.get(y).charAt(x) != ' ') {
                    List<String> drawn = rows.subList(y, y + 4).stream()
                            .map(row -> row.substring(left, left + 4).replaceAll("[^#SD=L]", "."))
                            .toList();
                    TileLayout layout = TileLayout.of(position.rules.card("w03").index(), drawn, 0);
                    int tile = position.board.lay(layout, x / 4, y / 4);
                    if (layout.door() != 0) {
                        position.board.closeDoor(tile, layout.door());
                    }
                }
            }
        }
        position.board.markStart(1);
    }

    private int[] squares(Position position, char mark) {
        int[] squares = IntStream.range(0, rows.size())
                .flatMap(y -> IntStream.range(0, rows.get(y).length())
                        .filter(x -> rows.get(y).charAt(x) == mark)
                        .map(x -> position.board.squareAt(x, y)))
                .toArray();
        assertThat(squares).as("the squares marked %s", mark).isNotEmpty();
        return squares;
    }
}
