package io.dungeonsim.dungeoncards.internal;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.dungeoncards.Card;
import io.dungeonsim.dungeoncards.CardKind;
import io.dungeonsim.dungeoncards.Cell;
import io.dungeonsim.dungeoncards.Direction;
import io.dungeonsim.dungeoncards.DungeonCardsMove;
import io.dungeonsim.dungeoncards.DungeonCardsView;
import io.dungeonsim.game.CardInfo;
import io.dungeonsim.game.Encoding;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Dungeon Cards for a learner: the hero, and the kind and numbers of the card in each cell. */
@SuppressWarnings("EnumOrdinal")
final class DungeonCardsEncoding implements Encoding<DungeonCardsMove, DungeonCardsView> {
    private static final int QUESTIONS = 16;
    private static final int DIRECTIONS = Direction.values().length;
    private static final List<String> NUMBERS = List.of("hero", "card", "value", "power", "poison", "charges");
    private static final int PER_CELL = NUMBERS.size() + CardKind.values().length;

    private final List<String> names = new ArrayList<>(List.of(
            "hp",
            "max-hp",
            "armor",
            "attack",
            "weapon",
            "weapon.card",
            "curse",
            "curse-turns",
            "gold",
            "floor",
            "steps",
            "exit-step",
            "teleporting"));
    private final List<String> actions = new ArrayList<>();
    private final List<String> cards;
    private final List<String> counters;
    private final int cellsAt;
    private final int questionsAt;

    DungeonCardsEncoding(DungeonCardsGame game) {
        cards = game.allCards().stream().map(CardInfo::id).collect(toUnmodifiableList());
        counters = List.copyOf(game.start(0).view().counters().keySet());
        List.of(Direction.values()).forEach(direction -> actions.add(direction.toString()));
        cellsAt = names.size();
        for (Cell cell : Cell.values()) {
            NUMBERS.forEach(number -> names.add(cell + "." + number));
            List.of(CardKind.values()).forEach(kind -> names.add(cell + ".is-" + kind));
            actions.add("cell " + cell);
        }
        questionsAt = names.size();
        for (int question = 0; question < QUESTIONS; question++) {
            names.add("question." + question);
        }
        counters.forEach(counter -> names.add("counter." + counter));
    }

    @Override
    public List<String> observationNames() {
        return List.copyOf(names);
    }

    @Override
    public List<String> actionNames() {
        return List.copyOf(actions);
    }

    @Override
    public void observe(DungeonCardsView view, float[] values) {
        int at = 0;
        values[at++] = view.hp();
        values[at++] = view.maxHp();
        values[at++] = view.armor();
        values[at++] = view.attack();
        values[at++] = view.weapon().map(Card::value).orElse(0);
        values[at++] = view.weapon().map(this::number).orElse(0);
        values[at++] = view.curse();
        values[at++] = view.curseTurns();
        values[at++] = view.gold();
        values[at++] = view.floor();
        values[at++] = view.steps();
        values[at++] = view.exitStep();
        values[at] = view.teleporting() ? 1 : 0;
        values[cellsAt + view.hero().ordinal() * PER_CELL] = 1;
        for (Map.Entry<Cell, Card> placed : view.cards().entrySet()) {
            Card card = placed.getValue();
            at = cellsAt + placed.getKey().ordinal() * PER_CELL + 1;
            values[at++] = number(card);
            values[at++] = card.value();
            values[at++] = card.power();
            values[at++] = (float) card.poisonTurns() * card.poisonDamage();
            values[at++] = card.charges();
            values[at + card.kind().ordinal()] = 1;
        }
        if (view.question().isPresent()) {
            values[questionsAt + Math.floorMod(view.question().get().prompt().hashCode(), QUESTIONS)] = 1;
        }
        at = questionsAt + QUESTIONS;
        for (String counter : counters) {
            values[at++] = view.counters().getOrDefault(counter, 0);
        }
    }

    @Override
    public int action(DungeonCardsView view, DungeonCardsMove move) {
        return move instanceof Direction direction
                ? direction.ordinal()
                : view.target(move).map(cell -> DIRECTIONS + cell.ordinal()).orElse(NO_ACTION);
    }

    private int number(Card card) {
        return cards.indexOf(card.id()) + 1;
    }
}
