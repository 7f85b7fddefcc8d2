package io.dungeonsim.ashardalon;

import io.dungeonsim.ashardalon.internal.view.TileSquares;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** All that the players can see at one moment. It is immutable, and equal to any view that shows the same. */
public interface AshardalonView {
    /** Returns the adventure being played. */
    Card adventure();

    /** Returns the number of this dungeon, from 1; above 1 only in a campaign. */
    int dungeon();

    /** Returns the number of hero turns begun. */
    int turn();

    /** Returns the phase. */
    Phase phase();

    /** Returns the seat of the hero whose turn it is. */
    int activeSeat();

    /** Returns the pending decision; empty once the game is over. */
    Optional<Prompt> prompt();

    /** Returns whether the party has won. */
    boolean won();

    /** Returns why the party lost, if it has. */
    Optional<String> lossCause();

    /** Returns all that must be done to win this dungeon, as far as it is known. */
    List<Goal> goals();

    /** Returns the heroes in turn order; the index is the seat. */
    List<Hero> heroes();

    /** Returns the monsters, villains, villagers and objects on the map. */
    List<Figure> figures();

    /** Returns the tiles in the order laid; the double start tile is two. */
    List<Tile> tiles();

    /** Returns the tokens and the trap and hazard markers on the map. */
    List<Token> tokens();

    /** Returns the healing surges left. */
    int surges();

    /** Returns the points in the experience pile. */
    int experience();

    /** Returns the ids of the cards in the experience pile. */
    List<String> experiencePile();

    /** Returns the monsters defeated in this dungeon. */
    int kills();

    /** Returns the environment in play. */
    Optional<Card> environment();

    /** Returns the chamber cards and boons in play. */
    List<Card> partyCards();

    /** Returns the cards now being resolved, given out or offered in the shop. */
    List<Card> drawn();

    /** Returns the decks and stacks. */
    List<Deck> decks();

    /** A card, in the words of this project. */
    interface Card {
        /** Returns its id in the rules. */
        String id();

        /** Returns its name. */
        String name();

        /** Returns its kind. */
        CardKind kind();

        /** Returns what it does. */
        String text();

        /** Returns false once it is used and flipped. */
        boolean faceUp();

        /** Returns its price in the shop, or 0. */
        int price();
    }

    /** A pending decision. The legal moves are its answers. */
    interface Prompt {
        /** Returns what is asked. */
        Question question();

        /** Returns the seat of the hero whose player decides. */
        int seat();

        /** Returns the question in words. */
        String text();

        /** Returns the card that raised it. */
        Optional<Card> card();

        /** Returns the figure that is moved, placed or otherwise concerned. */
        Optional<FigureId> figure();

        /** Returns the odds against each figure on offer, where a hero picks the target of an attack. */
        List<Odds> odds();

        /** Returns the cards to choose from, such as the powers on offer at level 2. */
        default List<Card> offered() {
            return List.of();
        }

        /** Returns the attack of each card that can be used now, or the attack whose target is being picked. */
        default List<Attack> attacks() {
            return List.of();
        }
    }

    /** An attack that a hero can make now. Its numbers include the bonuses that hold against any target. */
    interface Attack {
        /** Returns the id of its card. */
        String card();

        /** Returns what is added to the die. */
        int bonus();

        /** Returns the damage of a hit, without that of a critical hit. */
        int damage();

        /** Returns the damage of a miss. */
        int missDamage();

        /** Returns how often it is rolled against each target. */
        int rolls();

        /** Returns the odds against each figure in reach; none if the card does something else first, such as a walk. */
        List<Odds> odds();
    }

    /** What an attack on one figure needs. */
    interface Odds {
        /** Returns the figure. */
        FigureId target();

        /** Returns the lowest face of the die that hits, from 1 to 20. */
        int need();

        /** Returns all that is added to the die against this figure. */
        default int bonus() {
            return 0;
        }

        /** Returns the damage of a hit on this figure, without that of a critical hit. */
        default int damage() {
            return 0;
        }
    }

    /** One thing that must be done. */
    interface Goal {
        /** Returns the goal in words. */
        String text();

        /** Returns how much is done. */
        int done();

        /** Returns how much is needed. */
        int needed();
    }

    /** A hero and all that its player holds. */
    interface Hero {
        /** Returns the figure. */
        FigureId id();

        /** Returns the hero card, whose text is the special ability. */
        Card card();

        /** Returns 1 or 2. */
        int level();

        /** Returns hit points. */
        int hp();

        /** Returns the most hit points. */
        int maxHp();

        /** Returns armor class, with all bonuses. */
        int armorClass();

        /** Returns speed, with all bonuses. */
        int speed();

        /** Returns the hit points that a surge gives. */
        int surgeValue();

        /** Returns whether the hero is up, down or off the map. */
        HeroStatus status();

        /** Returns the square, if on the map. */
        Optional<Square> square();

        /** Returns conditions. */
        List<Condition> conditions();

        /** Returns the actions left in this Hero Phase; 0 for all but the active hero. */
        int actionsLeft();

        /** Returns powers. */
        List<Card> powers();

        /** Returns items. */
        List<Card> items();

        /** Returns curses. */
        List<Card> curses();

        /** Returns tokens that the hero bears or carries, one entry for each. */
        List<Card> tokens();

        /** Returns the monster, trap and hazard cards controlled, in the order they act. */
        List<Card> controlled();

        /** Returns gold, with that in treasure tokens. */
        int gold();
    }

    /** A figure other than a hero. */
    interface Figure {
        /** Returns the figure. */
        FigureId id();

        /** Returns its card, whose kind tells what it is and whose text gives its tactics. */
        Card card();

        /** Returns the north-west square of its base. */
        Square square();

        /** Returns the side of its base in squares; a large base may cover walls. */
        int size();

        /** Returns hit points. */
        int hp();

        /** Returns the most hit points. */
        int maxHp();

        /** Returns armor class. */
        int armorClass();

        /** Returns the points that its card is worth. */
        int experience();

        /** Returns the hero whose player holds its card. */
        Optional<FigureId> controller();

        /** Returns whether it is one of the chamber's monsters. */
        boolean ofChamber();
    }

    /** A tile as it lies. */
    interface Tile {
        /** Returns its id in the rules. */
        String id();

        /** Returns its name. */
        String name();

        /** Returns its place. */
        TilePosition position();

        /** Returns four rows of four squares, north first: {@code #} wall, {@code .} floor, {@code S} scorch mark, {@code D} door symbol, {@code =} stairs, {@code L} ladder, {@code K} desk. */
        List<String> rows();

        /** Returns what is on each of its sixteen squares, row by row from the north-west. */
        default Map<Square, Terrain> squares() {
            return new TileSquares(position(), rows());
        }

        /** Returns the sides that are all wall. */
        default List<Direction> walls() {
            return new TileSquares(position(), rows()).walls();
        }

        /** Returns the colour of its triangle. */
        Triangle triangle();

        /** Returns the side that its triangle is on. */
        Optional<Direction> entry();

        /** Returns the sides that lead to another tile. */
        List<Direction> connected();

        /** Returns the sides at which a tile can be laid. */
        List<Direction> unexplored();

        /** Returns the state of its door. */
        DoorState door();

        /** Returns the squares that a closed or locked door covers. */
        List<Square> doorSquares();

        /** Returns whether it is part of the latest chamber. */
        boolean ofChamber();
    }

    /** A token or marker on the map. */
    interface Token {
        /** Returns the token's own card, or the trap or hazard that it marks. */
        Card card();

        /** Returns its square; a trap or hazard affects the whole tile. */
        Square square();

        /** Returns its side in squares, reaching east and south. */
        int size();

        /** Returns whether a hero can pick it up. */
        boolean portable();
    }

    /** A face-down deck or stack. */
    interface Deck {
        /** Returns {@code monsters}, {@code encounters}, {@code treasures}, {@code tiles}, {@code chambers}, {@code treasure-tokens}, {@code doors} or a family of chamber tiles. */
        String name();

        /** Returns the number of cards face down. */
        int size();

        /** Returns the ids in its discard pile. */
        List<String> discards();
    }

    /** Where a hero is. */
    enum HeroStatus {
        /** On the map and able to act. */
        STANDING,
        /** On the map with no hit points. */
        DOWNED,
        /** Off the map for now. */
        AWAY,
        /** Out of the dungeon. */
        ESCAPED
    }

    /** The colour of a tile's triangle. */
    enum Triangle {
        /** A start tile has none. */
        NONE,
        /** White. */
        WHITE,
        /** Black. */
        BLACK,
        /** Red, on a chamber entrance; it counts as black. */
        RED
    }

    /** The state of a tile's door. */
    enum DoorState {
        /** There is no door token, or none any more. */
        OPEN,
        /** The token is face down. */
        CLOSED,
        /** The door was tried and is locked. */
        LOCKED
    }
}
