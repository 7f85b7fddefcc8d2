package io.dungeonsim.ashardalon;

/** What sort of card or piece something is. */
public enum CardKind {
    /** A hero, with a special ability. */
    HERO,
    /** A power that can be used every turn. */
    AT_WILL,
    /** A daily power, which flips when used. */
    DAILY,
    /** A utility power, which flips when used. */
    UTILITY,
    /** An item from the treasure deck. */
    TREASURE,
    /** An encounter that stays with one hero. */
    CURSE,
    /** An encounter that affects everyone until the next of its kind. */
    ENVIRONMENT,
    /** An encounter that is resolved and discarded. */
    EVENT,
    /** An event that rolls attacks against heroes. */
    EVENT_ATTACK,
    /** An encounter that marks a tile. */
    HAZARD,
    /** An encounter that marks a tile and fires in its controller's Villain Phase. */
    TRAP,
    /** A card of the monster deck. */
    MONSTER,
    /** A unique monster that acts in every Villain Phase. */
    VILLAIN,
    /** A captive whom monsters treat as a hero. */
    VILLAGER,
    /** A thing that heroes can attack. */
    OBJECT,
    /** A card that fills a chamber and sets its goal. */
    CHAMBER,
    /** A reward that lasts for a campaign. */
    BOON,
    /** The rules and goals of an adventure. */
    ADVENTURE,
    /** A marker on a square or on a hero. */
    TOKEN,
    /** A token worth gold or a treasure card. */
    TREASURE_TOKEN,
    /** A door token. */
    DOOR,
    /** A dungeon tile. */
    TILE
}
