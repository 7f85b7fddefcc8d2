package io.dungeonsim.ashardalon.internal;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.ashardalon.AshardalonMove;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.AshardalonView.Card;
import io.dungeonsim.ashardalon.AshardalonView.Figure;
import io.dungeonsim.ashardalon.AshardalonView.Hero;
import io.dungeonsim.ashardalon.AshardalonView.Prompt;
import io.dungeonsim.ashardalon.AshardalonView.Tile;
import io.dungeonsim.ashardalon.Condition;
import io.dungeonsim.ashardalon.Direction;
import io.dungeonsim.ashardalon.FigureId;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.Square;
import io.dungeonsim.ashardalon.TilePosition;
import io.dungeonsim.game.CardInfo;
import io.dungeonsim.game.Encoding;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.internal.Backports;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Ashardalon for a learner. The dungeon has no bounds, so places are counted from the hero who is to decide. */
@SuppressWarnings("EnumOrdinal")
final class AshardalonEncoding implements Encoding<AshardalonMove, AshardalonView> {
    private static final int SQUARE_REACH = 7;
    private static final int TILE_REACH = 2;
    private static final int HEROES = 5;
    private static final int FIGURES = 12;

    private final Columns numbers = new Columns();
    private final Columns actions = new Columns();
    private final Map<String, Integer> cards = new HashMap<>();

    private final int partyAt = numbers.add(
            List.of("dungeon", "turn", "surges", "experience", "kills", "goals-left", "environment", "prompt.card"));
    private final int questionAt = numbers.add(Stream.of(Question.values())
            .map(question -> "question." + Spelling.fold(question.name()))
            .collect(toUnmodifiableList()));
    private final Rows heroes = numbers.rows(
            "hero", HEROES, "card deciding x y hp max-hp ac speed level status actions dazed poisoned gold");
    private final Rows figures = numbers.rows("figure", FIGURES, "card x y hp ac size need asked");
    private final int terrainAt = numbers.grid("terrain", SQUARE_REACH);
    private final int monstersAt = numbers.grid("monster-hp", SQUARE_REACH);
    private final int tokensAt = numbers.grid("token", SQUARE_REACH);
    private final int doorsAt = numbers.grid("door", TILE_REACH);
    private final int unexploredAt = numbers.grid("unexplored", TILE_REACH);
    private final int heldAt;

    private final int basicAt = actions.add(
            Stream.of(AshardalonMove.Basic.values()).map(String::valueOf).collect(toUnmodifiableList()));
    private final int heroAt = actions.numbered("hero", HEROES);
    private final int figureAt = actions.numbered("figure", FIGURES);
    private final int squareAt = actions.grid("square", SQUARE_REACH);
    private final int tileAt = actions.grid("tile", TILE_REACH);
    private final List<Integer> edgesAt = Stream.of(Direction.values())
            .map(side -> actions.grid("edge-" + side, TILE_REACH))
            .collect(toUnmodifiableList());
    private final int cardAt;

    AshardalonEncoding(List<CardInfo> allCards) {
        List<String> ids = allCards.stream().map(CardInfo::id).distinct().collect(toUnmodifiableList());
        ids.forEach(id -> cards.put(id, cards.size()));
        heldAt = numbers.add(ids.stream().map(id -> "holds " + id).collect(toUnmodifiableList()));
        cardAt = actions.add(ids.stream().map(id -> "card " + id).collect(toUnmodifiableList()));
    }

    @Override
    public List<String> observationNames() {
        return List.copyOf(numbers.names);
    }

    @Override
    public List<String> actionNames() {
        return List.copyOf(actions.names);
    }

    @Override
    public void observe(AshardalonView view, float[] values) {
        Square centre = centre(view);
        put(
                values,
                partyAt,
                view.dungeon(),
                view.turn(),
                view.surges(),
                view.experience(),
                view.kills(),
                view.goals().stream()
                        .mapToInt(goal -> goal.needed() - goal.done())
                        .sum(),
                view.environment().map(this::number).orElse(0),
                view.prompt().flatMap(Prompt::card).map(this::number).orElse(0));
        view.prompt().ifPresent(prompt -> values[questionAt + prompt.question().ordinal()] = 1);
        observeHeroes(view, centre, values);
        observeFigures(view, centre, values);
        for (Tile tile : view.tiles()) {
            tile.squares().forEach((square, kind) -> set(values, at(terrainAt, square, centre), kind.ordinal() + 1));
            set(values, at(doorsAt, tile.position(), centre), tile.door().ordinal());
            set(
                    values,
                    at(unexploredAt, tile.position(), centre),
                    tile.unexplored().size());
        }
        view.tokens().forEach(token -> set(values, at(tokensAt, token.square(), centre), number(token.card())));
        Backports.stream(decider(view))
                .flatMap(hero -> Stream.of(hero.powers(), hero.items(), hero.curses(), hero.tokens()))
                .flatMap(List::stream)
                .forEach(card -> set(values, ofCard(heldAt, card.id()), card.faceUp() ? 1 : -1));
    }

    @Override
    public int action(AshardalonView view, AshardalonMove move) {
        if (move instanceof AshardalonMove.Basic basic) {
            return basicAt + basic.ordinal();
        } else if (move instanceof AshardalonMove.ChooseSquare chosen) {
            return at(squareAt, chosen.square(), centre(view));
        } else if (move instanceof AshardalonMove.PickUp pickUp) {
            return at(squareAt, pickUp.square(), centre(view));
        } else if (move instanceof AshardalonMove.ChooseTile chosen) {
            return at(tileAt, chosen.tile(), centre(view));
        } else if (move instanceof AshardalonMove.OpenDoor door) {
            return at(tileAt, door.tile(), centre(view));
        } else if (move instanceof AshardalonMove.UnlockDoor door) {
            return at(tileAt, door.tile(), centre(view));
        } else if (move instanceof AshardalonMove.ChooseEdge edge) {
            return at(edgesAt.get(edge.side().ordinal()), edge.tile(), centre(view));
        } else if (move instanceof AshardalonMove.Use use) {
            return ofCard(cardAt, use.card());
        } else if (move instanceof AshardalonMove.ChooseCard chosen) {
            return ofCard(cardAt, chosen.card());
        } else if (move instanceof AshardalonMove.Disable trap) {
            return ofCard(cardAt, trap.card());
        }
        return move instanceof AshardalonMove.ChooseFigure chosen ? ofFigure(view, chosen.figure()) : NO_ACTION;
    }

    private void observeHeroes(AshardalonView view, Square centre, float[] values) {
        for (Hero hero : view.heroes()) {
            Square square = hero.square().orElse(centre);
            put(
                    values,
                    heroes.at(hero.id().number()),
                    number(hero.card()),
                    hero.id().number() == seat(view) ? 1 : 0,
                    square.x() - centre.x(),
                    square.y() - centre.y(),
                    hero.hp(),
                    hero.maxHp(),
                    hero.armorClass(),
                    hero.speed(),
                    hero.level(),
                    hero.status().ordinal(),
                    hero.actionsLeft(),
                    hero.conditions().contains(Condition.DAZED) ? 1 : 0,
                    hero.conditions().contains(Condition.POISONED) ? 1 : 0,
                    hero.gold());
        }
    }

    private void observeFigures(AshardalonView view, Square centre, float[] values) {
        List<AshardalonView.Odds> odds = view.prompt().map(Prompt::odds).orElse(List.of());
        Optional<FigureId> asked = view.prompt().flatMap(Prompt::figure);
        int row = 0;
        for (Figure figure : nearest(view)) {
            put(
                    values,
                    figures.at(row++),
                    number(figure.card()),
                    figure.square().x() - centre.x(),
                    figure.square().y() - centre.y(),
                    figure.hp(),
                    figure.armorClass(),
                    figure.size(),
                    odds.stream()
                            .filter(against -> against.target().equals(figure.id()))
                            .mapToInt(AshardalonView.Odds::need)
                            .min()
                            .orElse(0),
                    asked.equals(Optional.of(figure.id())) ? 1 : 0);
        }
        view.figures().forEach(figure -> set(values, at(monstersAt, figure.square(), centre), figure.hp()));
    }

    private int ofFigure(AshardalonView view, FigureId id) {
        if (id.isHero()) {
            return heroAt + id.number();
        }
        int row = nearest(view).stream()
                .map(Figure::id)
                .collect(toUnmodifiableList())
                .indexOf(id);
        return row < 0 ? NO_ACTION : figureAt + row;
    }

    private int ofCard(int start, String id) {
        Integer index = cards.get(id);
        return index == null ? NO_ACTION : start + index;
    }

    private int number(Card card) {
        return cards.getOrDefault(card.id(), -1) + 1;
    }

    private static List<Figure> nearest(AshardalonView view) {
        Square centre = centre(view);
        return view.figures().stream()
                .sorted(Comparator.comparingInt(figure -> Math.max(
                        Math.abs(figure.square().x() - centre.x()),
                        Math.abs(figure.square().y() - centre.y()))))
                .limit(FIGURES)
                .collect(toUnmodifiableList());
    }

    private static int seat(AshardalonView view) {
        return view.prompt().map(Prompt::seat).orElse(view.activeSeat());
    }

    private static Optional<Hero> decider(AshardalonView view) {
        int seat = seat(view);
        return seat >= 0 && seat < view.heroes().size()
                ? Optional.of(view.heroes().get(seat))
                : Optional.empty();
    }

    private static Square centre(AshardalonView view) {
        return decider(view).flatMap(Hero::square).orElse(new Square(0, 0));
    }

    private static int at(int start, Square square, Square centre) {
        return inGrid(start, square.x() - centre.x(), square.y() - centre.y(), SQUARE_REACH);
    }

    private static int at(int start, TilePosition tile, Square centre) {
        return inGrid(
                start, tile.x() - centre.tile().x(), tile.y() - centre.tile().y(), TILE_REACH);
    }

    private static int inGrid(int start, int x, int y, int reach) {
        return Math.max(Math.abs(x), Math.abs(y)) > reach
                ? NO_ACTION
                : start + (y + reach) * (2 * reach + 1) + x + reach;
    }

    private static void set(float[] values, int index, int value) {
        if (index >= 0) {
            values[index] = value;
        }
    }

    private static void put(float[] values, int start, int... row) {
        for (int i = 0; i < row.length; i++) {
            values[start + i] = row[i];
        }
    }

    private record Rows(int start, int width) {
        int at(int row) {
            return start + row * width;
        }
    }

    /** A list of names. Each method adds a group of them, and returns where the group starts. */
    private static final class Columns {
        final List<String> names = new ArrayList<>();

        int add(List<String> group) {
            names.addAll(group);
            return names.size() - group.size();
        }

        int numbered(String name, int count) {
            return add(Stream.iterate(0, i -> i + 1)
                    .limit(count)
                    .map(i -> name + " " + i)
                    .collect(toUnmodifiableList()));
        }

        Rows rows(String name, int count, String fields) {
            List<String> own = List.of(fields.split(" ", -1));
            Rows rows = new Rows(names.size(), own.size());
            for (int row = 0; row < count; row++) {
                for (String field : own) {
                    names.add(name + "." + row + "." + field);
                }
            }
            return rows;
        }

        int grid(String name, int reach) {
            int start = names.size();
            for (int y = -reach; y <= reach; y++) {
                for (int x = -reach; x <= reach; x++) {
                    names.add(name + " " + x + "," + y);
                }
            }
            return start;
        }
    }
}
