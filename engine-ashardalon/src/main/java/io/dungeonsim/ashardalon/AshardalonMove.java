package io.dungeonsim.ashardalon;

import java.util.Locale;

/**
 * One answer to the pending {@linkplain AshardalonView#prompt() prompt}. A compound choice is split into small ones:
 * {@link Basic#MOVE} is followed by a {@link ChooseSquare} for each square in reach, and a {@link Use} of an attack by
 * a {@link ChooseFigure} for each target. A choice with one answer is made without asking. {@code toString()} is the
 * move's text.
 */
public sealed interface AshardalonMove {
    /** The moves that name nothing. */
    enum Basic implements AshardalonMove {
        /** Spends an action on walking, or walks on after a stop beside a door or an object. */
        MOVE,
        /** Ends the Hero Phase. */
        END,
        /** Ends the Hero Phase by leaving the dungeon. */
        ESCAPE,
        /** Pays experience to cancel the encounter just drawn. */
        CANCEL,
        /** Pays experience to reach level 2. */
        LEVEL_UP,
        /** Takes up an optional effect. */
        ACCEPT,
        /** Declines whatever is optional. */
        SKIP;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /**
     * Uses a power, an item or another card, as an action or as a reaction.
     *
     * @param card the card's id
     */
    record Use(String card) implements AshardalonMove {
        @Override
        public String toString() {
            return "use " + card;
        }
    }

    /**
     * Spends the attack on a roll to disable a trap or hazard.
     *
     * @param card the encounter's id
     */
    record Disable(String card) implements AshardalonMove {
        @Override
        public String toString() {
            return "disable " + card;
        }
    }

    /**
     * Turns over a door token, which costs no action.
     *
     * @param tile the tile with the door
     */
    record OpenDoor(TilePosition tile) implements AshardalonMove {
        @Override
        public String toString() {
            return "open " + tile;
        }
    }

    /**
     * Spends the attack on a roll to unlock a door.
     *
     * @param tile the tile with the door
     */
    record UnlockDoor(TilePosition tile) implements AshardalonMove {
        @Override
        public String toString() {
            return "unlock " + tile;
        }
    }

    /**
     * Picks up what lies on a square, which costs no action.
     *
     * @param square the hero's square or one beside it
     */
    record PickUp(Square square) implements AshardalonMove {
        @Override
        public String toString() {
            return "pick-up " + square;
        }
    }

    /**
     * Chooses where a figure or a token goes.
     *
     * @param square the square
     */
    record ChooseSquare(Square square) implements AshardalonMove {
        @Override
        public String toString() {
            return "square " + square;
        }
    }

    /**
     * Chooses a tile.
     *
     * @param tile its place
     */
    record ChooseTile(TilePosition tile) implements AshardalonMove {
        @Override
        public String toString() {
            return "tile " + tile;
        }
    }

    /**
     * Chooses the unexplored edge at which a tile is laid.
     *
     * @param tile the tile that has the edge
     * @param side the edge
     */
    record ChooseEdge(TilePosition tile, Direction side) implements AshardalonMove {
        @Override
        public String toString() {
            return "edge " + tile + " " + side;
        }
    }

    /**
     * Chooses a hero, a monster or another figure.
     *
     * @param figure the figure
     */
    record ChooseFigure(FigureId figure) implements AshardalonMove {
        @Override
        public String toString() {
            return "choose " + figure;
        }
    }

    /**
     * Chooses a card to restore, discard, pass on, learn or buy.
     *
     * @param card the card's id
     */
    record ChooseCard(String card) implements AshardalonMove {
        @Override
        public String toString() {
            return "card " + card;
        }
    }

    /**
     * Chooses the condition that a hero is rid of.
     *
     * @param condition the condition
     */
    record Cure(Condition condition) implements AshardalonMove {
        @Override
        public String toString() {
            return "cure " + condition;
        }
    }

    /**
     * Chooses one of the branches that a card offers.
     *
     * @param label the name that the card gives to the branch
     */
    record ChooseOption(String label) implements AshardalonMove {
        @Override
        public String toString() {
            return "option " + label;
        }
    }
}
