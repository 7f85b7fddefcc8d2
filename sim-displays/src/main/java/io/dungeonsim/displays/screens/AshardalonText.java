package io.dungeonsim.displays.screens;

import io.dungeonsim.ashardalon.AshardalonEvent;
import io.dungeonsim.ashardalon.AshardalonMove;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.AshardalonView.Card;
import io.dungeonsim.ashardalon.AshardalonView.Figure;
import io.dungeonsim.ashardalon.AshardalonView.Hero;
import io.dungeonsim.ashardalon.AshardalonView.Tile;
import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.FigureId;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.Square;
import io.dungeonsim.game.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Describes Ashardalon's moves, squares and cards in words. */
record AshardalonText(ViewLookup lookup) {
    private static final String MAP_KEY = """
            The map
              QUI   a hero; in small letters when down
              Ko5   a monster, villain or villager, with its number
               +    a square that can be chosen
               *    a scorch mark, where the tile's monster appears
               ↑    an unexplored edge: end the Hero Phase beside it to lay a tile
              [D]   a closed door; [L] is locked
              ≡≡≡   stairs;  H  is a ladder and [_] a desk
               !    a trap or hazard, which affects its whole tile
               $    something to pick up;  %  is any other marker
              Neighbouring tiles differ in shade and in their dots, since range is counted in tiles.""";

    static String stats(Hero hero) {
        return "HP " + hero.hp() + "/" + hero.maxHp() + ", AC " + hero.armorClass() + ", speed " + hero.speed()
                + ", surge " + hero.surgeValue();
    }

    /** Returns a word for each of a hero's conditions, such as "down" or "cursed". */
    static List<String> statuses(Hero hero, Phase phase) {
        List<String> statuses = new ArrayList<>();
        switch (hero.status()) {
            case STANDING -> {}
            case DOWNED -> statuses.add("down");
            case AWAY -> statuses.addAll(phase == Phase.SETUP || phase == Phase.SHOP ? List.of() : List.of("away"));
            case ESCAPED -> statuses.add("escaped");
        }
        hero.conditions().forEach(condition -> statuses.add(condition.toString()));
        if (!hero.curses().isEmpty()) {
            statuses.add("cursed");
        }
        return statuses;
    }

    static String kind(Card card) {
        return card.kind() == CardKind.TREASURE
                ? "item"
                : card.kind().name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static String fullText(Card card) {
        return card.name() + " (" + kind(card) + (card.faceUp() ? "" : ", used") + ")"
                + (card.text().isEmpty() ? "" : ": " + card.text());
    }

    /** Returns a move as a line of a menu. */
    String label(AshardalonMove move) {
        if (move instanceof AshardalonMove.Use use) {
            return cardName(use.card());
        } else if (move instanceof AshardalonMove.Disable disable) {
            return "Disable " + cardName(disable.card());
        } else if (move instanceof AshardalonMove.ChooseCard choice) {
            return cardName(choice.card());
        } else if (move instanceof AshardalonMove.ChooseFigure choice) {
            return figureName(choice.figure());
        } else if (move instanceof AshardalonMove.ChooseOption choice) {
            return Words.fromId(choice.label());
        } else if (move instanceof AshardalonMove.ChooseEdge choice) {
            return Words.capital(choice.side() + " edge of tile " + choice.tile());
        } else if (move instanceof AshardalonMove.OpenDoor) {
            return "Open the door";
        } else if (move instanceof AshardalonMove.UnlockDoor) {
            return "Unlock the door";
        } else if (move instanceof AshardalonMove.PickUp pickUp) {
            return "Pick up "
                    + tokensOn(pickUp.square())
                            .filter(AshardalonView.Token::portable)
                            .findFirst()
                            .map(token -> token.card().name())
                            .orElse("at " + pickUp.square());
        } else if (move instanceof AshardalonMove.Basic basic) {
            return switch (basic) {
                case END -> "End the Hero Phase";
                case CANCEL -> "Cancel the encounter";
                default -> Words.fromId(move.toString());
            };
        }
        return Words.capital(move.toString());
    }

    /** Returns a word or two for the right end of a move's line. */
    String tag(AshardalonMove move) {
        if (move instanceof AshardalonMove.ChooseFigure choice) {
            return lookup.hero(choice.figure())
                    .map(hero -> hero.hp() + "/" + hero.maxHp() + " HP")
                    .or(() -> lookup.figure(choice.figure()).map(figure -> figure.hp() + "/" + figure.maxHp() + " HP"))
                    .orElse("");
        }
        return cardOf(move)
                .map(card ->
                        card.price() > 0 && lookup.view().phase() == Phase.SHOP ? card.price() + " gold" : kind(card))
                .orElse("");
    }

    /** Returns the text of the card or figure that a move names, or else of the card that raised the question. */
    String detail(AshardalonMove move) {
        Optional<String> asked =
                lookup.view().prompt().flatMap(AshardalonView.Prompt::card).map(AshardalonText::fullText);
        if (move instanceof AshardalonMove.ChooseFigure choice) {
            return lookup.figure(choice.figure())
                    .map(AshardalonText::figure)
                    .or(() -> asked)
                    .orElse("");
        }
        if (move == AshardalonMove.Basic.MOVE) {
            return hand(lookup.activeHero());
        }
        return cardOf(move).map(Card::text).or(() -> asked).orElse("");
    }

    /** Returns an event's line for the log under the map, or an empty string if the screen already shows it. */
    String logLine(AshardalonEvent event, Game<?, ?, AshardalonEvent> game) {
        if (event instanceof AshardalonEvent.FigureMoved moved) {
            return figureName(moved.figure()) + " moves.";
        }
        boolean shown = !game.isLogged(event)
                || event instanceof AshardalonEvent.PhaseStarted
                || event instanceof AshardalonEvent.TurnStarted
                || event instanceof AshardalonEvent.FigureActivated
                || event instanceof AshardalonEvent.CardDiscarded
                || event instanceof AshardalonEvent.CardFlipped
                || (event instanceof AshardalonEvent.DieRolled roll
                        && roll.purpose().equals("attack"))
                || (event instanceof AshardalonEvent.CardDrawn drawn && drawn.kind() == CardKind.MONSTER)
                || (event instanceof AshardalonEvent.CardGained gained
                        && game.rules().node("monsters").find(gained.card()).isPresent());
        return shown ? "" : game.describe(event);
    }

    /** Describes what is on a square. */
    String square(Square square) {
        List<String> parts = new ArrayList<>();
        for (Hero hero : lookup.view().heroes()) {
            if (hero.square().equals(Optional.of(square))) {
                parts.add(ViewLookup.name(hero) + ": " + stats(hero) + ".");
            }
        }
        for (Figure figure : lookup.view().figures()) {
            if (ViewLookup.block(figure.square(), figure.size()).contains(square)) {
                parts.add(figureName(figure.id()) + ": " + figure(figure));
            }
        }
        tokensOn(square).forEach(token -> parts.add(fullText(token.card())));
        Optional<Tile> tile = lookup.tile(square.tile());
        if (tile.isPresent()
                && tile.get().door() != AshardalonView.DoorState.OPEN
                && tile.get().doorSquares().contains(square)) {
            parts.add("A " + tile.get().door().name().toLowerCase(Locale.ROOT) + " door.");
        }
        parts.add(tile.map(laid -> "Square " + square + " on " + (laid.name().contains(" ") ? "the " : "tile ")
                        + laid.name() + ".")
                .orElse("Unexplored."));
        return String.join("\n", parts);
    }

    /** Returns a page of every card in play, the active hero's first. */
    String allCards() {
        AshardalonView view = lookup.view();
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < view.heroes().size(); i++) {
            Hero hero =
                    view.heroes().get((view.activeSeat() + i) % view.heroes().size());
            lines.add(hero.card().name() + ", level " + hero.level());
            lines.add("  "
                    + String.join(
                            ", ",
                            Stream.concat(
                                            Stream.of(stats(hero), hero.gold() + " gold"),
                                            statuses(hero, view.phase()).stream())
                                    .toList()));
            lines.add("  " + hero.card().text());
            Stream.of(hero.powers(), hero.items(), hero.curses(), hero.tokens())
                    .flatMap(List::stream)
                    .forEach(card -> lines.add("  • " + fullText(card)));
            if (!hero.controlled().isEmpty()) {
                lines.add("  Controls: "
                        + String.join(
                                ", ", hero.controlled().stream().map(Card::name).toList()));
            }
            lines.add("");
        }
        section(
                lines,
                "On the map",
                Stream.concat(
                        view.figures().stream().map(figure -> figureName(figure.id()) + ": " + figure(figure)),
                        view.tokens().stream()
                                .map(token -> fullText(token.card()))
                                .distinct()));
        section(
                lines,
                "The party's cards",
                Stream.of(
                                List.of(view.adventure()),
                                view.environment().stream().toList(),
                                view.partyCards(),
                                view.drawn())
                        .flatMap(List::stream)
                        .map(AshardalonText::fullText));
        section(
                lines,
                "Goals",
                view.goals().stream().map(goal -> goal.text() + " (" + goal.done() + "/" + goal.needed() + ")"));
        section(lines, "Experience pile", view.experiencePile().stream().map(Words::fromId));
        section(lines, "Decks", view.decks().stream().map(deck -> Words.fromId(deck.name()) + ": " + deck.size()));
        lines.add(MAP_KEY);
        return String.join("\n", lines);
    }

    private static String hand(Hero hero) {
        String text = "";
        for (boolean ready : List.of(true, false)) {
            List<String> names = Stream.concat(hero.powers().stream(), hero.items().stream())
                    .filter(card -> card.faceUp() == ready)
                    .map(Card::name)
                    .toList();
            text += names.isEmpty() ? "" : (ready ? "\nHolds: " : "\nUsed: ") + String.join(", ", names) + ".";
        }
        return "Speed " + hero.speed() + "." + text;
    }

    private static void section(List<String> lines, String title, Stream<String> entries) {
        List<String> listed = entries.map(entry -> "  • " + entry).toList();
        if (!listed.isEmpty()) {
            lines.add(title);
            lines.addAll(listed);
            lines.add("");
        }
    }

    private static String figure(Figure figure) {
        return "HP " + figure.hp() + "/" + figure.maxHp() + ", AC " + figure.armorClass() + ", XP "
                + figure.experience() + ". " + figure.card().text();
    }

    private String figureName(FigureId id) {
        return lookup.hero(id)
                .map(ViewLookup::name)
                .or(() -> lookup.figure(id).map(figure -> figure.card().name() + " " + id.number()))
                .orElse(Words.fromId(id.toString()));
    }

    private String cardName(String id) {
        return lookup.card(id).map(Card::name).orElse(Words.fromId(id));
    }

    private Optional<Card> cardOf(AshardalonMove move) {
        if (move instanceof AshardalonMove.Use use) {
            return lookup.card(use.card());
        } else if (move instanceof AshardalonMove.Disable disable) {
            return lookup.card(disable.card());
        }
        return move instanceof AshardalonMove.ChooseCard choice ? lookup.card(choice.card()) : Optional.empty();
    }

    private Stream<AshardalonView.Token> tokensOn(Square square) {
        return lookup.view().tokens().stream()
                .filter(token -> ViewLookup.block(token.square(), token.size()).contains(square));
    }
}
