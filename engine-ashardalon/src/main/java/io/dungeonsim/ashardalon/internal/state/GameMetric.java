package io.dungeonsim.ashardalon.internal.state;

import io.dungeonsim.game.Metric;
import java.util.Locale;

/** The metrics of a game. */
public enum GameMetric {
    TURNS("hero turns begun"),
    TILES("tiles laid, apart from the start"),
    KILLS("monsters and villains defeated"),
    SURGES_USED("healing surges spent"),
    ENCOUNTERS("encounter cards drawn"),
    ENCOUNTERS_CANCELLED("encounter cards cancelled with experience"),
    TREASURES("treasure cards gained after set-up"),
    LEVEL_UPS("heroes who reached level 2"),
    GOLD("gold found"),
    DUNGEONS_WON("dungeons won; above 1 only in a campaign"),
    DAMAGE_DEALT("hit points that monsters and objects lost"),
    DAMAGE_TAKEN("hit points that heroes lost"),
    DAMAGE_MONSTERS("hit points that heroes lost to monsters"),
    DAMAGE_VILLAINS("hit points that heroes lost to villains"),
    DAMAGE_ENCOUNTERS("hit points that heroes lost to events, curses and environments"),
    DAMAGE_TRAPS("hit points that heroes lost to traps, hazards and doors"),
    DAMAGE_POISON("hit points that heroes lost to poison"),
    DAMAGE_OTHER("hit points that heroes lost to anything else");

    private final String description;

    GameMetric(String description) {
        this.description = description;
    }

    public Metric metric() {
        return new Metric(name().toLowerCase(Locale.ROOT).replace('_', '-'), description);
    }
}
