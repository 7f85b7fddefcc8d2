package io.dungeonsim.ashardalon.internal.state;

import java.util.List;

/** The effects of all cards, indexed by card, by trigger and by stat. */
public final class CompiledEffects {
    /** The abilities of each card, by its index. */
    final Abilities[] abilities;
    /** The listeners for each trigger, by its ordinal, in the order in which they answer. */
    public final Listener[][] listeners;
    /** The modifiers of each stat, by its ordinal. */
    public final Modifier[][] modifiers;
    /** The names of the branches of all choices. */
    public final List<String> labels;
    /** What is played when a dungeon is won or lost. */
    final Effect afterDungeon;

    public CompiledEffects(
            Abilities[] abilities,
            Listener[][] listeners,
            Modifier[][] modifiers,
            List<String> labels,
            Effect afterDungeon) {
        this.abilities = abilities;
        this.listeners = listeners;
        this.modifiers = modifiers;
        this.labels = labels;
        this.afterDungeon = afterDungeon;
    }
}
