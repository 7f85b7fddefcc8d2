package io.dungeonsim.ashardalon.internal.bots;

import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.content.Box;
import io.dungeonsim.ashardalon.internal.state.Choice;
import io.dungeonsim.ashardalon.internal.state.Code;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Table;

/** Turns any pending decision into options with features. It is given a sample, never the true state. */
public final class Survey {
    // More actions than any printed turn has.
    private static final int MOST_ACTIONS = 16;

    final Scene scene;

    private final Options options = new Options();
    private final Deeds deeds;
    private final Reactions reactions;
    private final Picks picks;

    public Survey(Box box) {
        this(box, new Lore(box));
    }

    Survey(Box box, Lore lore) {
        scene = new Scene(box, lore);
        Aim aim = new Aim(scene);
        Trial trial = new Trial(scene);
        deeds = new Deeds(scene, aim, trial);
        reactions = new Reactions(scene, trial);
        picks = new Picks(scene, aim);
    }

    /** Returns at least one option. They last until the next call. */
    public Options of(Table table, Intent intent) {
        scene.look(table);
        options.clear();
        Choice choice = table.choice;
        switch (choice.question) {
            case ACTION -> deeds.listActions(options, intent.countAction(table) > MOST_ACTIONS);
            case EXTRA_ATTACK -> deeds.listExtraAttacks(options);
            case WALK, PLACE_FIGURE, DESTINATION -> {
                if (Figures.isHero(choice.figure)) {
                    deeds.listPlaces(options, choice.figure);
                }
            }
            default -> {}
        }
        if (options.size() == 0) {
            listEveryAnswer(choice);
        }
        return options;
    }

    private void listEveryAnswer(Choice choice) {
        for (int i = 0; i < choice.size(); i++) {
            int code = choice.option(i);
            options.offer(code);
            if (code == Code.CANCEL) {
                reactions.describeCancelling(options);
            } else if (choice.question == Question.REACTION && code != Code.SKIP) {
                reactions.describeReaction(options);
            } else {
                picks.describe(options, code);
            }
        }
    }
}
