package io.dungeonsim.ashardalon;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Board;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.goals.Goals;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Objective;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.input.Node;
import io.dungeonsim.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Plays a real game with heroes who cannot lose a fight, so that a test sees the rules of an adventure and not its odds.
 * They have two powers from a rules file: one destroys every enemy on the map, and one goes to any square.
 */
final class InvincibleParty {
    private static final int MOST_MOVES = 20_000;
    private static final String POWERS = """
            heroes:
              quinn: {hp: 999, powers: [smite, blink]}
              vistra: {hp: 999, powers: [smite-too, blink-too]}
            powers:
              healing-hymn: {copies: 0}
              dwarven-resilience: {copies: 0}
              smite: {hero: quinn, type: at-will, use: attack, action: {damage: {who: each enemy, amount: 99}}}
              smite-too: {hero: vistra, type: at-will, use: attack, action: {damage: {who: each enemy, amount: 99}}}
              blink: {hero: quinn, type: at-will, use: move, action: {put: {to: tile}}}
              blink-too: {hero: vistra, type: at-will, use: move, action: {put: {to: tile}}}
            party: {heroes: [quinn, vistra], starting-items: 0}
            """;
    private static final AshardalonRules RULES = withoutEncounters();

    final Play play;
    final List<String> moves = new ArrayList<>();
    private final Position position;
    private boolean fight = true;
    private boolean react;

    private InvincibleParty(AshardalonRules rules, long seed) {
        play = Play.of(rules, seed);
        position = play.position();
    }

    private static AshardalonRules withoutEncounters() {
        Rules rules = AshardalonRules.defaults().toRules().withChanges(Node.parse(POWERS, "champions.yaml"));
        return AshardalonRules.of(rules.withSettings(rules.ids("encounters").stream()
                .filter(id -> !rules.flag("encounters." + id + ".set-aside"))
                .map(id -> "encounters." + id + ".copies=0")
                .toList()));
    }

    static AshardalonRules rules(int adventure) {
        return RULES.withAdventure(adventure);
    }

    static InvincibleParty in(AshardalonRules rules) {
        return new InvincibleParty(rules, 1);
    }

    /** Has the party take up every reaction and boon. */
    InvincibleParty reacting() {
        react = true;
        return this;
    }

    /** Plays on, fighting and pursuing the goal, to the end. */
    Play toTheEnd() {
        return until(unused -> false);
    }

    /** Plays on until something holds as a hero is asked for an action, or the game ends. */
    Play until(Predicate<Play> done) {
        while (!position.isOver()) {
            assertThat(moves.size()).as("moves played in %s", play).isLessThan(MOST_MOVES);
            if (position.choice.question() == Question.ACTION && done.test(play)) {
                break;
            }
            moves.add(choose(play.legal()));
            play.play(moves.get(moves.size() - 1));
        }
        return play;
    }

    /** Explores without fighting until a chamber has been filled. */
    Play untilTheChamber() {
        fight = false;
        until(unused -> position.party.chamberFilled());
        fight = true;
        return play;
    }

    /** Has the heroes do nothing until the game ends or something holds. */
    Play idleUntil(Predicate<Play> done) {
        for (int turns = 0; !position.isOver() && !done.test(play); turns++) {
            assertThat(turns).as("turns idled in %s", play).isLessThan(300);
            play.endTurn();
        }
        return play;
    }

    /** Loses the dungeon, by downing the party with no surge left. */
    Play fall() {
        int dungeon = position.party.dungeon();
        position.party.setSurges(0);
        position.figures.setHp(0, 0);
        position.figures.setHp(1, 0);
        return idleUntil(unused -> position.party.dungeon() > dungeon);
    }

    private String choose(List<String> legal) {
        if (position.choice.question() == Question.ACTION) {
            return act(legal);
        }
        Frame frame = position.asker();
        if (frame.piece >= 0 && position.pieces.card(frame.piece).id().startsWith("blink")) {
            List<String> ways = wanted().stream()
                    .map(position.events::square)
                    .flatMap(square -> Stream.of("tile " + square.tile(), "square " + square))
                    .toList();
            return ways.stream().filter(legal::contains).findFirst().orElse(legal.get(0));
        }
        boolean eager = position.choice.question() == Question.BUY
                || (react && position.choice.question() == Question.REACTION);
        return !eager && legal.contains("skip") ? "skip" : legal.get(0);
    }

    private String act(List<String> legal) {
        List<Integer> wanted = wanted();
        boolean there = wanted.isEmpty() || wanted.contains(position.figures.square(position.turn.active()));
        return Stream.of(
                        "escape",
                        "pick-up",
                        "open",
                        "unlock",
                        fight ? "use smite" : "none",
                        there ? "end" : "use blink",
                        "end")
                .flatMap(start -> legal.stream().filter(move -> move.startsWith(start)))
                .findFirst()
                .orElseThrow();
    }

    /** Returns the squares that serve the goal, those of the newest tiles first. */
    private List<Integer> wanted() {
        Objective objective = Goals.objective(position).orElseThrow();
        List<Integer> squares = new ArrayList<>();
        Board board = position.board;
        for (int square = board.count() * Squares.CELLS - 1; square >= 0; square--) {
            int tile = Squares.tile(square);
            int cells = objective.explore() ? board.frontier(tile) : 0;
            if (objective.explore() || Bits.has(objective.reach(), tile)) {
                cells |= Squares.around(board.door(tile));
            }
            if (Bits.has(objective.reach(), tile) && Bits.has(objective.leavers(), position.turn.active())) {
                cells |= board.layout(tile).exit();
            }
            for (int token = 0; objective.fetch() && token < position.tokens.count(); token++) {
                boolean here = position.tokens.isPortable(token) && Squares.tile(position.tokens.place(token)) == tile;
                cells |= here ? Squares.around(position.tokens.cells(token)) : 0;
            }
            if ((cells & position.figures.fits(tile, 1, position.turn.active()) & Squares.mask(square)) != 0) {
                squares.add(square);
            }
        }
        return squares;
    }

    static List<String> tiles(Play play) {
        return play.events(AshardalonEvent.TileLaid.class).stream()
                .map(AshardalonEvent.TileLaid::tile)
                .toList();
    }

    static List<String> defeated(Play play) {
        return play.events(AshardalonEvent.FigureDefeated.class).stream()
                .map(event -> event.figure().card())
                .toList();
    }

    static List<String> drawn(Play play, CardKind kind) {
        return play.events(AshardalonEvent.CardDrawn.class).stream()
                .filter(event -> event.kind() == kind)
                .map(AshardalonEvent.CardDrawn::card)
                .toList();
    }

    static List<String> chamberMonsters(Play play) {
        return play.view().figures().stream()
                .filter(AshardalonView.Figure::ofChamber)
                .map(figure -> figure.id().card())
                .toList();
    }

    static int escapes(Play play) {
        return play.events(AshardalonEvent.HeroEscaped.class).size();
    }

    static void assertWon(Play play) {
        assertThat(play.view().won()).as("won, in %s", play).isTrue();
    }
}
