package io.dungeonsim.ashardalon;

import java.util.List;
import java.util.Optional;

/**
 * Something that happened, in the order it happened. No event tells what a player could not see.
 *
 * <p>Revision 1 of the rules has no {@link Declined}, {@link OptionChosen} or {@link Detail}.
 */
public sealed interface AshardalonEvent {
    /**
     * A dungeon is set up: the only one, or the next of a campaign. The map is empty again.
     *
     * @param number counts from 1
     */
    record DungeonStarted(int number) implements AshardalonEvent {}

    /**
     * A hero's turn begins.
     *
     * @param turn counts hero turns from 1
     * @param hero the active hero
     */
    record TurnStarted(int turn, FigureId hero) implements AshardalonEvent {}

    /**
     * A phase begins.
     *
     * @param phase the phase
     */
    record PhaseStarted(Phase phase) implements AshardalonEvent {}

    /**
     * A tile joins the dungeon.
     *
     * @param tile the tile's id
     * @param position its place
     */
    record TileLaid(String tile, TilePosition position) implements AshardalonEvent {}

    /**
     * A figure is set on the map.
     *
     * @param figure the figure
     * @param square the north-west square of its base
     */
    record FigureAppeared(FigureId figure, Square square) implements AshardalonEvent {}

    /**
     * A figure walks or is moved.
     *
     * @param figure the figure
     * @param from where it stood
     * @param to where it stands
     */
    record FigureMoved(FigureId figure, Square from, Square to) implements AshardalonEvent {}

    /**
     * A figure leaves the map undefeated. A hero will come back.
     *
     * @param figure the figure
     */
    record FigureRemoved(FigureId figure) implements AshardalonEvent {}

    /**
     * A monster, villain or villager begins to follow its tactics.
     *
     * @param figure the figure
     */
    record FigureActivated(FigureId figure) implements AshardalonEvent {}

    /**
     * The die is rolled, or rolled again.
     *
     * @param purpose {@code attack}, {@code disable}, {@code unlock}, {@code poison}, {@code save}, {@code table} or
     *     {@code villager}
     * @param die the face, 1 to 20
     */
    record DieRolled(String purpose, int die) implements AshardalonEvent {}

    /**
     * An attack is settled, after every reaction to it. Damage follows as its own event.
     *
     * @param attacker empty for a trap or an event
     * @param card the id of the card that attacks
     * @param attack the name of the attack
     * @param target the figure attacked
     * @param die the face rolled
     * @param bonus all that is added to it
     * @param armorClass the number to reach
     * @param hit whether it hit
     */
    record Attacked(
            Optional<FigureId> attacker,
            String card,
            String attack,
            FigureId target,
            int die,
            int bonus,
            int armorClass,
            boolean hit)
            implements AshardalonEvent {}

    /**
     * A figure loses hit points.
     *
     * @param figure the figure
     * @param amount hit points lost
     * @param hp hit points left; a hero at 0 is down
     * @param source the id of the card that did it, or {@code poison}
     */
    record Damaged(FigureId figure, int amount, int hp, String source) implements AshardalonEvent {}

    /**
     * A figure regains hit points.
     *
     * @param figure the figure
     * @param amount hit points regained
     * @param hp hit points now
     */
    record Healed(FigureId figure, int amount, int hp) implements AshardalonEvent {}

    /**
     * A hero gains or loses a condition.
     *
     * @param hero the hero
     * @param condition the condition
     * @param present whether the hero now has it
     */
    record ConditionChanged(FigureId hero, Condition condition, boolean present) implements AshardalonEvent {}

    /**
     * A downed hero spends a healing surge.
     *
     * @param hero the hero
     * @param surgesLeft surges that the party still has
     */
    record SurgeSpent(FigureId hero, int surgesLeft) implements AshardalonEvent {}

    /**
     * A monster or villager dies, or an object is destroyed.
     *
     * @param figure the figure
     */
    record FigureDefeated(FigureId figure) implements AshardalonEvent {}

    /**
     * A villain turns to its other side.
     *
     * @param figure the figure as it was
     * @param card the id of the new side
     */
    record FigureTransformed(FigureId figure, String card) implements AshardalonEvent {}

    /**
     * A card or a token is turned up.
     *
     * @param kind its kind
     * @param card its id
     */
    record CardDrawn(CardKind kind, String card) implements AshardalonEvent {}

    /**
     * A card comes into play.
     *
     * @param hero who holds or controls it; empty if the whole party does
     * @param card its id
     */
    record CardGained(Optional<FigureId> hero, String card) implements AshardalonEvent {}

    /**
     * A player chooses to use a card.
     *
     * @param hero the user
     * @param card its id
     */
    record CardUsed(FigureId hero, String card) implements AshardalonEvent {}

    /**
     * A card takes effect by itself.
     *
     * @param card its id
     */
    record CardTriggered(String card) implements AshardalonEvent {}

    /**
     * A power, item or boon is turned over.
     *
     * @param card its id
     * @param faceUp whether it can now be used
     */
    record CardFlipped(String card, boolean faceUp) implements AshardalonEvent {}

    /**
     * A card leaves play, or is thrown away as it is drawn.
     *
     * @param card its id
     */
    record CardDiscarded(String card) implements AshardalonEvent {}

    /**
     * Experience is paid to ignore an encounter.
     *
     * @param card the encounter's id
     */
    record EncounterCancelled(String card) implements AshardalonEvent {}

    /**
     * A monster card goes to another player.
     *
     * @param card its id
     * @param from who controlled it
     * @param to who controls it
     */
    record ControlPassed(String card, FigureId from, FigureId to) implements AshardalonEvent {}

    /**
     * Cards join or leave the experience pile.
     *
     * @param change points gained, or less than 0 if spent
     * @param total points in the pile
     */
    record ExperienceChanged(int change, int total) implements AshardalonEvent {}

    /**
     * A hero reaches level 2.
     *
     * @param hero the hero
     */
    record LevelledUp(FigureId hero) implements AshardalonEvent {}

    /**
     * A token or marker is set down. One that moves is removed and placed.
     *
     * @param token its id, or that of the trap or hazard
     * @param square where it lies, if on the map
     * @param hero who bears it, if a hero does
     */
    record TokenPlaced(String token, Optional<Square> square, Optional<FigureId> hero) implements AshardalonEvent {}

    /**
     * A token or marker is taken away.
     *
     * @param token its id, or that of the trap or hazard
     * @param square where it lay, if on the map
     * @param hero who bore it, if a hero did
     */
    record TokenRemoved(String token, Optional<Square> square, Optional<FigureId> hero) implements AshardalonEvent {}

    /**
     * A door is placed, found locked or opened.
     *
     * @param tile the tile with the door
     * @param state its new state
     */
    record DoorChanged(TilePosition tile, AshardalonView.DoorState state) implements AshardalonEvent {}

    /**
     * A hero gains, loses or spends gold.
     *
     * @param hero the hero
     * @param change gold gained, or less than 0 if lost
     */
    record GoldChanged(FigureId hero, int change) implements AshardalonEvent {}

    /**
     * A hero leaves the dungeon.
     *
     * @param hero the hero
     */
    record HeroEscaped(FigureId hero) implements AshardalonEvent {}

    /**
     * A dungeon is won or lost. Outside a campaign the game ends with it.
     *
     * @param won whether the party won
     * @param cause why it lost; empty after a win
     */
    record DungeonEnded(boolean won, String cause) implements AshardalonEvent {}

    /**
     * A player declines something optional.
     *
     * @param hero the player's hero
     * @param question what was asked
     * @param card the id of the card that raised the question, if one did
     */
    record Declined(FigureId hero, Question question, Optional<String> card) implements AshardalonEvent {}

    /**
     * A player takes up an optional effect, or chooses a branch of a card.
     *
     * @param hero the player's hero
     * @param card the card's id
     * @param option the branch's name; empty for an optional effect
     */
    record OptionChosen(FigureId hero, String card, Optional<String> option) implements AshardalonEvent {}

    /**
     * An event that a picture needs and a log leaves out. Those named {@code Changed} give the new state of something,
     * so applying one twice does no harm. They come at the end of a move's events, after the events that tell why.
     */
    sealed interface Detail extends AshardalonEvent {}

    /**
     * A hero joins the party as the game begins.
     *
     * @param hero the hero
     * @param hp hit points
     */
    record HeroJoined(FigureId hero, int hp) implements Detail {}

    /**
     * A dungeon's starting numbers are set.
     *
     * @param firstHero who plays first
     * @param surges the party's healing surges
     */
    record DungeonPrepared(FigureId firstHero, int surges) implements Detail {}

    /**
     * A figure goes over the floor. Its {@link FigureMoved} comes next. A figure that a card puts somewhere has no route.
     *
     * @param figure the figure
     * @param route the north-west square of its base after each step; the last is where it stops
     */
    record RouteTaken(FigureId figure, List<Square> route) implements Detail {
        /** Copies the route. */
        public RouteTaken {
            route = List.copyOf(route);
        }
    }

    /**
     * A tile is new, or its edges, door or chamber have changed. This also follows each {@link TileLaid} and {@link
     * DoorChanged} at once.
     *
     * @param tile the tile as it lies now
     */
    record TileChanged(AshardalonView.Tile tile) implements Detail {}

    /**
     * A figure is new, or its numbers have changed. They include all bonuses.
     *
     * @param figure the figure
     * @param maxHp the most hit points
     * @param armorClass armor class
     * @param speed a hero's speed, or 0
     * @param surgeValue the hit points that a surge gives a hero, or 0
     */
    record StatsChanged(FigureId figure, int maxHp, int armorClass, int speed, int surgeValue) implements Detail {}

    /**
     * A figure other than a hero is new, or another player now holds its card.
     *
     * @param figure the figure
     * @param controller the hero whose player holds its card
     * @param ofChamber whether it is one of the chamber's monsters
     */
    record ControllerChanged(FigureId figure, Optional<FigureId> controller, boolean ofChamber) implements Detail {}

    /**
     * A hero has more or fewer actions left.
     *
     * @param hero the hero
     * @param left the actions left in this Hero Phase
     */
    record ActionsChanged(FigureId hero, int left) implements Detail {}

    /**
     * The goals, or the progress towards them, have changed.
     *
     * @param goals all the goals now
     */
    record GoalsChanged(List<AshardalonView.Goal> goals) implements Detail {
        /** Copies the goals. */
        public GoalsChanged {
            goals = List.copyOf(goals);
        }
    }

    /**
     * Cards have joined or left a face-up pile, or have been turned over in it.
     *
     * @param pile the pile
     * @param hero whose it is; empty for the party's
     * @param cards the ids of all its cards now, in the view's order
     * @param flipped the ids of those that are flipped
     */
    record PileChanged(Pile pile, Optional<FigureId> hero, List<String> cards, List<String> flipped) implements Detail {
        /** Copies the lists. */
        public PileChanged {
            cards = List.copyOf(cards);
            flipped = List.copyOf(flipped);
        }
    }

    /**
     * A deck is new, or its size or its discards have changed.
     *
     * @param deck the deck now
     */
    record DeckChanged(AshardalonView.Deck deck) implements Detail {}

    /**
     * The whole game ends.
     *
     * @param won whether the party won
     * @param cause why it lost; empty after a win
     */
    record GameEnded(boolean won, String cause) implements Detail {}
}
