package io.dungeonsim.ashardalon.internal.bots.expert;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.bots.candidates.CardProfiles;
import io.dungeonsim.ashardalon.internal.bots.candidates.CardTraits;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.ashardalon.internal.state.Listener;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Position;
import java.util.Arrays;
import java.util.List;

/** Sums up the cards that each hero holds, by their measured profiles. It does the work again only when they change. */
final class Hands {
    /** The amounts of damage, from 1, whose chances are kept. */
    static final int AMOUNTS = 3;

    /** The range that stands for an attack after a walk of its own. */
    static final int CHARGE = CardProfiles.FAR;

    /** Cards that neither attack nor heal are counted in groups: by the moment that they answer, or by their cost. */
    private static final List<Trigger> MOMENTS = List.of(
            Trigger.DIE_ROLLED,
            Trigger.WOULD_MISS,
            Trigger.WOULD_HIT,
            Trigger.WOULD_DAMAGE,
            Trigger.CONDITION_GAINED,
            Trigger.ENCOUNTER_DRAWN,
            Trigger.MONSTER_DRAWN,
            Trigger.MONSTER_ACTIVATING);

    private static final int OTHER_MOMENT = MOMENTS.size();
    private static final int FREE_POWER = OTHER_MOMENT + 1;
    private static final int FREE_ITEM = FREE_POWER + 1;
    private static final int COSTLY_CARD = FREE_ITEM + 1;
    static final int CARD_GROUPS = COSTLY_CARD + 1;

    /** One hero's cards. */
    static final class Hand {
        /** For each range, the best chance of each amount of damage, with and without spending a card. */
        final float[] atWill = new float[(CHARGE + 1) * AMOUNTS];

        final float[] stored = new float[(CHARGE + 1) * AMOUNTS];
        int adjacentBonus;
        int rangedBonus;
        int damageBonus;
        float atWillHealing;
        float storedDamage;
        float storedHealing;
        float harm;
        int curses;

        void clear() {
            Arrays.fill(atWill, 0);
            Arrays.fill(stored, 0);
            adjacentBonus = 0;
            rangedBonus = 0;
            damageBonus = 0;
            atWillHealing = 0;
            storedDamage = 0;
            storedHealing = 0;
            harm = 0;
            curses = 0;
        }

        /** Returns the mean damage of the best at-will attack on an adjacent enemy, bonuses included. */
        float strength() {
            float hits = atWill[0] == 0 ? 0 : Math.max(0, Math.min(1, atWill[0] + adjacentBonus / (float) Dice.FACES));
            return hits * (1 + damageBonus) + atWill[1] + atWill[2];
        }
    }

    private static final Input[] SHARED = {
        Input.STORED_AREA_DAMAGE,
        Input.STORED_RANGED_DAMAGE,
        Input.FREE_ATTACKS,
        Input.ITEM_ATTACK,
        Input.AT_WILL_TARGETS,
        Input.PRICE_OF_BONUSES,
        Input.PRICE_OF_OTHER_ITEMS,
        Input.ENVIRONMENT,
        Input.ENVIRONMENT_HARM,
        Input.ENVIRONMENT_HARM_APART,
        Input.LASTING_MONSTERS
    };

    private final CardProfiles profiles;
    private final int[] watched;
    private final int[] groupOfCard;
    private final Hand[] hands;
    private final float[] groups = new float[CARD_GROUPS];
    private final float[] shared = new float[Input.COUNT];
    private final int[] itemBonuses;

    // For each watched piece, its holder and side when the hands were summed up.
    private final byte[] seen;

    Hands(CompiledRules rules, CardProfiles profiles) {
        this.profiles = profiles;
        watched = rules.piecesWhere(card -> card.isPower()
                || card.kind() == CardKind.TREASURE
                || card.kind() == CardKind.CURSE
                || card.kind() == CardKind.ENVIRONMENT
                || card.kind() == CardKind.BOON
                || card.kind() == CardKind.TOKEN);
        seen = new byte[watched.length];
        hands = new Hand[rules.seats.size()];
        Arrays.setAll(hands, seat -> new Hand());
        itemBonuses = new int[2 * hands.length];
        groupOfCard = new int[rules.cards.length];
        Arrays.fill(groupOfCard, -1);
        for (Trigger trigger : Trigger.values()) {
            for (Listener listener : rules.effects.listeners[trigger.ordinal()]) {
                int card = rules.pieces[listener.piece()].index();
                if (listener.optional() && (groupOfCard[card] < 0 || MOMENTS.contains(trigger))) {
                    groupOfCard[card] = MOMENTS.contains(trigger) ? MOMENTS.indexOf(trigger) : OTHER_MOMENT;
                }
            }
        }
    }

    Hand of(int hero) {
        return hands[hero];
    }

    void update(Position position) {
        Pieces pieces = position.pieces;
        boolean changed = false;
        for (int i = 0; i < watched.length; i++) {
            int piece = watched[i];
            int state = pieces.inPlay(piece)
                    ? 2 * (pieces.holder(piece) + 2) + (pieces.is(piece, Pieces.FLIPPED) ? 1 : 0)
                    : 0;
            changed |= state != seen[i];
            seen[i] = (byte) state;
        }
        if (changed) {
            sumUp(pieces);
        }
    }

    /** Adds the inputs that do not depend on where anything stands. */
    void encode(InputValues values) {
        values.addCardGroups(groups);
        for (Input input : SHARED) {
            values.add(input, shared[input.ordinal()]);
        }
        for (int hero = 0; hero < hands.length; hero++) {
            Hand hand = hands[hero];
            values.add(HeroInput.AT_WILL_STRENGTH, hero, 2 * (hand.strength() - 0.8f));
            values.add(HeroInput.AT_WILL_HEALING, hero, hand.atWillHealing);
            values.add(HeroInput.STORED_DAMAGE, hero, hand.storedDamage / 3);
            values.add(HeroInput.STORED_HEALING, hero, hand.storedHealing / 5);
            values.add(HeroInput.CURSES, hero, hand.curses);
            values.add(HeroInput.CARD_HARM, hero, hand.harm);
            float ranged = hand.atWill[2 * AMOUNTS];
            values.add(Input.RANGED_STRENGTH, ranged == 0 ? 0 : 2 * (ranged + hand.rangedBonus / 20f) / hands.length);
        }
    }

    /** Returns the price of the items that will still count in another dungeon, in thousands. */
    float lastingItems() {
        return shared[Input.PRICE_OF_BONUSES.ordinal()] + shared[Input.PRICE_OF_OTHER_ITEMS.ordinal()];
    }

    private void sumUp(Pieces pieces) {
        for (Hand hand : hands) {
            hand.clear();
        }
        Arrays.fill(groups, 0);
        Arrays.fill(shared, 0);
        Arrays.fill(itemBonuses, 0);
        for (int piece : watched) {
            if (pieces.inPlay(piece)) {
                Card card = pieces.card(piece);
                addEffectsInPlay(card, pieces.holder(piece));
                if (!pieces.is(piece, Pieces.FLIPPED) && card.kind() != CardKind.TOKEN && !card.isEncounter()) {
                    addUses(card, pieces.holder(piece));
                }
            }
        }
        for (int hero = 0; hero < hands.length; hero++) {
            hands[hero].adjacentBonus += itemBonuses[2 * hero];
            hands[hero].rangedBonus += itemBonuses[2 * hero + 1];
        }
    }

    private void addEffectsInPlay(Card card, int holder) {
        CardTraits.Lasting lasting = profiles.traits().lasting(card);
        addShared(Input.LASTING_MONSTERS, lasting.monsters);
        if (holder == Pieces.NOBODY) {
            addShared(Input.ENVIRONMENT, card.kind() == CardKind.ENVIRONMENT ? 1 : 0);
            addShared(Input.ENVIRONMENT_HARM, lasting.harm[0]);
            addShared(Input.ENVIRONMENT_HARM_APART, lasting.harm[1] - lasting.harm[0]);
            return;
        }
        Hand hand = hands[holder];
        CardTraits.Bonus bonus = profiles.traits().bonus(card);
        hand.harm += lasting.harm[0];
        hand.curses += card.kind() == CardKind.CURSE ? 1 : 0;
        hand.damageBonus += bonus.damage();
        if (card.kind() == CardKind.TREASURE || (card.kind() == CardKind.TOKEN && bonus.adjacent() > 0)) {
            // Of the items' bonuses, only the best counts.
            itemBonuses[2 * holder] = Math.max(itemBonuses[2 * holder], bonus.adjacent());
            itemBonuses[2 * holder + 1] = Math.max(itemBonuses[2 * holder + 1], bonus.ranged());
        } else {
            hand.adjacentBonus += bonus.adjacent();
            hand.rangedBonus += bonus.ranged();
        }
    }

    private void addUses(Card card, int holder) {
        CardProfiles.PowerProfile power = profiles.power(card);
        Card.Use use = card.use();
        boolean item = card.kind() == CardKind.TREASURE;
        boolean repeats = card.kind() == CardKind.AT_WILL || (item && use.after() == Card.After.STAYS);
        if (holder != Pieces.NOBODY && (power.attacks() || power.heals() > 0)) {
            Hand hand = hands[holder];
            if (repeats) {
                hand.atWillHealing = Math.max(hand.atWillHealing, Math.min(2, power.heals()));
            } else {
                hand.storedHealing += power.heals();
            }
            if (power.attacks()) {
                addAttack(hand, power, repeats, use.cost());
            }
        } else if (groupOfCard[card.index()] >= 0) {
            groups[groupOfCard[card.index()]]++;
        } else if (use.cost() != Card.Cost.NONE && !repeats) {
            groups[use.cost() != Card.Cost.FREE ? COSTLY_CARD : item ? FREE_ITEM : FREE_POWER] += 0.5f;
            addShared(Input.PRICE_OF_OTHER_ITEMS, use.cost() == Card.Cost.FREE ? card.price() / 2000f : 0);
        } else {
            addShared(Input.PRICE_OF_BONUSES, card.price() / 3000f);
        }
    }

    private void addAttack(Hand hand, CardProfiles.PowerProfile power, boolean repeats, Card.Cost cost) {
        if (repeats && cost != Card.Cost.ATTACK) {
            addShared(Input.ITEM_ATTACK, 2 * power.strength());
            return;
        }
        if (repeats) {
            addShared(Input.AT_WILL_TARGETS, power.targets() > 1 ? power.strength() : 0);
        } else {
            hand.storedDamage += power.strength();
            addShared(Input.STORED_AREA_DAMAGE, power.targets() > 1 ? power.strength() / 2 : 0);
            addShared(Input.STORED_RANGED_DAMAGE, power.range() > 1 || power.charges() ? power.strength() / 3 : 0);
            addShared(Input.FREE_ATTACKS, cost == Card.Cost.ATTACK ? 0 : power.strength());
        }
        float[] chances = repeats ? hand.atWill : hand.stored;
        for (int range = 0; range <= CHARGE && power.targets() > 0; range++) {
            for (int amount = 0;
                    amount < AMOUNTS && (range == CHARGE ? power.charges() : range <= power.range());
                    amount++) {
                int at = range * AMOUNTS + amount;
                chances[at] = Math.max(chances[at], power.atLeast().get(amount + 1));
            }
        }
    }

    private void addShared(Input input, float value) {
        shared[input.ordinal()] += value;
    }
}
