package io.dungeonsim.ashardalon.internal.view;

import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.internal.combat.AttackRoll;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Position;
import java.util.Locale;

/** Puts the pending decision into words. */
final class PromptText {
    private PromptText() {}

    static String text(Position position) {
        Frame frame = position.asker();
        String hero = position.figures.card(position.choice.seat()).name();
        String card = frame.piece < 0 ? "" : position.pieces.card(frame.piece).name();
        String figure = position.choice.figure() >= 0
                ? position.figures.card(position.choice.figure()).name()
                : card;
        String cause = card.isEmpty() || card.equals(figure) || position.turn.phase() == Phase.SETUP ? "" : card + ": ";
        return switch (position.choice.question()) {
            case ACTION -> "What does " + hero + " do?";
            case WALK -> cause + "Where does " + figure + " walk?";
            case TARGET -> card + ": Choose a target.";
            case FIGURE -> card + ": Choose a figure.";
            case TIE -> card + ": Break the tie.";
            case TILE -> card + ": Choose a tile.";
            case DESTINATION -> cause + "Which tile does " + figure + " go to?";
            case PLACE_FIGURE -> cause + "Which square does " + figure + " go to?";
            case PLACE_TOKEN -> card + ": Which square does the token go on?";
            case EDGE -> cause + "At which edge is the tile laid?";
            case REACTION -> occasion(position, frame) + "Does " + hero + " use " + card + "?";
            case OPTIONAL -> card + ": Take up its optional effect?";
            case OPTION -> card + ": Choose an option.";
            case EXTRA_ATTACK -> card + ": Which at-will power does " + figure + " use?";
            case CANCEL_ENCOUNTER -> "Cancel " + card + " for " + Math.max(0, frame.cancelCost) + " experience?";
            case LEVEL_UP -> "Does " + figure + " reach level 2 for " + position.settings.levelCost() + " experience?";
            case NEW_POWER -> "Which daily power does " + figure + " gain?";
            case GIVE_TREASURE -> "Who keeps the " + card + "?";
            case MATCHING_CARD -> "Whose " + card + " card is discarded?";
            case CURE -> "Which condition does " + figure + " lose?";
            case RESTORE -> card + ": Which card turns face up?";
            case DISCARD -> card + ": What does " + figure + " lose?";
            case PASS -> card + ": Which monster card does " + figure + " pass on?";
            case BUY -> "What does " + hero + " buy with " + position.party.savings(position.choice.seat()) + " gold?";
        };
    }

    private static String occasion(Position position, Frame frame) {
        Frame origin = position.stack.frame(frame.originSlot);
        String target =
                frame.target < 0 ? "" : position.figures.card(frame.target).name();
        String roll = origin.roll.die()
                + (origin.roll.need() > 0 ? ", needing " + Math.min(origin.roll.need(), Dice.FACES) : "") + ". ";
        return switch ((Trigger) frame.effect) {
            case DIE_ROLLED ->
                origin.effect instanceof AttackRoll
                        ? "The attack on "
                                + position.figures.card(origin.target).name() + " rolls " + roll
                        : "The " + origin.roll.purpose().name().toLowerCase(Locale.ROOT) + " roll is " + roll;
            case WOULD_MISS -> "The attack on " + target + " misses. ";
            case WOULD_HIT -> "The attack on " + target + " hits. ";
            case WOULD_DAMAGE -> target + " is about to take " + origin.damage + " damage. ";
            case TARGETED -> target + " attacks several heroes. ";
            case ENCOUNTER_DRAWN, MONSTER_DRAWN ->
                target + " draws " + position.pieces.card(frame.drawn).name() + ". ";
            case MONSTER_ARRIVED -> target + " arrives. ";
            case MONSTER_ACTIVATING -> target + " is about to act. ";
            case CONDITION_GAINED -> target + " gains a condition. ";
            default -> "";
        };
    }
}
