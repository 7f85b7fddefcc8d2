package io.dungeonsim.scoundrel;

/** A move in Scoundrel. Its {@code toString()} is its text, such as {@code fight 10S}. */
public sealed interface ScoundrelMove {
    /** Puts the whole room under the deck, and deals another. */
    record Flee() implements ScoundrelMove {
        @Override
        public String toString() {
            return "flee";
        }
    }

    /**
     * Takes a weapon in place of the one held.
     *
     * @param card the weapon
     */
    record Equip(Card card) implements ScoundrelMove {
        @Override
        public String toString() {
            return "equip " + card;
        }
    }

    /**
     * Takes a potion, which heals nothing once the room's limit is reached.
     *
     * @param card the potion
     */
    record Drink(Card card) implements ScoundrelMove {
        @Override
        public String toString() {
            return "drink " + card;
        }
    }

    /**
     * Fights a monster with the weapon.
     *
     * @param card the monster
     */
    record Fight(Card card) implements ScoundrelMove {
        @Override
        public String toString() {
            return "fight " + card;
        }
    }

    /**
     * Fights a monster without the weapon, for its full value in damage.
     *
     * @param card the monster
     */
    record Barehand(Card card) implements ScoundrelMove {
        @Override
        public String toString() {
            return "barehand " + card;
        }
    }

    /**
     * Plays a card that has a written effect, in place of its suit's move.
     *
     * @param card the card
     */
    record Use(Card card) implements ScoundrelMove {
        @Override
        public String toString() {
            return "use " + card;
        }
    }

    /**
     * Answers the {@link ScoundrelView#question()} that an effect asks.
     *
     * @param text {@code accept}, {@code skip} or {@code option NAME}
     */
    record Answer(String text) implements ScoundrelMove {
        @Override
        public String toString() {
            return text;
        }
    }
}
