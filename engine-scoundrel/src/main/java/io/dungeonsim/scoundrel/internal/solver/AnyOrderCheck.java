package io.dungeonsim.scoundrel.internal.solver;

import io.dungeonsim.scoundrel.internal.state.Cards;
import io.dungeonsim.scoundrel.internal.state.CompiledRules;
import io.dungeonsim.scoundrel.internal.state.Player;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Decides whether the last few cards could be survived in some order. If not, the deal is lost. The solver needs this
 * proof when flees are unlimited and shuffled, because positions then never repeat.
 */
final class AnyOrderCheck {
    static final int MOST_CARDS = 10;
    private static final int CARD_BITS = 6;
    private static final int MOST_REMEMBERED = 100_000;

    private final CompiledRules rules;
    private final Map<Position, Boolean> known = new HashMap<>();

    private record Position(long cards, int player, int playsInRoom) {}

    AnyOrderCheck(CompiledRules rules) {
        this.rules = rules;
    }

    boolean canSurvive(int player, int carried, byte[] deck, int deckSize) {
        byte[] sorted = Arrays.copyOf(deck, deckSize + 1);
        sorted[deckSize] = (byte) carried;
        Arrays.sort(sorted);
        long cards = 0;
        for (byte card : sorted) {
            cards = cards << CARD_BITS | card;
        }
        if (known.size() > MOST_REMEMBERED) {
            known.clear();
        }
        return canSurvive(cards, sorted.length, player, 0);
    }

    private boolean canSurvive(long cards, int count, int player, int playsInRoom) {
        if (Player.isDead(player) || count == 0) {
            return !Player.isDead(player);
        }
        if (playsInRoom == 0) {
            int plays = count > rules.roomSize ? rules.roomSize - 1 : count;
            return canSurvive(cards, count, rules.inNewRoom(player), plays);
        }
        Position position = new Position(cards, player, playsInRoom);
        Boolean survives = known.get(position);
        if (survives == null) {
            survives = anyCardSurvives(cards, count, player, playsInRoom);
            known.put(position, survives);
        }
        return survives;
    }

    private boolean anyCardSurvives(long cards, int count, int player, int playsInRoom) {
        for (int shift = 0; shift < count * CARD_BITS; shift += CARD_BITS) {
            int card = Cards.of((int) (cards >>> shift));
            long below = (1L << shift) - 1;
            long rest = (cards & below) | ((cards >>> CARD_BITS) & ~below);
            if (Cards.contains(CompiledRules.weaponTargets(player), card)
                    && canSurvive(rest, count - 1, rules.play(player, card | Cards.WITH_WEAPON), playsInRoom - 1)) {
                return true;
            }
            if (Cards.contains(rules.plainPlays(player), card)
                    && canSurvive(rest, count - 1, rules.play(player, card), playsInRoom - 1)) {
                return true;
            }
        }
        return false;
    }
}
