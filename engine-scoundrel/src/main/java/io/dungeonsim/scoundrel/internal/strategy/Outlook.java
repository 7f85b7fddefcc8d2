package io.dungeonsim.scoundrel.internal.strategy;

import io.dungeonsim.scoundrel.ScoundrelRules.FleeAllowed;
import io.dungeonsim.scoundrel.internal.Cards;
import io.dungeonsim.scoundrel.internal.Deck;
import io.dungeonsim.scoundrel.internal.Player;
import io.dungeonsim.scoundrel.internal.Room;
import io.dungeonsim.scoundrel.internal.Rulebook;
import io.dungeonsim.scoundrel.internal.ScoundrelState;
import java.util.Arrays;

/**
 * Describes the moment before the next deal to the {@link ValueNetwork}. The deck is described once for a room, and
 * then each player and carried card that the room could leave. It reads only which cards are unseen and which were fled
 * together, never a hidden order.
 */
public final class Outlook {
    private static final int FLED_ROOMS_SHOWN = 8;
    // Above this the network is shown less HP than there is, so that it still sees what each plan costs.
    private static final int HP_SHOWN = 40;

    private final Rulebook rules;
    private final ValueNetwork network;
    private final Inputs deckInputs = new Inputs();
    private final Inputs playerInputs = new Inputs();
    private final float[] deckSums = new float[ValueNetwork.UNITS];
    private final float[] sums = new float[ValueNetwork.UNITS];
    private final int[] copies = new int[Features.KINDS];
    private final float[] expectedInNextDeal = new float[Features.KINDS];
    private int cards;
    private int nextDeal;
    private int monsterValues;
    private int hpHidden;
    private int stage;
    private float logOdds;

    Outlook(Rulebook rules, ValueNetwork network) {
        this.rules = rules;
        this.network = network;
    }

    /** Describes the deck as it will be once the room is played out, or fled. */
    void face(ScoundrelState state, boolean fleeing) {
        Deck deck = state.deck();
        cards = deck.size() + (fleeing ? rules.roomSize : 0);
        nextDeal = rules.roomSize - (fleeing ? 0 : 1);
        hpHidden = Math.max(0, Player.hp(state.player()) - HP_SHOWN);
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
        if (fleeing) {
            describeFled(state.room(), deck.size(), fledRoom);
        }
        describeLength(deck.unseen(), fleeing);
        describeCards();
        Arrays.fill(deckSums, 0);
        network.accumulate(deckInputs, deckSums);
    }

    /** Returns the log-odds of winning for a player who faces that deck with a carried card, or with none. */
    float appraise(int player, int carried) {
        playerInputs.clear();
        int hp = Math.max(1, Math.min(Player.hp(player) - hpHidden, Features.MOST_HP));
        int wounds = rules.maxHp - Player.hp(player);
        playerInputs.add(Features.HP, (hp - 12) / 8f);
        playerInputs.add(Features.EXACT_HP + hp, 1);
        playerInputs.add(Features.WOUNDS + Math.min(wounds, Features.MOST_WOUNDS), 1);
        int armed = Player.facing(player, (monsterValues | (1 << Cards.threat(carried))) & ~1);
        describeWeapon(Player.weapon(armed), Player.limit(armed));
        if (carried != Cards.NONE) {
            playerInputs.add(Features.CARRIED + Features.kind(carried), 1);
            boolean fought = Cards.contains(Rulebook.weaponTargets(player), carried);
            int after = rules.play(rules.inNewRoom(player), fought ? carried | Cards.WITH_WEAPON : carried);
            int change = Player.hp(after) - Player.hp(player);
            playerInputs.add(change < 0 ? Features.CARRIED_DAMAGE : Features.CARRIED_HEALING, change / 8f);
        }
        System.arraycopy(deckSums, 0, sums, 0, sums.length);
        network.accumulate(playerInputs, sums);
        logOdds = network.logOdds(sums, stage);
        return logOdds;
    }

    public Inputs deckInputs() {
        return deckInputs;
    }

    public Inputs playerInputs() {
        return playerInputs;
    }

    /** Returns the hidden units' sums in the last appraisal. */
    public float[] sums() {
        return sums;
    }

    public float logOdds() {
        return logOdds;
    }

    public int stage() {
        return stage;
    }

    private void describeRules() {
        deckInputs.add(Features.BIAS, 1);
        deckInputs.add(Features.MAX_HP, (Math.min(rules.maxHp, Features.MOST_HP) - 20) / 16f);
        deckInputs.add(Features.DURABILITY + rules.durability.ordinal(), 1);
        deckInputs.add(Features.WEAPON_OPTIONAL, rules.weaponOptional ? 1 : 0);
        deckInputs.add(Features.FLEE_SHUFFLED, rules.fleeShuffled ? 1 : 0);
        deckInputs.add(
                Features.FLEE_ALLOWED + rules.fleeAllowed.ordinal(),
                rules.fleeAllowed == FleeAllowed.NOT_TWICE ? 0 : 1);
        deckInputs.add(
                Features.POTIONS_PER_ROOM + Math.min(rules.potionsPerRoom, 2), rules.potionsPerRoom == 1 ? 0 : 1);
        deckInputs.add(Features.ROOM_SIZE + rules.roomSize - 3, rules.roomSize == 4 ? 0 : 1);
    }

    private void countUnseen(Deck deck) {
        Arrays.fill(copies, 0);
        for (int depth = 0; depth < deck.unseen(); depth++) {
            copies[Features.kind(deck.card(depth))]++;
        }
        float chance = Math.min(1, nextDeal / (float) Math.max(1, deck.unseen()));
        for (int kind = 0; kind < Features.KINDS; kind++) {
            expectedInNextDeal[kind] = copies[kind] * chance;
        }
    }

    private void describeFled(long room, int start, int roomsAbove) {
        int size = Room.size(room);
        for (int slot = 0; slot < size; slot++) {
            int kind = Features.kind(Room.card(room, slot));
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
        for (int end = nextDeal; deal < Features.NEAR_DEALS && depth >= end; end += rules.roomSize - 1) {
            deal++;
        }
        return deal < Features.NEAR_DEALS ? deal : deal + Math.min(roomsAbove, Features.FAR_ROOMS - 1);
    }

    private void place(int kind, int distance, float share) {
        deckInputs.add(Features.FLED + distance * Features.KINDS + kind, share / 2);
        expectedInNextDeal[kind] += distance == 0 ? share : 0;
    }

    private void describeLength(int unseen, boolean fleeing) {
        int unplayed = cards + (fleeing ? 0 : 1);
        int roomsAfterNext = (unplayed - 2) / (rules.roomSize - 1);
        stage = Math.min(roomsAfterNext, ValueNetwork.STAGES - 1);
        deckInputs.add(Features.JUST_FLED, fleeing ? 1 : 0);
        deckInputs.add(Features.CARDS_LEFT + Math.min(unplayed, Features.MOST_CARDS), 1);
        deckInputs.add(Features.LAST_ROOM + (unplayed - 2) % (rules.roomSize - 1), 1);
        deckInputs.add(Features.UNSEEN, unseen / (float) Math.max(1, cards));
    }

    private void describeCards() {
        // A long deck is shown as a shorter one of the same mix.
        float scale = Math.min(1, Features.MOST_CARDS / (float) cards);
        monsterValues = 0;
        for (int role = 0; role < 3; role++) {
            int total = 0;
            float next = 0;
            for (int value = Cards.LOWEST; value <= Cards.HIGHEST; value++) {
                int kind = role * Features.VALUES + value - Cards.LOWEST;
                deckInputs.add(Features.COPIES + kind, copies[kind] * scale / 4);
                total += copies[kind] * value;
                next += expectedInNextDeal[kind] * value;
                monsterValues |= (role == 0 ? Math.min(1, copies[kind]) : 0) << value;
            }
            // Totals are measured from those of as many cards of the usual deck.
            float surplus = total - cards * (role == 0 ? 4.75f : 1.25f);
            deckInputs.add(Features.TOTALS + role, surplus * scale / 16);
            deckInputs.add(Features.MEANS + role, surplus / (cards + 4));
            deckInputs.add(Features.NEXT_TOTALS + role, (next - (role == 0 ? 14 : 4)) / 10);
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
        playerInputs.add(Features.NEXT_DAMAGE, (nextDamage - 10) / 8);
        if (weapon > 0) {
            playerInputs.add(Features.MEAN_SAVING, saving / (2f * (cards + 2)));
            playerInputs.add(Features.WEAPON_STRENGTH, weapon * limit / 80f);
            playerInputs.add(Features.WEAPON + weapon - Cards.LOWEST, 1);
            playerInputs.add(Features.LIMIT + limit - Cards.LOWEST, 1);
            playerInputs.add(
                    Features.WEAPON_AND_LIMIT + (weapon - Cards.LOWEST) * Features.VALUES + limit - Cards.LOWEST, 1);
        }
    }
}
