package io.dungeonsim.ashardalon.internal.bots.candidates;

/**
 * A number that describes one candidate move, with the weight in points that {@code greedy} gives it. The networks
 * of {@code expert@1} read the same features by their ordinals, so the list must stay as it is.
 */
public enum Feature {
    // Where a hero stands.
    STAYS(0.05),
    WALKS,
    /** The squares gained toward the goal, in units of one move. */
    PROGRESS(1),
    /** The same, when the goal is an exit, a door, something to pick up or one enemy in particular. */
    DESTINATION_PROGRESS(1),
    GOAL_DISTANCE,
    AT_DESTINATION(3),
    EXPLORES(-1),
    EXPLORES_FOR_GOAL(3),
    /** Times the number of monsters nearby. */
    EXPLORES_IN_A_FIGHT(-1.2),
    /** Explores while the goal is to destroy an object, which usually has a time limit. */
    EXPLORES_WITH_OBJECT_GOAL(2.5),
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
    HARM_SHARE,
    COMPANIONS_ON_TILE(0.1),
    COMPANIONS_NEAR(0.1),
    COMPANION_DISTANCE,
    /** The mean distance to the other heroes, while the party searches for a place that all must reach. */
    DISTANCE_FROM_PARTY(-1),
    NEXT_HERO_DISTANCE,
    WOUNDS_ON_TILE,
    DOWNED_ON_TILE,
    DOWNED_BESIDE,
    ON_MARKER(-1),
    MARKER_HARM,
    NEAR_MARKER,
    TRIGGERS_ENVIRONMENT(-0.5),
    TILES_CROSSED,
    ON_OPEN_TILE,
    /** The gain of the best attack that could be made from there and costs no card. */
    ATTACK_GAIN(4),
    ATTACK_KILL,
    /** The gain of the best attack that could be made from there by spending a card. */
    SPENT_ATTACK_GAIN,

    // Actions.
    /** The points of the best walk. Every action gets them, so that a useful action outranks walking. */
    BEST_WALK(1),
    BEST_ATTACK_GAIN,
    EDGE_IN_REACH,
    GIVES_UP_WALKING,
    ATTACKS,
    GAIN(2),
    KILL,
    DAMAGE,
    GOAL_DAMAGE,
    CHARGES,
    CHARGES_TO_EDGE,
    ARMOR_BONUS,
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
    ATTACK_BONUS(0.5),
    LIFTS_CURSE(3),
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
    /** The chance that a reroll saves a bad roll, times the damage at stake. Negative for a good roll. */
    REROLL(2.5),
    ADDS_DAMAGE(2),
    FINISHES,
    AVERTS(1),
    AVERTS_A_FALL(2),
    STOPS_MONSTER(2),
    FACES_ENCOUNTER,
    CANCELS(-1),
    EXPERIENCE_COST,
    ENCOUNTER_HARM(1),
    ENCOUNTER_HARM_SHARE,
    ENCOUNTER_MONSTERS(0.5),
    ENCOUNTER_IS_CURSE(0.5),
    ENCOUNTER_IS_ENVIRONMENT(0.5),
    ENCOUNTER_IS_TRAP(0.5),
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

    // Cards to gain. For a card to lose, the values are negated.
    CARD_PRICE(1),
    CARD_DAMAGE(1),
    CARD_TARGETS,
    CARD_RANGE,
    CARD_HEALS(0.5),
    CURES_POISON(1),
    CURES_OWN_DAZE(1.5);

    public static final int COUNT = values().length;

    final float points;

    Feature() {
        this(0);
    }

    Feature(double points) {
        this.points = (float) points;
    }
}
