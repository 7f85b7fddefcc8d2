package io.dungeonsim.ashardalon.internal.goals;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Goal;
import io.dungeonsim.ashardalon.internal.state.Objective;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.state.Quantity;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The kinds of goal that an adventure or a chamber card can set. */
public final class GoalKinds {
    private GoalKinds() {}

    private static Objective findChamber(Goal goal, Position position) {
        long barred = position.board.entrance() & position.board.shut();
        return new Objective(goal, barred == 0, 0, false, barred, 0);
    }

    /** Returns the share of their hit points that some figures have lost, second sides included. */
    private static double wounds(Position position, long figures) {
        double hp = 0;
        double most = 0;
        for (long rest = figures; rest != 0; rest = Bits.rest(rest)) {
            int spare = position.rules.secondSideHp(position.figures.card(Bits.first(rest)));
            Card first = position.pieces.card(position.figures.piece(Bits.first(rest)));
            hp += position.figures.hp(Bits.first(rest)) + spare;
            most += first.stats().hp() + position.rules.secondSideHp(first);
        }
        return most == 0 ? 0 : Math.max(0, 1 - hp / most);
    }

    /** Defeat so many monster figures. */
    public record Kills(int count) implements Goal {
        @Override
        public String text() {
            return "Defeat " + count + " monsters";
        }

        @Override
        public int done(Position position, Frame frame) {
            return Math.min(count, position.party.kills());
        }

        @Override
        public int needed(Position position) {
            return count;
        }

        @Override
        public Objective objective(Position position) {
            boolean tooFew = position.party.kills() + Long.bitCount(position.figures.monsters()) < count;
            return new Objective(this, tooFew, position.figures.monsters(), false, 0, 0);
        }

        @Override
        public boolean isBlocked(Position position) {
            return !position.board.canGrow() && objective(position).explore();
        }
    }

    /** Defeat a villain, or destroy an object. */
    public record DefeatFigure(Card card) implements Goal {
        @Override
        public String text() {
            return (card.kind() == CardKind.OBJECT ? "Destroy the " : "Defeat ") + card.name();
        }

        @Override
        public int done(Position position, Frame frame) {
            return position.pieces.anyIs(card, Pieces.DEFEATED) ? 1 : 0;
        }

        @Override
        public double share(Position position, Frame frame) {
            return met(position, frame) ? 1 : wounds(position, position.figures.of(card));
        }

        @Override
        public Objective objective(Position position) {
            long figures = position.figures.of(card);
            return new Objective(this, figures == 0, figures, false, 0, 0);
        }
    }

    /** Defeat the monsters that filled the chamber, or only the villains among them. */
    public record ClearChamber(boolean villainsOnly) implements Goal {
        @Override
        public String text() {
            return villainsOnly ? "Defeat the chamber's villain" : "Defeat all the chamber's monsters";
        }

        @Override
        public int done(Position position, Frame frame) {
            return position.party.chamberFilled() && left(position) == 0 ? 1 : 0;
        }

        @Override
        public double share(Position position, Frame frame) {
            long left = left(position);
            return position.party.chamberFilled()
                    ? 1 / (1 + Long.bitCount(left) * (1 - wounds(position, left)) / 2)
                    : 0;
        }

        private long left(Position position) {
            return Goals.chamberMonsters(position) & (villainsOnly ? position.figures.villains() : -1L);
        }

        @Override
        public Objective objective(Position position) {
            return position.party.chamberFilled()
                    ? new Objective(this, false, left(position), false, 0, 0)
                    : findChamber(this, position);
        }
    }

    /** Stands for the goals of the chamber card, until one is played. */
    public record Chamber() implements Goal {
        @Override
        public String text() {
            return "Find the chamber";
        }

        @Override
        public int done(Position position, Frame frame) {
            return position.party.chamberCard() < 0 ? 0 : 1;
        }

        @Override
        public Objective objective(Position position) {
            return findChamber(this, position);
        }
    }

    /** Lay a certain tile. */
    public record Find(Card tile) implements Goal {
        @Override
        public String text() {
            return "Find the " + tile.name();
        }

        @Override
        public int done(Position position, Frame frame) {
            return position.pieces.anyIs(tile, Pieces.FOUND) ? 1 : 0;
        }

        @Override
        public Objective objective(Position position) {
            return new Objective(this, true, 0, false, 0, 0);
        }
    }

    /** Have a hero bear a token. The hero gets it by picking up {@code foundIn}. */
    public record Carry(Card token, Card foundIn) implements Goal {
        @Override
        public String text() {
            return "Pick up the " + token.name();
        }

        @Override
        public int done(Position position, Frame frame) {
            return position.tokens.bearers(token.first()) == 0 ? 0 : 1;
        }

        @Override
        public Objective objective(Position position) {
            boolean inSight = position.tokens.tiles(foundIn.first()) != 0;
            return new Objective(this, !inSight, 0, inSight, 0, 0);
        }
    }

    /** Have so much gold in this dungeon's treasure tokens. */
    public record Gold(int amount) implements Goal {
        @Override
        public String text() {
            return "Gather " + amount + " gold";
        }

        @Override
        public int done(Position position, Frame frame) {
            int gold = 0;
            for (int seat = 0; seat < position.seats(); seat++) {
                gold += position.goldInTokens(seat);
            }
            return Math.min(gold, amount);
        }

        @Override
        public int needed(Position position) {
            return amount;
        }

        @Override
        public Objective objective(Position position) {
            boolean inSight = IntStream.range(0, position.tokens.count()).anyMatch(position.tokens::isPortable);
            return new Objective(
                    this, !inSight && position.figures.monsters() == 0, position.figures.monsters(), inSight, 0, 0);
        }

        @Override
        public boolean isBlocked(Position position) {
            return !position.board.canGrow() && objective(position).explore();
        }
    }

    /**
     * Leave by the stairs or ladder of one of some tiles. Nobody may leave until the goals before it are met.
     *
     * @param everyone whether every hero must leave, or only one
     * @param carrying the token that the hero who leaves must bear, if any
     */
    public record Escape(
            boolean everyone, List<Card> exits, @Nullable Card carrying) implements Goal {
        @Override
        public String text() {
            return (everyone ? "Every hero leaves" : "A hero leaves")
                    + (carrying == null ? "" : " with the " + carrying.name())
                    + exits.stream().map(tile -> tile.name()).collect(Collectors.joining(" or the ", " by the ", ""));
        }

        @Override
        public int done(Position position, Frame frame) {
            return Long.bitCount(position.party.escaped());
        }

        @Override
        public int needed(Position position) {
            return everyone ? position.seats() : 1;
        }

        @Override
        public Objective objective(Position position) {
            long tiles = 0;
            for (Card exit : exits) {
                tiles |= position.board.tilesOf(exit.index());
            }
            long leavers =
                    carrying == null || everyone ? position.figures.party() : position.tokens.bearers(carrying.first());
            return new Objective(this, tiles == 0, 0, false, tiles, leavers & ~position.party.escaped());
        }
    }

    /** Any condition, in the designer's words. */
    public record When(String text, Quantity condition) implements Goal {
        @Override
        public int done(Position position, Frame frame) {
            return position.holds(condition, frame) ? 1 : 0;
        }

        @Override
        public Objective objective(Position position) {
            return new Objective(this, true, position.figures.monsters() | position.figures.objects(), true, 0, 0);
        }

        @Override
        public boolean isBlocked(Position position) {
            return false;
        }
    }
}
