package io.dungeonsim.scoundrel;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.effect.Question;
import io.dungeonsim.game.Game;
import io.dungeonsim.scoundrel.ScoundrelRules.FleeAllowed;
import io.dungeonsim.scoundrel.ScoundrelRules.FleeOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What a front end would keep: a picture of the game, built from the rules and the events alone. */
final class Scene {
    private final Game<ScoundrelMove, ScoundrelView, ScoundrelEvent> game;
    private final ScoundrelRules rules;
    private final int freshLimit;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final Map<Zone, List<Piece>> zones = new HashMap<>();
    private final List<Card> unseen;
    private final List<List<Card>> fled = new ArrayList<>();
    private final List<Card> defeated = new ArrayList<>();
    private final List<Card> kills = new ArrayList<>();
    private Optional<Question> question = Optional.empty();
    private int room;
    private int dungeon = 1;
    private boolean justFled;
    private boolean announced;
    private boolean armed;
    private boolean over;

    private record Piece(Card card, int value) {}

    private Scene(Game<ScoundrelMove, ScoundrelView, ScoundrelEvent> game, int freshLimit) {
        this.game = game;
        this.freshLimit = freshLimit;
        rules = ScoundrelRules.of(game.rules());
        unseen = new ArrayList<>(rules.deck());
        numbers.putAll(Map.of("hp", rules.hp(), "max-hp", rules.maxHp(), "limit", 0, "potions-left", 0, "can-flee", 0));
        game.rules()
                .node("counters")
                .keys()
                .forEach(name -> numbers.put(name, game.rules().integer("counters." + name)));
        for (Zone zone : Zone.values()) {
            zones.put(zone, new ArrayList<>());
        }
    }

    /** Plays a game at random, and compares the scene with the view after every move. Returns the events. */
    static List<ScoundrelEvent> follow(Game<ScoundrelMove, ScoundrelView, ScoundrelEvent> game, long seed) {
        var match = game.start(seed);
        Scene scene = new Scene(game, match.view().freshLimit());
        List<ScoundrelEvent> all = new ArrayList<>();
        Rng random = new Rng(seed);
        for (List<ScoundrelEvent> events = match.openingEvents();
                ;
                events = match.play(random.pick(match.legalMoves()))) {
            all.addAll(events);
            events.forEach(scene::hear);
            scene.compare(match.view(), () -> "seed " + seed + " of " + game.rules() + " after " + all);
            if (match.isOver() || match.decisions() == 200) {
                return all;
            }
        }
    }

    private void hear(ScoundrelEvent event) {
        if (event instanceof ScoundrelEvent.RoomDealt dealt) {
            room = dealt.number();
            zone(Zone.IN_PLAY).clear();
            dealt.dealt().forEach(card -> zone(Zone.ROOM).add(draw(card)));
            boolean mayFlee = rules.fleeAllowed() == FleeAllowed.ALWAYS
                    || (rules.fleeAllowed() == FleeAllowed.NOT_TWICE && !justFled);
            numbers.putAll(Map.of("can-flee", mayFlee ? 1 : 0, "potions-left", rules.potionsPerRoom()));
        } else if (event instanceof ScoundrelEvent.Fled flee) {
            zone(Zone.ROOM).clear();
            fled.add(new ArrayList<>(flee.cards()));
            fled.removeIf(List::isEmpty);
            justFled = true;
        } else if (event instanceof ScoundrelEvent.Equipped equipped) {
            play(equipped.weapon());
            hold(zone(Zone.IN_PLAY).remove(0));
        } else if (event instanceof ScoundrelEvent.Drank drank) {
            play(drank.potion());
            numbers.put("hp", drank.hp());
            numbers.merge("potions-left", -1, Integer::sum);
        } else if (event instanceof ScoundrelEvent.PotionWasted wasted) {
            play(wasted.potion());
        } else if (event instanceof ScoundrelEvent.Used used) {
            play(used.card());
        } else if (event instanceof ScoundrelEvent.Fought fought) {
            fight(fought);
        } else if (event instanceof ScoundrelEvent.Asked asked) {
            question = Optional.of(asked.question());
        } else if (event instanceof ScoundrelEvent.Answered) {
            question = Optional.empty();
        } else if (event instanceof ScoundrelEvent.NumberChanged changed) {
            numbers.put(changed.number(), changed.after());
        } else if (event instanceof ScoundrelEvent.ValueChanged changed) {
            assertThat(zone(changed.zone()).set(changed.index(), new Piece(changed.card(), changed.after())))
                    .isEqualTo(new Piece(changed.card(), changed.before()));
        } else if (event instanceof ScoundrelEvent.CardMoved moved) {
            move(moved);
        } else if (event instanceof ScoundrelEvent.DungeonStarted started) {
            dungeon = started.number();
            List.of(zone(Zone.ROOM), zone(Zone.IN_PLAY), fled, unseen).forEach(List::clear);
            unseen.addAll(rules.deck());
            justFled = false;
            announced = false;
        } else {
            over |= event instanceof ScoundrelEvent.Won
                    || event instanceof ScoundrelEvent.Died
                    || event instanceof ScoundrelEvent.Lost;
        }
    }

    private void play(Card card) {
        if (!announced) {
            List<Card> cards = zone(Zone.ROOM).stream().map(Piece::card).toList();
            move(new ScoundrelEvent.CardMoved("", card, Zone.ROOM, cards.indexOf(card), Zone.IN_PLAY));
        }
        announced = false;
    }

    private void fight(ScoundrelEvent.Fought fought) {
        play(fought.monster());
        numbers.put("hp", fought.hp());
        armed = fought.weapon().isPresent();
        if (armed && rules.durability() != ScoundrelRules.Durability.UNLIMITED) {
            int worn = rules.durability() == ScoundrelRules.Durability.WEAKER ? 1 : 0;
            numbers.put("limit", zone(Zone.IN_PLAY).get(0).value - worn);
        }
        if (fought.hp() > 0) {
            defeat(fought.monster(), armed);
        }
    }

    private void defeat(Card monster, boolean byWeapon) {
        defeated.add(monster);
        if (byWeapon) {
            kills.add(monster);
        }
    }

    private void move(ScoundrelEvent.CardMoved moved) {
        if (moved.from() == Zone.IN_PLAY && moved.to() == Zone.DEFEATED) {
            defeat(moved.card(), armed && !zone(Zone.WEAPON).isEmpty());
            return;
        }
        Piece piece = switch (moved.from()) {
            case OUTSIDE -> asDealt(moved.card());
            case DECK -> draw(moved.card());
            default -> zone(moved.from()).remove(moved.index());
        };
        assertThat(piece.card).isEqualTo(moved.card());
        announced = moved.to() == Zone.IN_PLAY || (announced && moved.from() != Zone.IN_PLAY);
        if (moved.from() == Zone.WEAPON) {
            numbers.put("limit", 0);
            kills.clear();
        }
        if (moved.from() == Zone.ROOM && moved.to() == Zone.IN_PLAY) {
            numbers.put("can-flee", 0);
            justFled = false;
        }
        switch (moved.to()) {
            case DECK -> unseen.add(piece.card);
            case UNDER_DECK -> fled.add(new ArrayList<>(List.of(piece.card)));
            case DEFEATED -> defeat(piece.card, false);
            case WEAPON -> hold(piece);
            default -> zone(moved.to()).add(piece);
        }
    }

    private void hold(Piece weapon) {
        zones.put(Zone.WEAPON, new ArrayList<>(List.of(weapon)));
        numbers.put("limit", freshLimit);
        kills.clear();
    }

    private Piece draw(Card card) {
        assertThat((unseen.isEmpty() ? fled.get(0) : unseen).remove(card)).isTrue();
        fled.removeIf(List::isEmpty);
        return asDealt(card);
    }

    private Piece asDealt(Card card) {
        return new Piece(card, game.findCard(card.toString()).orElseThrow().number("value"));
    }

    private List<Piece> zone(Zone zone) {
        return zones.get(zone);
    }

    private void compare(ScoundrelView view, Supplier<String> where) {
        if (question.isEmpty()) {
            zone(Zone.IN_PLAY).clear();
        }
        int deckSize = unseen.size() + fled.stream().mapToInt(List::size).sum();
        Map<String, Integer> shown = new HashMap<>(view.counters());
        shown.putAll(Map.of(
                "hp",
                view.hp(),
                "max-hp",
                view.maxHp(),
                "limit",
                view.weaponLimit(),
                "potions-left",
                view.potionsLeft()));
        Map<String, Integer> kept = new HashMap<>(numbers);
        boolean canFlee = kept.remove("can-flee") == 1 && deckSize > 0 && !over && question.isEmpty();
        boolean ordered = rules.fleeOrder() == FleeOrder.KEPT;
        assertThat(List.of(
                        kept,
                        canFlee,
                        room,
                        dungeon,
                        question,
                        deckSize,
                        sorted(unseen),
                        fled.stream()
                                .map(cards -> ordered ? cards : sorted(cards))
                                .toList(),
                        defeated,
                        kills))
                .as(where)
                .isEqualTo(List.of(
                        shown,
                        view.canFlee(),
                        view.roomNumber(),
                        view.dungeon(),
                        view.question(),
                        view.deckSize(),
                        view.unseen(),
                        view.fled(),
                        view.defeated(),
                        view.weaponKills()));
        assertThat(Stream.of(Zone.ROOM, Zone.WEAPON, Zone.PACK, Zone.IN_PLAY)
                        .map(this::zone)
                        .toList())
                .as(where)
                .isEqualTo(List.of(
                        pieces(view.roomFaces().stream()),
                        pieces(view.weaponFace().stream()),
                        pieces(view.pack().stream()),
                        pieces(view.inPlay().stream())));
    }

    private static List<Piece> pieces(Stream<CardFace> faces) {
        return faces.map(face -> new Piece(face.card(), face.value())).toList();
    }

    private static List<Card> sorted(List<Card> cards) {
        return cards.stream()
                .sorted(Comparator.comparing(Card::suit)
                        .thenComparing(Card::isJoker)
                        .thenComparing(Card::value))
                .toList();
    }
}
