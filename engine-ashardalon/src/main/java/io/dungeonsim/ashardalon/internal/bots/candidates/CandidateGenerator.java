package io.dungeonsim.ashardalon.internal.bots.candidates;

import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.state.Choice;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Position;

/** Lists the candidate moves of any pending decision, with their features. It reads a sample, never the true state. */
public final class CandidateGenerator {
    // More actions than any printed turn has.
    private static final int MOST_ACTIONS = 16;

    private final Situation situation;
    private final Candidates candidates = new Candidates();
    private final ActionCandidates actions;
    private final ReactionFeatures reactions;
    private final SelectionFeatures selections;

    public CandidateGenerator(CompiledRules rules, CardProfiles profiles) {
        situation = new Situation(rules, profiles);
        AttackEstimator estimator = new AttackEstimator(situation);
        EffectFeatures effects = new EffectFeatures(situation);
        actions = new ActionCandidates(situation, estimator, effects);
        reactions = new ReactionFeatures(situation, effects);
        selections = new SelectionFeatures(situation, estimator);
    }

    /** Returns the facts about the position that was seen last. */
    public Situation situation() {
        return situation;
    }

    /** Returns at least one candidate. The next call overwrites them. */
    public Candidates of(Position position, TurnMemory memory) {
        situation.update(position);
        candidates.clear();
        Choice choice = position.choice;
        switch (choice.question()) {
            case ACTION -> actions.listActions(candidates, memory.countAction(position) > MOST_ACTIONS);
            case EXTRA_ATTACK -> actions.listExtraAttacks(candidates);
            case WALK, PLACE_FIGURE, DESTINATION -> {
                if (Figures.isHero(choice.figure())) {
                    actions.listPlaces(candidates, choice.figure());
                }
            }
            default -> {}
        }
        if (candidates.size() == 0) {
            listEveryAnswer(choice);
        }
        return candidates;
    }

    private void listEveryAnswer(Choice choice) {
        for (int i = 0; i < choice.size(); i++) {
            int code = choice.option(i);
            candidates.offer(code);
            if (code == MoveCode.CANCEL) {
                reactions.describeCancelling(candidates);
            } else if (choice.question() == Question.REACTION && code != MoveCode.SKIP) {
                reactions.describeReaction(candidates);
            } else {
                selections.describe(candidates, code);
            }
        }
    }
}
