package io.dungeonsim.displays.screens;

import io.dungeonsim.ashardalon.AshardalonMove;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.AshardalonView.Card;
import io.dungeonsim.ashardalon.AshardalonView.Figure;
import io.dungeonsim.ashardalon.AshardalonView.Hero;
import io.dungeonsim.ashardalon.AshardalonView.Tile;
import io.dungeonsim.ashardalon.Direction;
import io.dungeonsim.ashardalon.FigureId;
import io.dungeonsim.ashardalon.Square;
import io.dungeonsim.ashardalon.TilePosition;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Looks up the heroes, figures, tiles, cards and squares in a view of Ashardalon. */
record ViewLookup(AshardalonView view) {
    static List<Square> block(Square corner, int side) {
        List<Square> squares = new ArrayList<>();
        for (int i = 0; i < side * side; i++) {
            squares.add(new Square(corner.x() + i % side, corner.y() + i / side));
        }
        return squares;
    }

    /** Returns the two squares just beyond the middle of a tile's edge. */
    static List<Square> beyond(TilePosition tile, Direction side) {
        int x = tile.corner().x();
        int y = tile.corner().y();
        int far = TilePosition.SIDE;
        return switch (side) {
            case NORTH -> List.of(new Square(x + 1, y - 1), new Square(x + 2, y - 1));
            case SOUTH -> List.of(new Square(x + 1, y + far), new Square(x + 2, y + far));
            case WEST -> List.of(new Square(x - 1, y + 1), new Square(x - 1, y + 2));
            case EAST -> List.of(new Square(x + far, y + 1), new Square(x + far, y + 2));
        };
    }

    /** Returns the three characters that stand for a figure on the map. */
    static String badge(Figure figure) {
        String name = figure.card().name().toLowerCase(Locale.ROOT) + "  ";
        String number = Integer.toString(figure.id().number());
        return Words.capital(name.substring(0, Math.max(0, 3 - number.length()))) + number;
    }

    static String badge(Hero hero) {
        String letters = (hero.card().name() + "   ").substring(0, 3);
        return hero.hp() > 0 ? letters.toUpperCase(Locale.ROOT) : letters.toLowerCase(Locale.ROOT);
    }

    /** Returns a hero's name without the race and class that may follow it. */
    static String name(Hero hero) {
        return hero.card().name().split(",", 2)[0];
    }

    Hero activeHero() {
        return view.heroes().get(view.activeSeat());
    }

    Optional<Hero> hero(FigureId id) {
        return view.heroes().stream().filter(hero -> hero.id().equals(id)).findFirst();
    }

    Optional<Figure> figure(FigureId id) {
        return view.figures().stream().filter(figure -> figure.id().equals(id)).findFirst();
    }

    Optional<Tile> tile(TilePosition position) {
        return view.tiles().stream()
                .filter(tile -> tile.position().equals(position))
                .findFirst();
    }

    Optional<Card> card(String id) {
        Stream<Card> held = view.heroes().stream()
                .flatMap(hero -> Stream.of(
                                List.of(hero.card()),
                                hero.powers(),
                                hero.items(),
                                hero.curses(),
                                hero.tokens(),
                                hero.controlled())
                        .flatMap(List::stream));
        return Stream.of(
                        held,
                        view.drawn().stream(),
                        view.partyCards().stream(),
                        view.environment().stream(),
                        view.prompt().flatMap(AshardalonView.Prompt::card).stream(),
                        view.figures().stream().map(Figure::card),
                        view.tokens().stream().map(AshardalonView.Token::card))
                .flatMap(cards -> cards)
                .filter(card -> card.id().equals(id))
                .findFirst();
    }

    List<Square> squares(FigureId id) {
        return hero(id).flatMap(Hero::square)
                .map(List::of)
                .or(() -> figure(id).map(figure -> block(figure.square(), figure.size())))
                .orElse(List.of());
    }

    private boolean isWall(Square square) {
        Square corner = square.tile().corner();
        return tile(square.tile())
                .filter(tile -> tile.rows().get(square.y() - corner.y()).charAt(square.x() - corner.x()) == '#')
                .isPresent();
    }

    /** Returns the squares that a move is about; none for a move with no place on the map. */
    List<Square> squares(AshardalonMove move) {
        if (move instanceof AshardalonMove.ChooseSquare choice) {
            return List.of(choice.square());
        } else if (move instanceof AshardalonMove.PickUp choice) {
            return List.of(choice.square());
        } else if (move instanceof AshardalonMove.ChooseFigure choice) {
            return squares(choice.figure());
        } else if (move instanceof AshardalonMove.ChooseTile choice) {
            return block(choice.tile().corner(), TilePosition.SIDE).stream()
                    .filter(square -> !isWall(square))
                    .toList();
        } else if (move instanceof AshardalonMove.ChooseEdge choice) {
            return beyond(choice.tile(), choice.side());
        } else if (move instanceof AshardalonMove.OpenDoor choice) {
            return tile(choice.tile()).map(Tile::doorSquares).orElse(List.of());
        } else if (move instanceof AshardalonMove.UnlockDoor choice) {
            return tile(choice.tile()).map(Tile::doorSquares).orElse(List.of());
        }
        return List.of();
    }
}
