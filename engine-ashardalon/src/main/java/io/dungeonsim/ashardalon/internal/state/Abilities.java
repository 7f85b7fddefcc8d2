package io.dungeonsim.ashardalon.internal.state;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one card does. Its triggers and modifiers are in {@link CompiledEffects}.
 *
 * @param effect what it does when it is drawn, placed or picked up
 * @param action what using it does
 * @param users who may use it, if not only its holder
 * @param requires when it may be used; if null, whenever its action can do something
 * @param tactics what its figure does when it acts
 */
public record Abilities(
        Effect effect,
        Effect action,
        @Nullable FigureTest users,
        @Nullable Quantity requires,
        Effect tactics,
        List<CardAttack> attacks,
        List<Goal> goals) {}
