package io.dungeonsim.scoundrel.internal.strategy;

import io.dungeonsim.learning.Experience;
import io.dungeonsim.learning.Inputs;
import io.dungeonsim.scoundrel.ScoundrelRules.FleeAllowed;
import io.dungeonsim.scoundrel.internal.state.Cards;
import io.dungeonsim.scoundrel.internal.state.CompiledRules;
import io.dungeonsim.scoundrel.internal.state.KnownDeck;
import io.dungeonsim.scoundrel.internal.state.Player;
import io.dungeonsim.scoundrel.internal.state.Room;
import io.dungeonsim.scoundrel.internal.state.ScoundrelState;
import java.util.Arrays;

/**
 * Encodes the position just before the next deal, and values it with a {@link Scorer}. Call {@link #setDeck} once
 * for a room, then {@link #evaluate} for each way to play it. It reads only which cards are unseen and which were fled
 * together, never a hidden order.
 */
final class PositionEvaluator {
    private static final int FLED_ROOMS_SHOWN = 8;
    // HP above this is subtracted before encoding, so that the costs of plans stay within the network's range.
    private static final int HP_SHOWN = 40;

    private final CompiledRules rules;
    private final Scorer scorer;
    private final LongGameInputs longGame;
    private final SparseInputs deckInputs = new SparseInputs();
    private final SparseInputs playerInputs = new SparseInputs();
    private final int[] copies = new int[InputLayout.KINDS];
    private final float[] expectedInNextDeal = new float[InputLayout.KINDS];
    private int cards;
    private int nextDeal;
    private int monsterValues;
    private int hpHidden;
    private int stage;
    private int maxHp;

    /** Takes the rules' switches, and the number of cards in the whole game. */
    PositionEvaluator(CompiledRules rules, int allCards, Scorer scorer) {
        this.rules = rules;
        this.scorer = scorer;
        longGame = new LongGameInputs(rules.maxHp, allCards, scorer.takesEveryInput());
    }

    /** Encodes the deck as it will be after the room is played or fled. */
    void setDeck(ScoundrelState state, boolean fleeing) {
        setDeck(state.deck(), fleeing ? state.room() : 0, !fleeing, fleeing, Player.hp(state.player()), rules.maxHp);
    }

    /**
     * Encodes a deck.
     *
     * @param under a room that is about to go under it, or 0
     * @param carries whether a card is left for the next room
     * @param hp the HP before the room is played
     */
    void setDeck(KnownDeck deck, long under, boolean carries, boolean justFled, int hp, int mostHp) {
        int inDungeon = deck.size() + Room.size(under);
        nextDeal = rules.roomSize - (carries ? 1 : 0);
        hpHidden = Math.max(0, hp - HP_SHOWN);
        maxHp = mostHp;
        deckInputs.clear();
        describeRules();
        countUnseen(deck);
        int fledRoom = 0;
        for (int start = deck.unseen(); start < deck.size(); start = deck.endOfFledRoom(start)) {
            long room = 0;
            for (int depth = start, end = deck.endOfFledRoom(start); depth < end; depth++) {
                room = Room.with(room, depth - start, deck.card(depth));
            }
            describeFled(room, start, fledRoom++);
        }
        if (under != 0) {
            describeFled(under, deck.size(), fledRoom);
        }
        int later = deck.countLaterDungeons(copies);
        cards = inDungeon + later;
        describeLength(deck.unseen() + later, inDungeon + (carries ? 1 : 0), later, justFled);
        describeCards();
        longGame.describeDeck(copies, cards, deck.unseen() + later, deckInputs);
        scorer.setShared(deckInputs);
    }

    /** Returns the log-odds of winning against that deck, for a player and a carried card or {@link Cards#NONE}. */
    float evaluate(int player, int carried) {
        playerInputs.clear();
        describePlayer(player, carried);
        return scorer.logOdds(playerInputs, stage);
    }

    /** As {@link #evaluate(int, int)}, with inputs for what the rules have written. */
    float evaluate(int player, int carried, SparseInputs written) {
        playerInputs.clear();
        describePlayer(player, carried);
        for (int i = 0; scorer.takesEveryInput() && i < written.size(); i++) {
            if (written.feature(i) >= WrittenInputs.FIRST_OF_PLAN) {
                playerInputs.add(InputLayout.WRITTEN + written.feature(i), written.value(i));
            }
        }
        return scorer.logOdds(playerInputs, stage);
    }

    /** Adds the position that was last evaluated to what a practice game teaches. */
    void recordIn(Experience experience) {
        Inputs position = new Inputs();
        deckInputs.addTo(position);
        playerInputs.addTo(position);
        experience.position(position, stage);
    }

    private void describePlayer(int player, int carried) {
        int hp = Math.max(1, Math.min(Player.hp(player) - hpHidden, InputLayout.MOST_HP));
        int wounds = maxHp - Player.hp(player);
        playerInputs.add(InputLayout.HP, (hp - 12) / 8f);
        playerInputs.add(InputLayout.EXACT_HP + hp, 1);
        playerInputs.add(InputLayout.WOUNDS + Math.min(wounds, InputLayout.MOST_WOUNDS), 1);
        int armed = Player.withEffectiveLimit(player, (monsterValues | (1 << Cards.threat(carried))) & ~1);
        describeWeapon(Player.weapon(armed), Player.limit(armed));
        if (carried != Cards.NONE) {
            playerInputs.add(InputLayout.CARRIED + InputLayout.kind(carried), 1);
            boolean fought = Cards.contains(CompiledRules.weaponTargets(player), carried);
            int after = rules.play(rules.inNewRoom(player), fought ? carried | Cards.WITH_WEAPON : carried);
            int change = Player.hp(after) - Player.hp(player);
            playerInputs.add(change < 0 ? InputLayout.CARRIED_DAMAGE : InputLayout.CARRIED_HEALING, change / 8f);
        }
        longGame.describeHp(Player.hp(player), playerInputs);
    }

    private void describeRules() {
        deckInputs.add(InputLayout.BIAS, 1);
        deckInputs.add(InputLayout.MAX_HP, (Math.min(maxHp, InputLayout.MOST_HP) - 20) / 16f);
        deckInputs.add(InputLayout.DURABILITY + rules.durability.ordinal(), 1);
        deckInputs.add(InputLayout.WEAPON_OPTIONAL, rules.weaponOptional ? 1 : 0);
        deckInputs.add(InputLayout.FLEE_SHUFFLED, rules.fleeShuffled ? 1 : 0);
        deckInputs.add(
                InputLayout.FLEE_ALLOWED + rules.fleeAllowed.ordinal(),
                rules.fleeAllowed == FleeAllowed.NOT_TWICE ? 0 : 1);
        deckInputs.add(
                InputLayout.POTIONS_PER_ROOM + Math.min(rules.potionsPerRoom, 2), rules.potionsPerRoom == 1 ? 0 : 1);
        deckInputs.add(InputLayout.ROOM_SIZE + rules.roomSize - 3, rules.roomSize == 4 ? 0 : 1);
    }

    private void countUnseen(KnownDeck deck) {
        Arrays.fill(copies, 0);
        for (int depth = 0; depth < deck.unseen(); depth++) {
            copies[InputLayout.kind(deck.card(depth))]++;
        }
        float chance = Math.min(1, nextDeal / (float) Math.max(1, deck.unseen()));
        for (int kind = 0; kind < InputLayout.KINDS; kind++) {
            expectedInNextDeal[kind] = copies[kind] * chance;
        }
    }

    private void describeFled(long room, int start, int roomsAbove) {
        int size = Room.size(room);
        for (int slot = 0; slot < size; slot++) {
            int kind = InputLayout.kind(Room.card(room, slot));
            copies[kind]++;
            if (roomsAbove >= FLED_ROOMS_SHOWN) {
                continue;
            }
            if (!rules.fleeShuffled) {
                place(kind, distance(start + slot, roomsAbove), 1);
                continue;
            }
            // A shuffled card is shared among the deals that could bring it back.
            for (int from = 0, to = 1; to <= size; to++) {
                int distance = distance(start + from, roomsAbove);
                if (to == size || distance(start + to, roomsAbove) != distance) {
                    place(kind, distance, (to - from) / (float) size);
                    from = to;
                }
            }
        }
    }

    private int distance(int depth, int roomsAbove) {
        int deal = 0;
        for (int end = nextDeal; deal < InputLayout.NEAR_DEALS && depth >= end; end += rules.roomSize - 1) {
            deal++;
        }
        return deal < InputLayout.NEAR_DEALS ? deal : deal + Math.min(roomsAbove, InputLayout.FAR_ROOMS - 1);
    }

    private void place(int kind, int distance, float share) {
        deckInputs.add(InputLayout.FLED + distance * InputLayout.KINDS + kind, share / 2);
        expectedInNextDeal[kind] += distance == 0 ? share : 0;
    }

    private void describeLength(int unseen, int inDungeon, int later, boolean justFled) {
        int unplayed = Math.max(2, inDungeon + later);
        int roomsAfterNext = (unplayed - 2) / (rules.roomSize - 1);
        stage = Math.min(roomsAfterNext, ValueNetwork.STAGES - 1);
        deckInputs.add(InputLayout.JUST_FLED, justFled ? 1 : 0);
        deckInputs.add(InputLayout.CARDS_LEFT + Math.min(unplayed, InputLayout.MOST_CARDS), 1);
        deckInputs.add(InputLayout.LAST_ROOM + Math.max(0, inDungeon - 2) % (rules.roomSize - 1), 1);
        deckInputs.add(InputLayout.UNSEEN, unseen / (float) Math.max(1, cards));
    }

    private void describeCards() {
        // A long deck is shown as a shorter one of the same mix.
        float scale = Math.min(1, InputLayout.MOST_CARDS / (float) cards);
        monsterValues = 0;
        for (int role = 0; role < 3; role++) {
            int total = 0;
            float next = 0;
            for (int value = Cards.LOWEST; value <= Cards.HIGHEST; value++) {
                int kind = role * InputLayout.VALUES + value - Cards.LOWEST;
                deckInputs.add(InputLayout.COPIES + kind, copies[kind] * scale / 4);
                total += copies[kind] * value;
                next += expectedInNextDeal[kind] * value;
                monsterValues |= (role == 0 ? Math.min(1, copies[kind]) : 0) << value;
            }
            // Each total is relative to the same number of cards from the standard deck.
            float surplus = total - cards * (role == 0 ? 4.75f : 1.25f);
            deckInputs.add(InputLayout.TOTALS + role, surplus * scale / 16);
            deckInputs.add(InputLayout.MEANS + role, surplus / (cards + 4));
            deckInputs.add(InputLayout.NEXT_TOTALS + role, (next - (role == 0 ? 14 : 4)) / 10);
        }
    }

    private void describeWeapon(int weapon, int limit) {
        int saving = 0;
        float nextDamage = 0;
        for (int value = Cards.LOWEST; value <= Cards.HIGHEST; value++) {
            int saved = value <= limit ? Math.min(value, weapon) : 0;
            saving += saved * copies[value - Cards.LOWEST];
            nextDamage += (value - saved) * expectedInNextDeal[value - Cards.LOWEST];
        }
        playerInputs.add(InputLayout.NEXT_DAMAGE, (nextDamage - 10) / 8);
        if (weapon > 0) {
            playerInputs.add(InputLayout.MEAN_SAVING, saving / (2f * (cards + 2)));
            playerInputs.add(InputLayout.WEAPON_STRENGTH, weapon * limit / 80f);
            playerInputs.add(InputLayout.WEAPON + weapon - Cards.LOWEST, 1);
            playerInputs.add(InputLayout.LIMIT + limit - Cards.LOWEST, 1);
            playerInputs.add(
                    InputLayout.WEAPON_AND_LIMIT + (weapon - Cards.LOWEST) * InputLayout.VALUES + limit - Cards.LOWEST,
                    1);
        }
    }
}
