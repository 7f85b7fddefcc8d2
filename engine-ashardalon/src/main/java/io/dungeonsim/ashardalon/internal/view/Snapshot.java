package io.dungeonsim.ashardalon.internal.view;

import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Condition;
import io.dungeonsim.ashardalon.Direction;
import io.dungeonsim.ashardalon.FigureId;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.Square;
import io.dungeonsim.ashardalon.Terrain;
import io.dungeonsim.ashardalon.TilePosition;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The records behind the view's interfaces. */
public record Snapshot(
        Card adventure,
        int dungeon,
        int turn,
        Phase phase,
        int activeSeat,
        Optional<Prompt> prompt,
        boolean won,
        Optional<String> lossCause,
        List<Goal> goals,
        List<Hero> heroes,
        List<Figure> figures,
        List<Tile> tiles,
        List<Token> tokens,
        int surges,
        int experience,
        List<String> experiencePile,
        int kills,
        Optional<Card> environment,
        List<Card> partyCards,
        List<Card> drawn,
        List<Deck> decks)
        implements AshardalonView {

    public record CardSnapshot(String id, String name, CardKind kind, String text, boolean faceUp, int price)
            implements Card {}

    public record PromptSnapshot(
            Question question,
            int seat,
            String text,
            Optional<Card> card,
            Optional<FigureId> figure,
            List<Odds> odds,
            List<Card> offered,
            List<Attack> attacks)
            implements Prompt {}

    public record AttackSnapshot(String card, int bonus, int damage, int missDamage, int rolls, List<Odds> odds)
            implements Attack {}

    public record OddsSnapshot(FigureId target, int need, int bonus, int damage) implements Odds {}

    public record GoalSnapshot(String text, int done, int needed) implements Goal {}

    public record HeroSnapshot(
            FigureId id,
            Card card,
            int level,
            int hp,
            int maxHp,
            int armorClass,
            int speed,
            int surgeValue,
            HeroStatus status,
            Optional<Square> square,
            List<Condition> conditions,
            int actionsLeft,
            List<Card> powers,
            List<Card> items,
            List<Card> curses,
            List<Card> tokens,
            List<Card> controlled,
            int gold)
            implements Hero {}

    public record FigureSnapshot(
            FigureId id,
            Card card,
            Square square,
            int size,
            int hp,
            int maxHp,
            int armorClass,
            int experience,
            Optional<FigureId> controller,
            boolean ofChamber)
            implements Figure {}

    public record TileSnapshot(
            String id,
            String name,
            TilePosition position,
            List<String> rows,
            Triangle triangle,
            Optional<Direction> entry,
            List<Direction> connected,
            List<Direction> unexplored,
            DoorState door,
            List<Square> doorSquares,
            boolean ofChamber,
            Map<Square, Terrain> squares,
            List<Direction> walls)
            implements Tile {}

    public record TokenSnapshot(Card card, Square square, int size, boolean portable) implements Token {}

    public record DeckSnapshot(String name, int size, List<String> discards) implements Deck {}
}
