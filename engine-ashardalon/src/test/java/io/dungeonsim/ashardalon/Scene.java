package io.dungeonsim.ashardalon;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.ashardalon.AshardalonView.HeroStatus;
import io.dungeonsim.ashardalon.AshardalonView.Tile;
import io.dungeonsim.game.CardInfo;
import io.dungeonsim.game.Game;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** What a front end knows of a game from events and the card lookup alone. It never reads a view. */
final class Scene {
    private final Game<AshardalonMove, AshardalonView, AshardalonEvent> game;
    private final Map<Integer, Figure> figures = new TreeMap<>();
    private final Map<TilePosition, Tile> tiles = new LinkedHashMap<>();
    private final Map<String, AshardalonView.Deck> decks = new LinkedHashMap<>();
    private final Map<List<Object>, AshardalonEvent.PileChanged> piles = new HashMap<>();
    private final List<AshardalonEvent.TokenPlaced> tokens = new ArrayList<>();
    private List<AshardalonView.Goal> goals = List.of();
    private AshardalonEvent.GameEnded ending = new AshardalonEvent.GameEnded(false, "");
    private Phase phase;
    private int dungeon;
    private int turn;
    private int active;
    private int surges;
    private int experience;
    private int kills;

    private static final class Figure {
        final Set<Condition> conditions = new TreeSet<>();
        FigureId id;
        Optional<Square> square = Optional.empty();
        AshardalonEvent.StatsChanged stats;
        AshardalonEvent.ControllerChanged control;
        boolean escaped;
        int hp;
        int level = 1;
        int actions;
        int gold;

        HeroStatus status() {
            if (square.isPresent()) {
                return hp > 0 ? HeroStatus.STANDING : HeroStatus.DOWNED;
            }
            return escaped ? HeroStatus.ESCAPED : HeroStatus.AWAY;
        }
    }

    Scene(Game<AshardalonMove, AshardalonView, AshardalonEvent> game) {
        this.game = game;
    }

    void apply(AshardalonEvent event) {
        applyToParty(event);
        applyToMap(event);
        applyToFigures(event);
        applyToNumbers(event);
    }

    private void applyToParty(AshardalonEvent event) {
        if (event instanceof AshardalonEvent.DungeonPrepared e) {
            active = e.firstHero().number();
            surges = e.surges();
        } else if (event instanceof AshardalonEvent.TurnStarted e) {
            turn = e.turn();
            active = e.hero().number();
        } else if (event instanceof AshardalonEvent.PhaseStarted e) {
            phase = e.phase();
        } else if (event instanceof AshardalonEvent.SurgeSpent e) {
            surges = e.surgesLeft();
        } else if (event instanceof AshardalonEvent.ExperienceChanged e) {
            experience += e.change();
            assertThat(experience).isEqualTo(e.total());
        } else if (event instanceof AshardalonEvent.GoalsChanged e) {
            goals = e.goals();
        } else if (event instanceof AshardalonEvent.PileChanged e) {
            piles.put(List.of(e.pile(), e.hero()), e);
        } else if (event instanceof AshardalonEvent.DeckChanged e) {
            decks.put(e.deck().name(), e.deck());
        } else if (event instanceof AshardalonEvent.GameEnded e) {
            ending = e;
        }
    }

    private void applyToMap(AshardalonEvent event) {
        if (event instanceof AshardalonEvent.DungeonStarted e) {
            dungeon = e.number();
            kills = 0;
            tiles.clear();
            for (Figure hero : figures.values()) {
                hero.square = Optional.empty();
                hero.escaped = false;
            }
        } else if (event instanceof AshardalonEvent.TileChanged e) {
            tiles.put(e.tile().position(), e.tile());
        } else if (event instanceof AshardalonEvent.TokenPlaced e) {
            tokens.add(e);
        } else if (event instanceof AshardalonEvent.TokenRemoved e) {
            assertThat(tokens.remove(new AshardalonEvent.TokenPlaced(e.token(), e.square(), e.hero())))
                    .isTrue();
        }
    }

    private void applyToFigures(AshardalonEvent event) {
        if (event instanceof AshardalonEvent.HeroJoined e) {
            add(e.hero()).hp = e.hp();
        } else if (event instanceof AshardalonEvent.FigureAppeared e) {
            (e.figure().isHero() ? get(e.figure()) : add(e.figure())).square = Optional.of(e.square());
        } else if (event instanceof AshardalonEvent.FigureMoved e) {
            assertThat(get(e.figure()).square).contains(e.from());
            get(e.figure()).square = Optional.of(e.to());
        } else if (event instanceof AshardalonEvent.FigureRemoved e) {
            get(e.figure()).square = Optional.empty();
            figures.values().removeIf(figure -> figure.id.equals(e.figure()) && !figure.id.isHero());
        } else if (event instanceof AshardalonEvent.FigureDefeated e) {
            figures.remove(e.figure().number());
            kills += List.of("monster", "villain")
                            .contains(card(e.figure().card()).kind())
                    ? 1
                    : 0;
        } else if (event instanceof AshardalonEvent.FigureTransformed e) {
            Figure figure = get(e.figure());
            figure.id = new FigureId(e.figure().number(), e.card());
            figure.hp = card(e.card()).number("hp");
        } else if (event instanceof AshardalonEvent.HeroEscaped e) {
            get(e.hero()).square = Optional.empty();
            get(e.hero()).escaped = true;
        } else if (event instanceof AshardalonEvent.ControllerChanged e) {
            get(e.figure()).control = e;
        }
    }

    private void applyToNumbers(AshardalonEvent event) {
        if (event instanceof AshardalonEvent.Damaged e) {
            get(e.figure()).hp -= e.amount();
        } else if (event instanceof AshardalonEvent.Healed e) {
            get(e.figure()).hp += e.amount();
        } else if (event instanceof AshardalonEvent.LevelledUp e) {
            get(e.hero()).level++;
        } else if (event instanceof AshardalonEvent.GoldChanged e) {
            get(e.hero()).gold += e.change();
        } else if (event instanceof AshardalonEvent.StatsChanged e) {
            get(e.figure()).stats = e;
        } else if (event instanceof AshardalonEvent.ActionsChanged e) {
            get(e.hero()).actions = e.left();
        } else if (event instanceof AshardalonEvent.ConditionChanged e) {
            Set<Condition> conditions = get(e.hero()).conditions;
            assertThat(e.present() ? conditions.add(e.condition()) : conditions.remove(e.condition()))
                    .isTrue();
        }
    }

    private CardInfo card(String id) {
        return game.findCard(id).orElseThrow();
    }

    private Figure add(FigureId id) {
        Figure figure = new Figure();
        figure.id = id;
        figure.hp = card(id.card()).number("hp");
        assertThat(figures.put(id.number(), figure)).isNull();
        return figure;
    }

    private Figure get(FigureId id) {
        assertThat(figures.get(id.number()).id).isEqualTo(id);
        return figures.get(id.number());
    }

    /** Returns all that the scene holds, in the form of {@link #factsOf}. */
    List<Object> facts() {
        List<Object> facts = new ArrayList<>();
        facts.add(List.of(dungeon, turn, phase, active, surges, experience, kills, ending.won(), ending.cause()));
        facts.addAll(List.of(goals, List.copyOf(tiles.values()), List.copyOf(decks.values())));
        facts.add(sorted(tokens.stream().map(token -> token.token() + token.square() + token.hero())));
        Stream.of(Pile.EXPERIENCE, Pile.ENVIRONMENT, Pile.PARTY, Pile.DRAWN)
                .forEach(pile -> facts.add(pile(pile, Optional.empty())));
        for (Figure figure : figures.values()) {
            AshardalonEvent.StatsChanged stats = figure.stats;
            facts.add(List.of(figure.id, figure.square, figure.hp, stats.maxHp(), stats.armorClass()));
            if (figure.id.isHero()) {
                facts.add(List.of(
                        figure.level,
                        stats.speed(),
                        stats.surgeValue(),
                        figure.status(),
                        List.copyOf(figure.conditions),
                        figure.actions,
                        figure.gold));
                Stream.of(Pile.POWERS, Pile.ITEMS, Pile.CURSES, Pile.CONTROLLED)
                        .forEach(pile -> facts.add(pile(pile, Optional.of(figure.id))));
            } else {
                facts.add(List.of(figure.control.controller(), figure.control.ofChamber()));
            }
        }
        return facts;
    }

    private List<List<String>> pile(Pile pile, Optional<FigureId> hero) {
        AshardalonEvent.PileChanged known = piles.get(List.of(pile, hero));
        return known == null ? List.of(List.of(), List.of()) : List.of(known.cards(), known.flipped());
    }

    /** Returns all of a view that can change, apart from its prompt. */
    static List<Object> factsOf(AshardalonView view) {
        List<Object> facts = new ArrayList<>();
        facts.add(List.of(
                view.dungeon(),
                view.turn(),
                view.phase(),
                view.activeSeat(),
                view.surges(),
                view.experience(),
                view.kills(),
                view.won(),
                view.lossCause().orElse("")));
        facts.addAll(List.of(view.goals(), view.tiles(), view.decks()));
        facts.add(sorted(Stream.concat(
                view.tokens().stream().map(token -> token.card().id() + Optional.of(token.square()) + Optional.empty()),
                view.heroes().stream()
                        .flatMap(hero -> hero.tokens().stream()
                                .map(token -> token.id() + Optional.empty() + Optional.of(hero.id()))))));
        facts.add(List.of(view.experiencePile(), List.of()));
        Stream.of(view.environment().stream().toList(), view.partyCards(), view.drawn())
                .forEach(cards -> facts.add(ids(cards)));
        for (AshardalonView.Hero hero : view.heroes()) {
            facts.add(List.of(hero.id(), hero.square(), hero.hp(), hero.maxHp(), hero.armorClass()));
            facts.add(List.of(
                    hero.level(),
                    hero.speed(),
                    hero.surgeValue(),
                    hero.status(),
                    hero.conditions(),
                    hero.actionsLeft(),
                    hero.gold()));
            Stream.of(hero.powers(), hero.items(), hero.curses(), hero.controlled())
                    .forEach(cards -> facts.add(ids(cards)));
        }
        for (AshardalonView.Figure figure : view.figures()) {
            facts.add(List.of(
                    figure.id(), Optional.of(figure.square()), figure.hp(), figure.maxHp(), figure.armorClass()));
            facts.add(List.of(figure.controller(), figure.ofChamber()));
        }
        return facts;
    }

    private static List<List<String>> ids(List<AshardalonView.Card> cards) {
        return List.of(
                cards.stream().map(AshardalonView.Card::id).toList(),
                cards.stream()
                        .filter(card -> !card.faceUp())
                        .map(AshardalonView.Card::id)
                        .toList());
    }

    private static List<String> sorted(Stream<String> texts) {
        return texts.sorted().toList();
    }
}
