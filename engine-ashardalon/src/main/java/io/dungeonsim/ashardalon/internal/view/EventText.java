package io.dungeonsim.ashardalon.internal.view;

import io.dungeonsim.ashardalon.AshardalonEvent;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Direction;
import io.dungeonsim.ashardalon.FigureId;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.Square;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.input.Spelling;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells events in short sentences. */
public final class EventText {
    private static final Map<String, String> CAUSES = Map.of(
            "no-surges", "a hero started a turn at 0 HP with no healing surge left",
            "dead-end", "the goal needed more of the dungeon, and no more could be laid",
            "time-ran-out", "the last time token left the Vast Gate",
            "villagers-died", "the last villager died",
            "adventure", "an effect of a card ended the dungeon as lost");

    private final Map<String, String> names = new HashMap<>();
    // The texts of the cards that may be gone from the view before a player can read them.
    private final Map<String, String> readings = new HashMap<>();
    private final Map<Class<?>, Function<AshardalonEvent, String>> sentences = new HashMap<>();

    private final Map<String, CardKind> kinds = new HashMap<>();

    public EventText(CompiledRules rules) {
        for (Card card : rules.cards) {
            kinds.put(card.id(), card.kind());
            names.put(card.id(), card.name());
            if (!card.text().isEmpty()
                    && (card.isEncounter() || card.kind() == CardKind.TREASURE || card.kind() == CardKind.CHAMBER)) {
                readings.put(card.id(), ": " + card.text().replaceFirst("\\.$", ""));
            }
        }
        ofPlay();
        ofFigures();
        ofCards();
        ofAnswers();
        ofDetails();
        if (rules.settings.revision().reportsEveryChange()) {
            byKindOfCard();
            on(
                    AshardalonEvent.DungeonEnded.class,
                    e -> ending(e, describeCause(e.cause()).orElse(e.cause())));
        }
    }

    /** Returns a clause that says why the party lost, unless the cause is a designer's own. */
    public static Optional<String> describeCause(String cause) {
        return Optional.ofNullable(CAUSES.get(cause));
    }

    private static String ending(AshardalonEvent.DungeonEnded event, String cause) {
        return event.won() ? "The party wins the dungeon" : "The party loses the dungeon: " + cause;
    }

    public String describe(AshardalonEvent event) {
        return sentences.getOrDefault(event.getClass(), Object::toString).apply(event);
    }

    private <T extends AshardalonEvent> void on(Class<T> kind, Function<T, String> sentence) {
        sentences.put(kind, event -> sentence.apply(kind.cast(event)) + ".");
    }

    private String name(String card) {
        return names.getOrDefault(card, card);
    }

    private String name(FigureId figure) {
        return name(figure.card()) + (figure.isHero() ? "" : " " + figure.number());
    }

    private String where(Optional<Square> square, Optional<FigureId> hero) {
        return hero.map(this::name).orElseGet(() -> square.map(Square::toString).orElse(""));
    }

    private void ofPlay() {
        on(
                AshardalonEvent.DungeonStarted.class,
                e -> "The party enters " + (e.number() == 1 ? "the dungeon" : "dungeon " + e.number()));
        on(AshardalonEvent.DungeonEnded.class, e -> ending(e, e.cause()));
        on(AshardalonEvent.TurnStarted.class, e -> "Turn " + e.turn() + ": " + name(e.hero()));
        on(AshardalonEvent.PhaseStarted.class, e -> switch (e.phase()) {
            case SETUP -> "Set-up";
            case HERO -> "Hero Phase";
            case EXPLORATION -> "Exploration Phase";
            case VILLAIN -> "Villain Phase";
            case SHOP -> "The party visits the shop";
            case OVER -> "The game is over";
        });
        on(AshardalonEvent.TileLaid.class, e -> name(e.tile()) + " is laid at " + e.position());
        on(
                AshardalonEvent.DoorChanged.class,
                e -> "The door on tile " + e.tile()
                        + (e.state() == AshardalonView.DoorState.OPEN
                                ? " opens"
                                : " is " + e.state().name().toLowerCase(Locale.ROOT)));
        on(AshardalonEvent.DieRolled.class, e -> "The " + e.purpose() + " roll is " + e.die());
        on(AshardalonEvent.TokenPlaced.class, e -> name(e.token()) + " is set on " + where(e.square(), e.hero()));
        on(AshardalonEvent.TokenRemoved.class, e -> name(e.token()) + " is taken from " + where(e.square(), e.hero()));
        on(
                AshardalonEvent.ExperienceChanged.class,
                e -> "The party " + (e.change() < 0 ? "spends " : "gains ") + Math.abs(e.change()) + " XP and has "
                        + e.total());
        on(
                AshardalonEvent.GoldChanged.class,
                e -> name(e.hero()) + (e.change() < 0 ? " parts with " : " gains ") + Math.abs(e.change()) + " gold");
    }

    private void ofFigures() {
        on(AshardalonEvent.FigureAppeared.class, e -> name(e.figure()) + " appears at " + e.square());
        on(AshardalonEvent.FigureMoved.class, e -> name(e.figure()) + " moves from " + e.from() + " to " + e.to());
        on(AshardalonEvent.FigureRemoved.class, e -> name(e.figure()) + " leaves the map");
        on(AshardalonEvent.FigureActivated.class, e -> name(e.figure()) + " acts");
        on(AshardalonEvent.FigureDefeated.class, e -> name(e.figure()) + " is defeated");
        on(AshardalonEvent.FigureTransformed.class, e -> name(e.figure()) + " becomes " + name(e.card()));
        on(
                AshardalonEvent.Attacked.class,
                e -> e.attacker().map(this::name).orElse(name(e.card()))
                        + (e.hit() ? " hits " : " misses ")
                        + name(e.target())
                        + (e.attacker().isPresent()
                                ? " with " + name(e.attack()).replace('-', ' ')
                                : "")
                        + ": " + e.die() + (e.bonus() < 0 ? "" : "+") + e.bonus() + " against AC " + e.armorClass());
        on(
                AshardalonEvent.Damaged.class,
                e -> name(e.figure()) + " takes " + e.amount() + " damage from " + name(e.source())
                        + (e.hp() > 0
                                ? " and has " + e.hp() + " HP"
                                : e.figure().isHero() ? " and is down" : ""));
        on(AshardalonEvent.Healed.class, e -> name(e.figure()) + " heals " + e.amount() + " and has " + e.hp() + " HP");
        on(
                AshardalonEvent.ConditionChanged.class,
                e -> name(e.hero()) + (e.present() ? " is " : " is no longer ") + e.condition());
        on(
                AshardalonEvent.SurgeSpent.class,
                e -> name(e.hero()) + " spends a healing surge, leaving " + e.surgesLeft());
        on(AshardalonEvent.LevelledUp.class, e -> name(e.hero()) + " reaches level 2");
        on(AshardalonEvent.HeroEscaped.class, e -> name(e.hero()) + " leaves the dungeon");
    }

    private void ofCards() {
        on(AshardalonEvent.CardDrawn.class, e -> name(e.card()) + " is drawn" + readings.getOrDefault(e.card(), ""));
        on(
                AshardalonEvent.CardGained.class,
                e -> e.hero()
                        .map(hero -> name(hero) + " takes " + name(e.card()))
                        .orElse(name(e.card()) + " comes into play"));
        on(AshardalonEvent.CardUsed.class, e -> name(e.hero()) + " uses " + name(e.card()));
        on(AshardalonEvent.CardTriggered.class, e -> name(e.card()) + " takes effect");
        on(AshardalonEvent.CardFlipped.class, e -> name(e.card()) + (e.faceUp() ? " turns face up" : " flips"));
        on(AshardalonEvent.CardDiscarded.class, e -> name(e.card()) + " is discarded");
        on(AshardalonEvent.EncounterCancelled.class, e -> name(e.card()) + " is cancelled");
        on(
                AshardalonEvent.ControlPassed.class,
                e -> name(e.from()) + " passes " + name(e.card()) + " to " + name(e.to()));
    }

    // These replace sentences of revision 1, which stored output holds.
    private void byKindOfCard() {
        on(
                AshardalonEvent.CardGained.class,
                e -> e.hero()
                        .map(hero -> name(hero) + gains(e.card()) + name(e.card()))
                        .orElse(name(e.card()) + " comes into play"));
        on(AshardalonEvent.CardTriggered.class, e -> source(e.card()) + " takes effect");
        on(AshardalonEvent.CardUsed.class, e -> name(e.hero()) + " uses " + source(e.card()));
    }

    private String gains(String card) {
        return switch (kinds.getOrDefault(card, CardKind.TREASURE)) {
            case MONSTER, TRAP, HAZARD -> "'s player takes control of ";
            case CURSE -> " is cursed with ";
            case AT_WILL, DAILY, UTILITY -> " gains the power ";
            default -> " takes ";
        };
    }

    /** Names what acts when a card does. A figure's card has the figure's name. */
    private String source(String card) {
        return switch (kinds.getOrDefault(card, CardKind.EVENT)) {
            case HERO, MONSTER, VILLAIN, VILLAGER, OBJECT -> name(card) + "'s ability";
            case ADVENTURE -> name(card) + "'s special rule";
            default -> name(card);
        };
    }

    private void ofAnswers() {
        on(
                AshardalonEvent.Declined.class,
                e -> name(e.hero()) + " "
                        + declines(e.question(), e.card().map(this::source).orElse("the adventure")));
        on(
                AshardalonEvent.OptionChosen.class,
                e -> name(e.hero())
                        + e.option()
                                .map(option -> " chooses '" + option + "' for ")
                                .orElse(" takes up the optional effect of ")
                        + source(e.card()));
    }

    private static String declines(Question question, String card) {
        return switch (question) {
            case REACTION -> "does not use " + card;
            case CANCEL_ENCOUNTER -> "does not cancel " + card;
            case LEVEL_UP -> "does not pay for level 2";
            case BUY -> "is done shopping";
            case EDGE -> "does not explore";
            case WALK -> "declines the walk that " + card + " gives";
            case EXTRA_ATTACK -> "declines the attack that " + card + " gives";
            case TARGET -> "passes up a target for " + card;
            case FIGURE -> "chooses nobody for " + card;
            case TILE -> "chooses no tile for " + card;
            default -> "declines the optional effect of " + card;
        };
    }

    private void ofDetails() {
        on(AshardalonEvent.HeroJoined.class, e -> name(e.hero()) + " joins the party with " + e.hp() + " HP");
        on(
                AshardalonEvent.DungeonPrepared.class,
                e -> name(e.firstHero()) + " plays first; healing surges: " + e.surges());
        on(
                AshardalonEvent.RouteTaken.class,
                e -> name(e.figure()) + " goes by "
                        + e.route().stream().map(Square::toString).collect(Collectors.joining(" ")));
        on(
                AshardalonEvent.TileChanged.class,
                e -> e.tile().name() + " at " + e.tile().position() + " has "
                        + listed(e.tile().unexplored().stream().map(Direction::toString), "no side") + " unexplored");
        on(
                AshardalonEvent.StatsChanged.class,
                e -> name(e.figure()) + " has AC " + e.armorClass()
                        + (e.figure().isHero() ? ", speed " + e.speed() : "") + " and at most " + e.maxHp() + " HP");
        on(
                AshardalonEvent.ControllerChanged.class,
                e -> name(e.figure()) + " is controlled by "
                        + e.controller().map(hero -> name(hero) + "'s player").orElse("nobody"));
        on(AshardalonEvent.ActionsChanged.class, e -> name(e.hero()) + "'s actions left: " + e.left());
        on(
                AshardalonEvent.GoalsChanged.class,
                e -> "Goals: "
                        + listed(
                                e.goals().stream()
                                        .map(goal -> goal.text() + " (" + goal.done() + " of " + goal.needed() + ")"),
                                "none"));
        on(
                AshardalonEvent.PileChanged.class,
                e -> e.hero().map(this::name).orElse("The party") + "'s pile '"
                        + Spelling.fold(e.pile().name()) + "' holds "
                        + listed(e.cards().stream().map(this::name), "nothing"));
        on(
                AshardalonEvent.DeckChanged.class,
                e -> "The deck '" + e.deck().name() + "' has " + e.deck().size() + " face down and "
                        + e.deck().discards().size() + " discarded");
        on(
                AshardalonEvent.GameEnded.class,
                e -> e.won() ? "The party wins the game" : "The party loses the game: " + e.cause());
    }

    private static String listed(Stream<String> items, String none) {
        String list = items.collect(Collectors.joining(", "));
        return list.isEmpty() ? none : list;
    }
}
