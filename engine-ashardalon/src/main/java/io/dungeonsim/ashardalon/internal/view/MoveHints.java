package io.dungeonsim.ashardalon.internal.view;

import io.dungeonsim.ashardalon.AshardalonMove;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.Square;
import io.dungeonsim.ashardalon.TilePosition;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.game.Preview;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Says, from a view alone, what a move will do or why it cannot be made. */
public final class MoveHints {
    private static final int PERCENT_A_FACE = 5;

    private final CompiledRules rules;
    private final CardLookup cards;
    private final AshardalonView view;

    public MoveHints(CompiledRules rules, CardLookup cards, AshardalonView view) {
        this.cards = cards;
        this.rules = rules;
        this.view = view;
    }

    public Preview preview(AshardalonMove move) {
        if (!view.prompt().isPresent()) {
            return Preview.NONE;
        }
        AshardalonView.Prompt prompt = view.prompt().get();
        if (move instanceof AshardalonMove.Use use) {
            return use(prompt, rules.card(use.card()));
        }
        if (move instanceof AshardalonMove.ChooseCard chosen) {
            Card card = rules.card(chosen.card());
            return prompt.question() == Question.BUY
                    ? new Preview(card.price() + " gold: " + card.text(), Map.of("gold", -card.price()))
                    : new Preview(card.text(), Map.of());
        }
        if (move instanceof AshardalonMove.ChooseFigure chosen) {
            return prompt.odds().stream()
                    .filter(odds -> odds.target().equals(chosen.figure()))
                    .map(odds -> chance(prompt.attacks().get(0), odds))
                    .findFirst()
                    .orElse(Preview.NONE);
        }
        if (move instanceof AshardalonMove.ChooseSquare chosen && prompt.question() == Question.WALK) {
            return explores(chosen.square())
                    ? new Preview("on an unexplored edge", Map.of("explores", 1))
                    : Preview.NONE;
        }
        if (move == AshardalonMove.Basic.END) {
            boolean explores = view.heroes()
                    .get(view.activeSeat())
                    .square()
                    .filter(this::explores)
                    .isPresent();
            return explores
                    ? new Preview("lay a tile", Map.of("explores", 1))
                    : new Preview("not on an unexplored edge", Map.of());
        }
        if (move == AshardalonMove.Basic.LEVEL_UP) {
            int cost = rules.settings.levelCost();
            int hp = rules.seats.get(prompt.seat()).hero().stats().hpGain();
            return new Preview(
                    "gain " + hp + " HP and a daily power for " + cost + " experience",
                    Map.of("hp", hp, "experience", -cost));
        }
        return Preview.NONE;
    }

    private Preview use(AshardalonView.Prompt prompt, Card card) {
        Map<String, Integer> numbers = cards.values(card);
        for (AshardalonView.Attack attack : prompt.attacks()) {
            if (attack.card().equals(card.id())) {
                numbers.putAll(numbers(attack));
                if (attack.odds().isEmpty()) {
                    nearestEnemy(prompt.seat())
                            .ifPresent(enemy -> numbers.put(
                                    "hit-chance", percent(AttackOdds.need(enemy.armorClass(), attack.bonus()))));
                }
                attack.odds().stream()
                        .min(Comparator.comparingInt(AshardalonView.Odds::need))
                        .ifPresent(best -> {
                            numbers.putAll(chance(attack, best).effects());
                            numbers.put("targets", attack.odds().size());
                        });
            }
        }
        return new Preview(card.text(), numbers);
    }

    /** Returns the enemy that is fewest squares from a hero in a straight line, and the easiest to hit in a tie. */
    private Optional<AshardalonView.Figure> nearestEnemy(int seat) {
        return view.heroes()
                .get(seat)
                .square()
                .flatMap(from -> view.figures().stream()
                        .filter(figure -> figure.card().kind() != CardKind.VILLAGER)
                        .min(Comparator.comparingInt((AshardalonView.Figure figure) -> Math.max(
                                        gap(from.x(), figure.square().x(), figure.size()),
                                        gap(from.y(), figure.square().y(), figure.size())))
                                .thenComparingInt(AshardalonView.Figure::armorClass)));
    }

    private static int gap(int from, int first, int size) {
        return Math.max(0, Math.max(first - from, from - (first + size - 1)));
    }

    private static Preview chance(AshardalonView.Attack attack, AshardalonView.Odds odds) {
        Map<String, Integer> numbers = new HashMap<>(numbers(attack));
        numbers.put("hit-chance", percent(odds.need()));
        numbers.put("attack-bonus", odds.bonus());
        numbers.put("damage", odds.damage());
        return new Preview("hits on " + odds.need() + " or more (" + percent(odds.need()) + "%)", numbers);
    }

    private static Map<String, Integer> numbers(AshardalonView.Attack attack) {
        return Map.of(
                "attack-bonus",
                attack.bonus(),
                "damage",
                attack.damage(),
                "miss-damage",
                attack.missDamage(),
                "rolls",
                attack.rolls());
    }

    private static int percent(int need) {
        return (Dice.FACES + 1 - need) * PERCENT_A_FACE;
    }

    private boolean explores(Square square) {
        int cell = Math.floorMod(square.y(), TilePosition.SIDE) * TilePosition.SIDE
                + Math.floorMod(square.x(), TilePosition.SIDE);
        return view.decks().get(Decks.TILES).size() > 0
                && view.tiles().stream()
                        .filter(tile -> tile.position().equals(square.tile()))
                        .flatMap(tile -> tile.unexplored().stream())
                        .anyMatch(side ->
                                rules.settings.exploreFromTile() || Bits.has(Squares.edge(side.ordinal()), cell));
    }

    public Optional<String> whyIllegal(String move) {
        if (!view.prompt().isPresent()) {
            return Optional.empty();
        }
        AshardalonView.Prompt prompt = view.prompt().get();
        AshardalonView.Hero hero = view.heroes().get(prompt.seat());
        if (prompt.question() == Question.WALK && move.startsWith("square ")) {
            return Optional.of("that is not a free square within reach");
        }
        if (prompt.question() != Question.ACTION) {
            return Optional.of("the question is \"" + prompt.text() + "\"");
        }
        if (move.equals("move")) {
            return Optional.of(
                    hero.card().name() + (hero.actionsLeft() == 0 ? " has no action left" : " cannot move now"));
        }
        if (move.startsWith("square ")) {
            return Optional.of("play 'move' first, then choose the square");
        }
        return Stream.concat(hero.powers().stream(), hero.items().stream())
                .filter(card -> move.equals("use " + card.id()))
                .findFirst()
                .map(card -> whyUnusable(hero, card));
    }

    private String whyUnusable(AshardalonView.Hero hero, AshardalonView.Card card) {
        Card.Cost cost = rules.card(card.id()).use().cost();
        if (!card.faceUp()) {
            return card.name() + " is flipped";
        }
        if (cost == Card.Cost.NONE) {
            return card.name() + " is not an action; it works, or is offered, by itself";
        }
        if (cost != Card.Cost.FREE && hero.actionsLeft() == 0) {
            return hero.card().name() + " has no action left";
        }
        return card.name() + " has no target" + (cost == Card.Cost.ATTACK ? ", or the attack is spent" : "");
    }
}
