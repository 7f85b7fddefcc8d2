package io.dungeonsim.ashardalon.internal.bots.expert;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.bots.candidates.CardProfiles;
import io.dungeonsim.ashardalon.internal.bots.candidates.Situation;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.FigureTest;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Listener;
import io.dungeonsim.ashardalon.internal.state.Objective;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.state.Tokens;
import io.dungeonsim.ashardalon.internal.turn.Actions;
import io.dungeonsim.ashardalon.internal.turn.TurnProgress;
import io.dungeonsim.ashardalon.internal.turn.VillainPhase;

/** Encodes a position that is between two steps of a phase as the network's inputs. */
final class PositionInputs {
    final InputValues values = new InputValues();

    private final Situation situation;
    private final Hands hands;
    private final Threats threats;
    private final Attacks attacks;
    private final GoalInputs goals;
    private final HealthInputs health;
    private final int[] speeds = new int[CompiledRules.SEATS];
    private final Frame frame = new Frame();
    private float usualHp;
    private float usualArmor;
    private float usualThreat;

    PositionInputs(CompiledRules rules, CardProfiles profiles) {
        situation = new Situation(rules, profiles);
        hands = new Hands(rules, profiles);
        threats = new Threats(situation);
        attacks = new Attacks(situation, hands, threats);
        goals = new GoalInputs(situation);
        health = new HealthInputs(situation, hands, threats, speeds, values);
        int[] monsters = rules.deckPieces[Decks.MONSTERS];
        for (int piece : monsters) {
            Card card = rules.pieces[piece];
            usualHp += (Math.min(8, card.stats().hp()) - 1.5f) / monsters.length;
            usualArmor += (card.stats().armorClass() - 15) / 2f / monsters.length;
            usualThreat += 2 * (profiles.monster(piece, card).threat - 1.2f) / monsters.length;
        }
    }

    /** Fills in the values, or returns false if every goal is met. */
    boolean encode(Position position, boolean finished, int unseenItems) {
        situation.update(position);
        Objective objective = situation.objective;
        if (objective == null) {
            return false;
        }
        values.clear(position);
        values.add(Input.UNSEEN_ITEMS, unseenItems);
        int actions = finished ? 0 : Actions.left(position);
        for (int hero = 0; hero < position.seats(); hero++) {
            speeds[hero] = Stat.speed(position, position.probe(hero), hero);
        }
        hands.update(position);
        hands.encode(values);
        threats.encode(values);
        goals.encode(values, objective, speeds, actions);
        encodeRules(position);
        encodeTurn(position, actions);
        encodeLaterAttacks(position);
        health.encode(position, actions);
        encodeTokens(position);
        return true;
    }

    private void encodeRules(Position position) {
        values.add(Input.BLACK_TILE_ENCOUNTERS, position.settings.encounterOnBlackTile() ? 0 : -1);
        values.add(Input.DOORS, position.rules.adventure.doors());
        values.add(Input.ALONE, position.seats() == 1);
        values.add(Input.PARTY_SIZE, Math.max(0, position.seats() - 2) / 2f);
        values.add(Input.USUAL_MONSTER_HP, usualHp);
        values.add(Input.USUAL_MONSTER_ARMOR, usualArmor);
        values.add(Input.USUAL_MONSTER_THREAT, usualThreat);
        // The chamber card of this dungeon stays in its deck until the chamber is found.
        int chambers = position.pieces.deck(Decks.CHAMBERS).size() - (position.party.chamberCard() < 0 ? 1 : 0);
        if (position.rules.adventure.campaign() && chambers > 0) {
            int gold = 0;
            for (int seat = 0; seat < position.seats(); seat++) {
                gold += position.party.savings(seat) + position.goldInTokens(seat);
            }
            values.add(Input.MORE_DUNGEONS, 1);
            values.add(Input.GOLD_TO_SPEND, Math.min(2, gold / 1500f / position.seats()));
            values.add(
                    Input.LASTING_GAINS,
                    Math.min(3, (hands.lastingItems() + Long.bitCount(position.party.veterans())) / position.seats()));
        }
    }

    private void encodeTurn(Position position, int actions) {
        int active = position.turn.active();
        boolean stands = position.figures.stands(active);
        boolean explorationAhead = TurnProgress.isExplorationAhead(position);
        boolean atEdge = stands && explorationAhead && (goals.activeToEdge == 0 || watchesAnEdge(position, active));
        boolean explores = atEdge && actions == 0;
        values.add(actions == 0 ? Input.FINISHED : actions == 1 ? Input.ONE_ACTION_LEFT : Input.TWO_ACTIONS_LEFT, 1);
        values.add(Input.AFTER_EXPLORATION, !explorationAhead);
        if (actions > 0 && stands) {
            encodeActions(position, actions, atEdge);
        }
        if (explores) {
            values.add(Input.EXPLORES, 1);
            values.add(Input.EXPLORES_NEAR_MONSTERS, Math.min(4, threats.nearActive) / 2f);
            values.add(Input.EXPLORES_ALONE, goals.spread / 2);
            values.add(Input.EXPLORES_FOR_GOAL, situation.mustExplore());
            values.add(Input.EXPLORES_LANDMARK, goals.landmarkNext);
        }
        Frame probe = position.probe(active);
        values.add(Input.EXTRA_ENCOUNTERS, VillainPhase.encounters(position, probe, true) - 1);
        if (actions == 0 && TurnProgress.areEncountersAhead(position) && !Bits.has(position.party.escaped(), active)) {
            float encounters = VillainPhase.encounters(position, probe, position.turn.encounterDue() && !explores)
                    + (explores && position.settings.encounterOnBlackTile() ? 0.5f : 0);
            long crowd = position.figures.on(position.figures.standing(), position.figures.tiles(active));
            values.add(Input.ENCOUNTERS_AHEAD, encounters);
            values.add(Input.ENCOUNTER_ON_CROWD, encounters * (Math.min(3, Long.bitCount(crowd)) - 1));
            values.add(
                    Input.UNCANCELLED_ENCOUNTER,
                    position.party.experience() < position.settings.cancelCost() ? encounters : 0);
        }
        if (TurnProgress.isHeroPhaseOpen(position) && Bits.has(position.figures.onMap(), active)) {
            encodeEndTriggers(position, active, actions == 0 ? 1 : actions == 1 ? 0.5f : 0);
        }
    }

    private void encodeActions(Position position, int actions, boolean atEdge) {
        int active = position.turn.active();
        int speed = speeds[active];
        values.add(Input.MAY_EXPLORE, atEdge || goals.activeToEdge <= actions * speed);
        if (!position.turn.attacked()) {
            values.add(Input.ATTACK_LEFT, 1);
            boolean attacksHere = attacks.encode(values, Attacks.Timing.NOW, active, speed, 0);
            if (actions > 1) {
                attacks.encode(values, Attacks.Timing.NOW_AFTER_MOVE, active, speed, 1);
            }
            values.add(
                    Input.MAY_EXPLORE_AND_ATTACK,
                    attacksHere && (atEdge || goals.activeToEdge <= (actions - 1) * speed));
        }
    }

    private boolean watchesAnEdge(Position position, int hero) {
        Tokens tokens = position.tokens;
        for (int token = 0; token < tokens.count(); token++) {
            if (tokens.card(token).token().explores()
                    && position.pieces.holds(hero, tokens.piece(token))
                    && Bits.has(position.board.open(), Squares.tile(tokens.place(token)))) {
                return situation.canExplore();
            }
        }
        return false;
    }

    /** Encodes the cards that would take effect if the hero ended the phase here. */
    private void encodeEndTriggers(Position position, int hero, float weight) {
        for (Listener listener : position.rules.effects.listeners[Trigger.HERO_PHASE_END.ordinal()]) {
            if (!position.pieces.inPlay(listener.piece())) {
                continue;
            }
            frame.piece = listener.piece();
            frame.self = position.owner(frame.piece);
            frame.target = hero;
            FigureTest about = listener.about();
            if ((about == null || about.has(position, frame, hero))
                    && position.holds(listener.condition(), frame)
                    && listener.effect().possible(position, frame)) {
                Card card = position.pieces.card(listener.piece());
                if (listener.optional()) {
                    values.add(Input.END_OFFERS_CARD, weight);
                } else if (card.kind() == CardKind.CURSE) {
                    values.add(Input.END_TRIGGERS_CURSE, weight);
                } else {
                    values.add(Input.END_TRIGGERS_ENVIRONMENT, card.kind() == CardKind.ENVIRONMENT ? weight : 0);
                    values.add(
                            Input.END_TRIGGERS_HARM,
                            weight * situation.profiles.traits().lasting(card).harm[1]);
                }
            }
        }
    }

    private void encodeLaterAttacks(Position position) {
        if (situation.enemies == 0) {
            return;
        }
        int active = position.turn.active();
        int next = position.leftOf(active);
        if (Bits.has(position.figures.onMap(), next)) {
            attacks.encode(values, Attacks.Timing.NEXT_HERO, next, speeds[next], 0);
            int moves = next != active && Bits.has(position.party.dazed(), next) ? 0 : 1;
            attacks.encode(values, Attacks.Timing.NEXT_HERO_AFTER_MOVE, next, speeds[next], moves);
        }
        if (next != active && Bits.has(position.figures.onMap(), active)) {
            attacks.encode(values, Attacks.Timing.NEXT_ROUND, active, speeds[active], 0);
            attacks.encode(values, Attacks.Timing.NEXT_ROUND_AFTER_MOVE, active, speeds[active], 1);
        }
    }

    private void encodeTokens(Position position) {
        Tokens tokens = position.tokens;
        for (int token = 0; token < tokens.count(); token++) {
            Card card = tokens.card(token);
            int place = tokens.place(token);
            if (card.kind() != CardKind.TOKEN) {
                continue;
            }
            boolean listens = situation.profiles.traits().listens(card);
            if (place < 0) {
                values.add(listens ? Input.BORNE_TOKENS_THAT_LISTEN : Input.BORNE_TOKENS, 1 / 3f);
            } else if (card.token().portable()) {
                values.add(Input.LOOSE_TREASURE, 0.25f);
            } else if (listens) {
                long tile = 1L << Squares.tile(place);
                long around = position.board.spread(tile);
                Figures figures = position.figures;
                values.add(Input.LAID_TOKENS, 0.2f);
                values.add(Input.LAID_TOKENS_UNDER_ENEMIES, Long.bitCount(figures.on(situation.enemies, tile)) / 4f);
                values.add(Input.LAID_TOKENS_NEAR_ENEMIES, figures.on(situation.enemies, around) == 0 ? 0 : 0.25f);
                values.add(Input.LAID_TOKENS_NEAR_HEROES, figures.on(figures.heroes(), around) == 0 ? 0 : 0.25f);
            }
        }
    }
}
