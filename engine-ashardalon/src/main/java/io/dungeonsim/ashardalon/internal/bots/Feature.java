package io.dungeonsim.ashardalon.internal.bots;

/**
 * What can be said of one answer to a decision, each with the points that a beginner gives it. The expert's network
 * reads the same numbers, so any change here means training it again.
 */
enum Feature {
    // Where a hero stands.
    STAYS(0.05),
    WALKS,
    /** Moves' worth of squares gained toward the goal. */
    PROGRESS(1),
    /** The same, when the goal is an exit, a door, something to pick up or one enemy in particular. */
    ERRAND_PROGRESS(1),
    GOAL_DISTANCE,
    AT_ERRAND(3),
    EXPLORES(-1),
    EXPLORES_FOR_GOAL(3),
    /** Times the number of monsters nearby. */
    EXPLORES_IN_A_FIGHT(-1.2),
    /** While an object must be destroyed, which tends to be against the clock of the encounter deck. */
    EXPLORES_IN_A_RAID(2.5),
    BY_TREASURE(0.5),
    VILLAGER_DISTANCE,
    ENEMIES_BESIDE,
    ENEMIES_ON_TILE,
    ENEMIES_NEAR,
    HARM_THIS_TURN(-0.1),
    HARM_LATER,
    HARM_TO_OTHERS_THIS_TURN,
    HARM_TO_OTHERS_LATER,
    /** The harm as a share of the hero's hit points. */
    PERIL,
    COMPANIONS_ON_TILE(0.1),
    COMPANIONS_NEAR(0.1),
    COMPANION_DISTANCE,
    /** The mean distance to the other heroes, while a place must be found that they will all have to reach. */
    STRAYS(-1),
    NEXT_HERO_DISTANCE,
    WOUNDS_ON_TILE,
    DOWNED_ON_TILE,
    DOWNED_BESIDE,
    ON_MARKER(-1),
    MARKER_HARM,
    NEAR_MARKER,
    STIRS_ENVIRONMENT(-0.5),
    TILES_CROSSED,
    ON_OPEN_TILE,
    /** The gain of the best attack that could be made from there and costs no card. */
    OPENING(4),
    OPENING_KILL,
    /** The gain of the best attack that could be made from there by spending a card. */
    DEAR_OPENING,

    // Actions.
    /** The points of the best place to end on, so that any action with points of its own comes first. */
    BEST_WALK(1),
    BEST_OPENING,
    EDGE_IN_REACH,
    GIVES_UP_WALKING,
    ATTACKS,
    GAIN(2),
    KILL,
    DAMAGE,
    GOAL_DAMAGE,
    CHARGES,
    CHARGES_TO_EDGE,
    GUARDS,
    RANGE,
    FUTILE(-3),
    SPENDS_POWER(-1.6),
    SPENDS_ITEM(-0.8),
    COSTS_MOVE(-0.5),
    COSTS_ATTACK,
    /** The mean damage of the card in an even fight, which is what spending it gives up. */
    STRENGTH,
    HEALS(1),
    HEALING_WASTED(-1.2),
    HEALS_THE_FRAIL(2.5),
    REVIVES(3),
    CURES(1.8),
    RESTORES(1.8),
    LEVELS_UP(4),
    ARMOR(0.4),
    AIM(0.5),
    FREES(3),
    SHOVES(0.3),
    TOKENS_BY_ENEMIES(2),
    TOKENS_PLACED,
    EXTRA_WALK,
    DISABLES(0.5),
    OPENS(-1),
    OPENS_THE_WAY(3),
    PICKS_UP(5),
    ESCAPES(20),

    // Reactions and offers.
    ACCEPTS(0.5),
    REACTS(-0.1),
    /** The chance that rolling again turns a bad roll good, times what is at stake; below 0 for a good roll. */
    REROLL(2.5),
    ADDS_DAMAGE(2),
    FINISHES,
    AVERTS(1),
    AVERTS_A_FALL(2),
    THWARTS(2),
    FACES_ENCOUNTER,
    CANCELS(-1),
    EXPERIENCE_COST,
    MISHAP(1),
    MISHAP_PERIL,
    MISHAP_MONSTERS(0.5),
    MISHAP_CURSE(0.5),
    MISHAP_ENVIRONMENT(0.5),
    MISHAP_TRAP(0.5),
    CANNOT_CANCEL(1),

    // Heroes, as the ones helped, hurt or given something.
    HELPS,
    HELPED_WOUNDS(1),
    HELPED_HP,
    HURTS,
    HURT_HP(1),
    GIVES,
    GIVES_PASSIVE,
    ITEMS_HELD(-0.5),
    SHEDS_CARD,
    HERO_ARMOR,
    HERO_IS_ACTIVE(0.2),
    HERO_IS_NEXT,
    HERO_AILING,

    // Enemies.
    ENEMY_THREAT,
    ENEMY_HP,
    ENEMY_XP,
    ENEMY_ACTS_THIS_TURN,
    ENEMY_ACTS_NEXT_TURN,
    ENEMY_BESIDE,
    ENEMY_ACTIVATIONS,
    ENEMY_IS_VILLAIN,
    ENEMY_NEAR_VILLAGER,
    FAVOURS_ENEMY(-1),

    // Where a monster, a token or a tile goes.
    PLACED_HARM(-1),
    PLACED_DISTANCE(0.1),
    PLACED_NEAR_VILLAGERS(-2),
    PLACED_VILLAIN_DISTANCE,
    PLACED_BY_ACTIVE,
    PLACED_BY_NEXT,
    PLACED_BY_HEROES,
    PLACED_ON_NEXT_TILE,
    PLACED_NEAR_NEXT,
    PLACED_ON_EDGE,
    PLACED_ON_TOKEN(1),
    AIMED_AT_ENEMIES(1),
    AIMED_NEAR_ENEMIES(0.2),
    AIMED_AT_HEROES(-1),
    AIMED_AT_SCORCH(1),
    PRIZE_DISTANCE(-1),
    EDGE_DISTANCE(0.1),

    // Cards to gain; for one to lose, the signs are turned.
    CARD_PRICE(1),
    CARD_DAMAGE(1),
    CARD_TARGETS,
    CARD_RANGE,
    CARD_HEALS(0.5),
    CURES_POISON(1),
    CURES_OWN_DAZE(1.5);

    static final int COUNT = values().length;

    final float points;

    Feature() {
        this(0);
    }

    Feature(double points) {
        this.points = (float) points;
    }
}
