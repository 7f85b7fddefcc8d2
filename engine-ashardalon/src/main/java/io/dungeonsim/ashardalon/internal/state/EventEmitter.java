package io.dungeonsim.ashardalon.internal.state;

import io.dungeonsim.ashardalon.AshardalonEvent;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Condition;
import io.dungeonsim.ashardalon.FigureId;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.Square;
import io.dungeonsim.ashardalon.TilePosition;
import io.dungeonsim.ashardalon.internal.cards.Card;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Sends events to the listener, if there is one, and converts figure, square and tile numbers to exported types. */
public final class EventEmitter {
    private final Position position;
    private @Nullable Consumer<? super AshardalonEvent> listener;

    EventEmitter(Position position) {
        this.position = position;
    }

    public void listen(@Nullable Consumer<? super AshardalonEvent> newListener) {
        listener = newListener;
    }

    /** Returns whether there is a listener, under a revision in which every change has an event. */
    public boolean wantsDetail() {
        return listener != null && position.settings.revision().reportsEveryChange();
    }

    /** Sends an event that was built because {@link #wantsDetail} holds. */
    public void send(AshardalonEvent event) {
        if (listener != null) {
            listener.accept(event);
        }
    }

    public FigureId id(int figure) {
        return new FigureId(figure, position.figures.card(figure).id());
    }

    public Optional<FigureId> optionalId(int figure) {
        return figure < 0 ? Optional.empty() : Optional.of(id(figure));
    }

    public Square square(int square) {
        return new Square(position.board.x(square), position.board.y(square));
    }

    public Square corner(int figure) {
        return new Square(position.figures.x(figure), position.figures.y(figure));
    }

    public TilePosition tilePosition(int tile) {
        return new TilePosition(position.board.column(tile), position.board.row(tile));
    }

    public AshardalonView.DoorState doorState(int tile) {
        if (position.board.door(tile) == 0) {
            return AshardalonView.DoorState.OPEN;
        }
        return position.board.lock(tile) == 0 ? AshardalonView.DoorState.CLOSED : AshardalonView.DoorState.LOCKED;
    }

    private String card(int piece) {
        return position.pieces.card(piece).id();
    }

    public void token(int piece, int place, boolean placed) {
        if (listener != null) {
            Optional<Square> square = place < 0 ? Optional.empty() : Optional.of(square(place));
            listener.accept(
                    placed
                            ? new AshardalonEvent.TokenPlaced(card(piece), square, optionalId(~place))
                            : new AshardalonEvent.TokenRemoved(card(piece), square, optionalId(~place)));
        }
    }

    public void dungeon() {
        if (listener != null) {
            listener.accept(new AshardalonEvent.DungeonStarted(position.party.dungeon()));
        }
    }

    public void turn() {
        if (listener != null) {
            listener.accept(
                    new AshardalonEvent.TurnStarted(position.counted(GameMetric.TURNS), id(position.turn.active())));
        }
    }

    public void phase(Phase phase) {
        if (listener != null) {
            listener.accept(new AshardalonEvent.PhaseStarted(phase));
        }
    }

    public void tile(int tile) {
        if (listener != null) {
            listener.accept(new AshardalonEvent.TileLaid(
                    position.rules.cards[position.board.layout(tile).card()].id(), tilePosition(tile)));
        }
    }

    public void appeared(int figure) {
        if (listener != null) {
            listener.accept(new AshardalonEvent.FigureAppeared(id(figure), corner(figure)));
        }
    }

    public void moved(int figure, int fromX, int fromY) {
        if (listener != null) {
            listener.accept(new AshardalonEvent.FigureMoved(id(figure), new Square(fromX, fromY), corner(figure)));
        }
    }

    public void route(int figure, List<Square> route) {
        if (!route.isEmpty()) {
            send(new AshardalonEvent.RouteTaken(id(figure), route));
        }
    }

    /** Reports the answers that no other event shows. The decision must still be pending. */
    void answered(int code) {
        FigureId hero = id(position.choice.seat());
        int piece = position.asker().piece;
        if (code == MoveCode.SKIP) {
            boolean byCard = piece >= 0 && position.pieces.card(piece).kind() != CardKind.ADVENTURE;
            send(new AshardalonEvent.Declined(
                    hero, position.choice.question(), byCard ? Optional.of(card(piece)) : Optional.empty()));
        } else if (code == MoveCode.ACCEPT) {
            send(new AshardalonEvent.OptionChosen(hero, card(piece), Optional.empty()));
        } else if (MoveCode.kind(code) == MoveCode.OPTION) {
            String label = position.rules.effects.labels.get(MoveCode.argument(code));
            send(new AshardalonEvent.OptionChosen(hero, card(piece), Optional.of(label)));
        }
    }

    public void removed(int figure) {
        if (listener != null) {
            listener.accept(new AshardalonEvent.FigureRemoved(id(figure)));
        }
    }

    public void activated(int figure) {
        if (listener != null) {
            listener.accept(new AshardalonEvent.FigureActivated(id(figure)));
        }
    }

    public void rolled(Roll roll) {
        if (listener != null) {
            listener.accept(new AshardalonEvent.DieRolled(roll.purpose().name().toLowerCase(Locale.ROOT), roll.die()));
        }
    }

    public void attacked(Frame attackRoll, Card card, String attack, boolean hit) {
        if (listener != null) {
            listener.accept(new AshardalonEvent.Attacked(
                    optionalId(attackRoll.other),
                    card.id(),
                    attack,
                    id(attackRoll.target),
                    attackRoll.roll.die(),
                    attackRoll.roll.bonus(),
                    attackRoll.roll.difficulty(),
                    hit));
        }
    }

    public void damaged(int figure, int amount, @Nullable Card source) {
        if (listener != null) {
            listener.accept(new AshardalonEvent.Damaged(
                    id(figure), amount, position.figures.hp(figure), source == null ? "poison" : source.id()));
        }
    }

    public void healed(int figure, int amount) {
        if (listener != null) {
            listener.accept(new AshardalonEvent.Healed(id(figure), amount, position.figures.hp(figure)));
        }
    }

    public void condition(int hero, Condition condition, boolean present) {
        if (listener != null) {
            listener.accept(new AshardalonEvent.ConditionChanged(id(hero), condition, present));
        }
    }

    public void surge(int hero) {
        if (listener != null) {
            listener.accept(new AshardalonEvent.SurgeSpent(id(hero), position.party.surges()));
        }
    }

    public void defeated(int figure) {
        if (listener != null) {
            listener.accept(new AshardalonEvent.FigureDefeated(id(figure)));
        }
    }

    public void transformed(int figure, Card side) {
        if (listener != null) {
            listener.accept(new AshardalonEvent.FigureTransformed(id(figure), side.id()));
        }
    }

    public void drawn(int piece) {
        if (listener != null) {
            listener.accept(
                    new AshardalonEvent.CardDrawn(position.pieces.card(piece).kind(), card(piece)));
        }
    }

    public void gained(int piece, int seat) {
        if (listener != null) {
            listener.accept(new AshardalonEvent.CardGained(optionalId(seat), card(piece)));
        }
    }

    public void used(int piece, int hero) {
        if (listener != null) {
            listener.accept(new AshardalonEvent.CardUsed(id(hero), card(piece)));
        }
    }

    public void triggered(int piece) {
        if (listener != null) {
            listener.accept(new AshardalonEvent.CardTriggered(card(piece)));
        }
    }

    public void flipped(int piece, boolean faceUp) {
        if (listener != null) {
            listener.accept(new AshardalonEvent.CardFlipped(card(piece), faceUp));
        }
    }

    public void discarded(int piece) {
        if (listener != null) {
            listener.accept(new AshardalonEvent.CardDiscarded(card(piece)));
        }
    }

    public void cancelled(int piece) {
        if (listener != null) {
            listener.accept(new AshardalonEvent.EncounterCancelled(card(piece)));
        }
    }

    public void passed(int piece, int from, int to) {
        if (listener != null) {
            listener.accept(new AshardalonEvent.ControlPassed(card(piece), id(from), id(to)));
        }
    }

    public void experience(int change) {
        if (listener != null) {
            listener.accept(new AshardalonEvent.ExperienceChanged(change, position.party.experience()));
        }
    }

    public void levelledUp(int hero) {
        if (listener != null) {
            listener.accept(new AshardalonEvent.LevelledUp(id(hero)));
        }
        int gain = position.figures.card(hero).stats().hpGain();
        if (gain > 0 && wantsDetail()) {
            healed(hero, gain);
        }
    }

    public void door(int tile) {
        if (listener != null) {
            listener.accept(new AshardalonEvent.DoorChanged(tilePosition(tile), doorState(tile)));
        }
    }

    public void gold(int hero, int change) {
        if (listener != null) {
            listener.accept(new AshardalonEvent.GoldChanged(id(hero), change));
        }
    }

    public void escaped(int hero) {
        if (listener != null) {
            listener.accept(new AshardalonEvent.HeroEscaped(id(hero)));
        }
    }

    public void dungeonEnded() {
        if (listener != null) {
            listener.accept(new AshardalonEvent.DungeonEnded(position.won(), position.cause()));
        }
    }
}
