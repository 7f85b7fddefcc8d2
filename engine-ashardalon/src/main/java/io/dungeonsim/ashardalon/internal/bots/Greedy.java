package io.dungeonsim.ashardalon.internal.bots;

import io.dungeonsim.ashardalon.AshardalonMove;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.AshardalonState;
import io.dungeonsim.ashardalon.internal.bots.candidates.BotVersion;
import io.dungeonsim.ashardalon.internal.bots.candidates.CandidateGenerator;
import io.dungeonsim.ashardalon.internal.bots.candidates.Candidates;
import io.dungeonsim.ashardalon.internal.bots.candidates.CardProfiles;
import io.dungeonsim.ashardalon.internal.bots.candidates.CardTraits;
import io.dungeonsim.ashardalon.internal.bots.candidates.Feature;
import io.dungeonsim.ashardalon.internal.bots.candidates.TurnMemory;
import io.dungeonsim.ashardalon.internal.bots.lookahead.MoveSearch;
import io.dungeonsim.ashardalon.internal.bots.lookahead.Ranking;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.turn.TurnProgress;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.strategy.Decision;
import io.dungeonsim.strategy.IndexStrategy;
import java.util.EnumSet;
import java.util.Set;

/**
 * The {@code greedy} strategy. It takes the candidate with the most {@link Feature} points. Before it uses a card, it
 * plays the card in sampled worlds, and corrects the card's points by all that it did there.
 */
final class Greedy implements IndexStrategy<AshardalonMove, AshardalonView> {
    private static final int WORLDS = 12;

    /** The features that estimate what playing the card measures. */
    private static final Set<Feature> ESTIMATES = EnumSet.of(
            Feature.GAIN,
            Feature.FUTILE,
            Feature.SPENDS_POWER,
            Feature.SPENDS_ITEM,
            Feature.HEALS,
            Feature.HEALS_THE_FRAIL,
            Feature.REVIVES,
            Feature.CURES,
            Feature.RESTORES);

    /** What a card must gain to be worth an action, or to be used at all. */
    private static final float LEAST_GAIN = 0.1f;

    /** A reaction that does this much worse than declining it has a drawback. Spending the card is not one. */
    private static final float REACTION_TOLERANCE = 1.7f;

    /** What each point of experience beyond one cancel's worth adds to cancelling, since it has no other use. */
    private static final float SPARE_EXPERIENCE = 0.15f;

    private static final float MOST_SPARE_POINTS = 0.9f;

    private final CardTraits traits;
    private final CandidateGenerator generator;
    private final PointTally tally;
    private final MoveSearch search;
    private final TurnMemory memory = new TurnMemory();
    private final Ranking ranking = new Ranking();

    Greedy(CompiledRules rules) {
        CardProfiles profiles = new CardProfiles(rules, BotVersion.TWO);
        traits = profiles.traits();
        generator = new CandidateGenerator(rules, profiles);
        tally = new PointTally(rules, profiles);
        search = new MoveSearch(new CandidateGenerator(rules, profiles), tally);
    }

    @Override
    public int chooseIndex(Decision<AshardalonMove, AshardalonView> decision, Rng random) {
        int planned = decision.indexOfCode(memory.takeSquare());
        if (planned >= 0) {
            return planned;
        }
        Position sample = ((AshardalonState) decision.sample(random)).position();
        Candidates candidates = generator.of(sample, memory);
        return decision.indexOfCode(memory.adopt(candidates, choose(sample, candidates, random)));
    }

    @Override
    public void forget() {
        memory.forget();
    }

    private int choose(Position sample, Candidates candidates, Rng random) {
        Question question = sample.choice.question();
        if (question == Question.BUY) {
            return bestPurchase(sample, candidates);
        }
        if (TurnProgress.phaseDepth(sample) == 0) {
            return candidates.best();
        }
        ranking.rank(candidates);
        return ranking.index(
                switch (question) {
                    case ACTION, EXTRA_ATTACK -> bestAction(sample, candidates, random);
                    case OPTION, OPTIONAL -> bestBranch(sample, random);
                    case REACTION -> safeReaction(sample, random);
                    case CANCEL_ENCOUNTER -> cancelOrNot(sample);
                    default -> 0;
                });
    }

    private void open(Position sample, Rng random) {
        tally.open(generator.situation());
        search.open(sample, random);
    }

    /** Returns the points of playing a candidate, less their error, since a lucky sample should not sell a card. */
    private float play(int rank) {
        return search.value(ranking.code(rank), MoveCode.NONE, MoveSearch.Depth.ROLLS, WORLDS) - search.error();
    }

    // A card is played only while its estimate leads, or if a choice on it may hide a better branch.
    private int bestAction(Position sample, Candidates candidates, Rng random) {
        int best = 0;
        float most = Float.NEGATIVE_INFINITY;
        boolean opened = false;
        for (int rank = 0; rank < ranking.size(); rank++) {
            int code = ranking.code(rank);
            float points = ranking.points(rank);
            if (MoveCode.kind(code) == MoveCode.USE
                    && (points > most
                            || traits.usage(sample.rules.cards[MoveCode.argument(code)])
                                    .offersChoice())) {
                if (!opened) {
                    open(sample, random);
                    opened = true;
                }
                points += play(rank) - candidates.points(ranking.index(rank), ESTIMATES) - LEAST_GAIN;
            }
            best = points > most ? rank : best;
            most = Math.max(most, points);
        }
        return best;
    }

    private int bestBranch(Position sample, Rng random) {
        open(sample, random);
        int best = 0;
        float most = Float.NEGATIVE_INFINITY;
        for (int rank = 0; rank < ranking.size(); rank++) {
            float points = play(rank);
            best = points > most ? rank : best;
            most = Math.max(most, points);
        }
        return best;
    }

    private int safeReaction(Position sample, Rng random) {
        int skip = ranking.find(MoveCode.SKIP);
        if (skip == 0) {
            return skip;
        }
        open(sample, random);
        Card card = sample.pieces.card(sample.asker().piece);
        Card.After after = sample.asker().effect instanceof Trigger trigger
                ? trigger.asking(sample, sample.asker()).after()
                : Card.After.STAYS;
        float tolerance = after == Card.After.STAYS ? 0 : card.isPower() ? REACTION_TOLERANCE : REACTION_TOLERANCE / 2;
        return play(0) + tolerance >= play(skip) ? 0 : skip;
    }

    private int cancelOrNot(Position sample) {
        int cancel = ranking.find(MoveCode.CANCEL);
        int spare = sample.party.experience() - sample.settings.cancelCost();
        float points = ranking.points(cancel) + Math.min(MOST_SPARE_POINTS, SPARE_EXPERIENCE * Math.max(0, spare));
        return points > 0 ? cancel : ranking.find(MoveCode.SKIP);
    }

    // Bonuses last for the rest of the campaign, so they come before things that are used up.
    private int bestPurchase(Position sample, Candidates candidates) {
        int best = 0;
        float most = Float.NEGATIVE_INFINITY;
        for (int candidate = 0; candidate < candidates.size(); candidate++) {
            float points = candidates.points(candidate);
            if (candidates.code(candidate) != MoveCode.SKIP) {
                CardTraits.Bonus bonus =
                        traits.bonus(sample.rules.cards[MoveCode.argument(candidates.code(candidate))]);
                points += bonus.armorClass() + bonus.adjacent() + 3 * bonus.damage();
            }
            best = points > most ? candidate : best;
            most = Math.max(most, points);
        }
        return best;
    }
}
