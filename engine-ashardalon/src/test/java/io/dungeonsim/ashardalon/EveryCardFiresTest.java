package io.dungeonsim.ashardalon;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import io.dungeonsim.input.Node;
import io.dungeonsim.rules.Rules;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Shows that no card is dead weight: in a seeded batch, each does something, beyond being drawn. */
class EveryCardFiresTest {
    private static final int MOST_MOVES = 5000;

    private final Set<String> fired = new TreeSet<>();

    @Test
    void aSeededBatchFiresEveryCardInTheBox() {
        AshardalonRules party = AnyRules.withRandomPowers()
                .with("party.heroes", AnyRules.HEROES)
                .withSurges(25)
                .with("party.starting-items", 2);
        for (int adventure = 1; adventure <= 12; adventure++) {
            playAtRandom(party.withAdventure(adventure), adventure == 4 ? 150 : 25);
        }
        // The boons and the prize come with winning, which random play does not do.
        InvincibleParty campaign = InvincibleParty.in(InvincibleParty.rules(13)
                .with("adventures.assault-on-firestorm-peak.values.depth", 2)
                .with("villagers.cassi.hp", 9)
                .with("villagers.elizar.hp", 9)
                .withStackedCards("prison-guard", "duergar-garrison", "kobold-clan-lair", "orc-clan-lair"));
        campaign.reacting().toTheEnd().events().forEach(this::note);
        InvincibleParty.in(InvincibleParty.rules(9)).toTheEnd().events().forEach(this::note);

        Set<String> silent = new TreeSet<>();
        for (Card card : Play.of(party, 1).position().rules.cards) {
            if (card.kind() != CardKind.ADVENTURE && !fired.contains(card.id()) && !isOnlyAModifier(card)) {
                silent.add(card.id());
            }
        }
        // No adventure starts on this tile.
        assertThat(silent).containsExactly("horrid-start");
    }

    private boolean isOnlyAModifier(Card card) {
        Rules rules = AshardalonRules.defaults().toRules();
        Node entry = rules.node(card.key());
        return fired.contains("held " + card.id())
                && entry.find("modifiers")
                        .filter(modifiers -> !modifiers.isEmpty())
                        .isPresent()
                && Stream.of("action", "triggers")
                        .allMatch(key -> entry.find(key).map(Node::isEmpty).orElse(true));
    }

    private void playAtRandom(AshardalonRules rules, int games) {
        State<AshardalonMove, AshardalonView, AshardalonEvent> state =
                Ashardalon.game(rules).newState();
        MoveList moves = new MoveList();
        for (int seed = 1; seed <= games; seed++) {
            Rng random = new Rng(seed);
            state.reset(seed + 1000L * Integer.parseInt(rules.adventure()), this::note);
            for (int played = 0; played < MOST_MOVES && !state.isOver(); played++) {
                moves.fill(state);
                state.apply(moves.get(random.below(moves.size())), this::note);
            }
            assertThat(state.isOver()).isTrue();
        }
    }

    private void note(AshardalonEvent event) {
        if (event instanceof AshardalonEvent.CardUsed used) {
            fired.add(used.card());
        } else if (event instanceof AshardalonEvent.CardTriggered triggered) {
            fired.add(triggered.card());
        } else if (event instanceof AshardalonEvent.Attacked attack) {
            fired.add(attack.card());
        } else if (event instanceof AshardalonEvent.TileLaid laid) {
            fired.add(laid.tile());
        } else if (event instanceof AshardalonEvent.CardGained gained) {
            fired.add("held " + gained.card());
        } else if (event instanceof AshardalonEvent.TurnStarted turn) {
            fired.add("held " + turn.hero().card());
        } else if (event instanceof AshardalonEvent.TokenPlaced placed) {
            fired.add(
                    List.of("treasure", "gear", "hoard", "prize", "time").contains(placed.token())
                            ? placed.token()
                            : "held " + placed.token());
        } else if (event instanceof AshardalonEvent.FigureActivated active
                && !active.figure().isHero()) {
            fired.add(
                    List.of("brandis", "cassi", "elizar", "alek")
                                    .contains(active.figure().card())
                            ? active.figure().card()
                            : "");
        } else if (event instanceof AshardalonEvent.Damaged hurt
                && List.of("altar", "vast-gate").contains(hurt.figure().card())) {
            fired.add(hurt.figure().card());
        } else if (event instanceof AshardalonEvent.CardDrawn drawn
                && List.of(CardKind.CHAMBER, CardKind.DOOR, CardKind.TREASURE_TOKEN)
                        .contains(drawn.kind())) {
            fired.add(drawn.card());
        }
    }
}
