package io.dungeonsim.scoundrel;

import io.dungeonsim.input.Spelling;

/**
 * A card as it is now, under the rules in force.
 *
 * @param card the printed card, by which moves and events name it
 * @param role how it is played
 * @param value its present value, which rules and effects may have changed
 * @param name the name that the rules give it, or empty
 * @param text what is written on it, or empty
 */
public record CardFace(Card card, Role role, int value, String name, String text) {
    /** How a card is played. */
    public enum Role {
        /** By {@code fight} or {@code barehand}. */
        MONSTER,
        /** By {@code equip}. */
        WEAPON,
        /** By {@code drink}. */
        POTION,
        /** By {@code use}: a joker, or a card with an effect. */
        SPECIAL;

        /** Returns its name in lower case. */
        @Override
        public String toString() {
            return Spelling.fold(name());
        }
    }

    /** Returns a card as it is when the rules write nothing on it. */
    public static CardFace plain(Card card) {
        Role role = card.isMonster()
                ? Role.MONSTER
                : card.isWeapon() ? Role.WEAPON : card.isPotion() ? Role.POTION : Role.SPECIAL;
        return new CardFace(card, role, card.value(), "", "");
    }
}
