package io.dungeonsim.ashardalon.internal.adventure;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.effects.Quantity;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Table;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One thing that must be done to win a dungeon. An adventure or a chamber card lists them in the order to tackle them. */
public sealed interface Goal {
    String text();

    int done(Table table, Frame frame);

    default int needed(Table table) {
        return 1;
    }

    default boolean met(Table table, Frame frame) {
        return done(table, frame) >= needed(table);
    }

    /** Returns how much is done, from 0 to 1. */
    default double share(Table table, Frame frame) {
        return met(table, frame) ? 1 : (double) done(table, frame) / needed(table);
    }

    /** Returns what to go for while it is not met. */
    Objective objective(Table table);

    /** Returns whether it can no longer be met, given that no more tiles can be laid. */
    default boolean isBlocked(Table table) {
        return objective(table).explore();
    }

    private static double wounds(Table table, long figures) {
        double hp = 0;
        double most = 0;
        for (long rest = figures; rest != 0; rest = Bits.rest(rest)) {
            Card next = table.figures.card(Bits.first(rest)).secondSide;
            int spare = next == null ? 0 : next.hp;
            Card first = table.pieces.card(table.figures.piece(Bits.first(rest)));
            hp += table.figures.hp(Bits.first(rest)) + spare;
            most += first.hp + (first.secondSide == null ? 0 : first.secondSide.hp);
        }
        return most == 0 ? 0 : Math.max(0, 1 - hp / most);
    }

    /** Defeat so many monster figures. */
    record Kills(int count) implements Goal {
        @Override
        public String text() {
            return "Defeat " + count + " monsters";
        }

        @Override
        public int done(Table table, Frame frame) {
            return Math.min(count, table.party.kills);
        }

        @Override
        public int needed(Table table) {
            return count;
        }

        @Override
        public Objective objective(Table table) {
            boolean tooFew = table.party.kills + Long.bitCount(table.figures.monsters) < count;
            return new Objective(this, tooFew, table.figures.monsters, false, 0, 0);
        }

        @Override
        public boolean isBlocked(Table table) {
            return !table.board.canGrow() && objective(table).explore();
        }
    }

    /** Defeat a villain, or destroy an object. */
    record Slay(Card card) implements Goal {
        @Override
        public String text() {
            return (card.kind == CardKind.OBJECT ? "Destroy the " : "Defeat ") + card.name;
        }

        @Override
        public int done(Table table, Frame frame) {
            return table.pieces.anyIs(card, Pieces.DEFEATED) ? 1 : 0;
        }

        @Override
        public double share(Table table, Frame frame) {
            return met(table, frame) ? 1 : wounds(table, table.figures.of(card));
        }

        @Override
        public Objective objective(Table table) {
            long figures = table.figures.of(card);
            return new Objective(this, figures == 0, figures, false, 0, 0);
        }
    }

    /** Defeat the monsters that filled the chamber, or only the villains among them. */
    record Clear(boolean villainsOnly) implements Goal {
        @Override
        public String text() {
            return villainsOnly ? "Defeat the chamber's villain" : "Defeat all the chamber's monsters";
        }

        @Override
        public int done(Table table, Frame frame) {
            return table.party.chamberFilled && left(table) == 0 ? 1 : 0;
        }

        @Override
        public double share(Table table, Frame frame) {
            long left = left(table);
            return table.party.chamberFilled ? 1 / (1 + Long.bitCount(left) * (1 - wounds(table, left)) / 2) : 0;
        }

        private long left(Table table) {
            return Chambers.monsters(table) & (villainsOnly ? table.figures.villains : -1L);
        }

        @Override
        public Objective objective(Table table) {
            return table.party.chamberFilled
                    ? new Objective(this, false, left(table), false, 0, 0)
                    : Objective.findChamber(this, table);
        }
    }

    /** Stands for the goals of the chamber card, until one is played. */
    record Chamber() implements Goal {
        @Override
        public String text() {
            return "Find the chamber";
        }

        @Override
        public int done(Table table, Frame frame) {
            return table.party.chamberCard < 0 ? 0 : 1;
        }

        @Override
        public Objective objective(Table table) {
            return Objective.findChamber(this, table);
        }
    }

    /** Lay a certain tile. */
    record Find(Card tile) implements Goal {
        @Override
        public String text() {
            return "Find the " + tile.name;
        }

        @Override
        public int done(Table table, Frame frame) {
            return table.pieces.anyIs(tile, Pieces.FOUND) ? 1 : 0;
        }

        @Override
        public Objective objective(Table table) {
            return new Objective(this, true, 0, false, 0, 0);
        }
    }

    /** Have a hero bear a token, which is got by picking up that token or another. */
    record Carry(Card token, Card foundIn) implements Goal {
        @Override
        public String text() {
            return "Pick up the " + token.name;
        }

        @Override
        public int done(Table table, Frame frame) {
            return table.tokens.bearers(token.first) == 0 ? 0 : 1;
        }

        @Override
        public Objective objective(Table table) {
            boolean inSight = table.tokens.tiles(foundIn.first) != 0;
            return new Objective(this, !inSight, 0, inSight, 0, 0);
        }
    }

    /** Have so much gold in this dungeon's treasure tokens. */
    record Gold(int amount) implements Goal {
        @Override
        public String text() {
            return "Gather " + amount + " gold";
        }

        @Override
        public int done(Table table, Frame frame) {
            int gold = 0;
            for (int seat = 0; seat < table.seats(); seat++) {
                gold += table.goldInTokens(seat);
            }
            return Math.min(gold, amount);
        }

        @Override
        public int needed(Table table) {
            return amount;
        }

        @Override
        public Objective objective(Table table) {
            boolean inSight = IntStream.range(0, table.tokens.count()).anyMatch(table.tokens::isPortable);
            return new Objective(this, !inSight && table.figures.monsters == 0, table.figures.monsters, inSight, 0, 0);
        }

        @Override
        public boolean isBlocked(Table table) {
            return !table.board.canGrow() && objective(table).explore();
        }
    }

    /**
     * Leave by the stairs or ladder of one of some tiles. Nobody may leave until the goals before it are met.
     *
     * @param everyone whether every hero must leave, or only one
     * @param carrying the token that the hero who leaves must bear, if any
     */
    record Escape(
            boolean everyone, List<Card> exits, @Nullable Card carrying) implements Goal {
        @Override
        public String text() {
            return (everyone ? "Every hero leaves" : "A hero leaves")
                    + (carrying == null ? "" : " with the " + carrying.name)
                    + exits.stream().map(tile -> tile.name).collect(Collectors.joining(" or the ", " by the ", ""));
        }

        @Override
        public int done(Table table, Frame frame) {
            return Long.bitCount(table.party.escaped);
        }

        @Override
        public int needed(Table table) {
            return everyone ? table.seats() : 1;
        }

        @Override
        public Objective objective(Table table) {
            long tiles = 0;
            for (Card exit : exits) {
                tiles |= table.board.tilesOf(exit.index);
            }
            long leavers = carrying == null || everyone ? table.figures.party : table.tokens.bearers(carrying.first);
            return new Objective(this, tiles == 0, 0, false, tiles, leavers & ~table.party.escaped);
        }
    }

    /** Any condition, in the designer's words. */
    record When(String text, Quantity condition) implements Goal {
        @Override
        public int done(Table table, Frame frame) {
            return condition.holds(table, frame) ? 1 : 0;
        }

        @Override
        public Objective objective(Table table) {
            return new Objective(this, true, table.figures.monsters | table.figures.objects, true, 0, 0);
        }

        @Override
        public boolean isBlocked(Table table) {
            return false;
        }
    }
}
