package io.dungeonsim.ashardalon.internal.bots.expert;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.bots.candidates.Situation;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Party;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.turn.TurnProgress;

/** Encodes what keeps the party alive: hit points, conditions, surges, healing and experience. */
final class HealthInputs {
    // Beyond these the game is not in doubt, and the expert plays as if it were.
    private static final int MOST_SURGES = 5;
    private static final int MOST_HP = 16;
    private static final int MOST_CANCELS = 3;

    private final Situation situation;
    private final Hands hands;
    private final Threats threats;
    private final int[] speeds;
    private final InputValues values;

    /** The other parts must be up to date before each {@link #encode}. */
    HealthInputs(Situation situation, Hands hands, Threats threats, int[] speeds, InputValues values) {
        this.situation = situation;
        this.hands = hands;
        this.threats = threats;
        this.speeds = speeds;
        this.values = values;
    }

    /** Adds the inputs, given the actions that the active hero has left. */
    void encode(Position position, int actions) {
        Party party = position.party;
        Figures figures = position.figures;
        int active = position.turn.active();
        int next = position.leftOf(active);
        int surges = Math.min(party.surges(), MOST_SURGES);
        float life = 0;
        float risks = 0;
        int least = MOST_HP;
        int down = 0;
        for (int hero = 0; hero < position.seats(); hero++) {
            life += (surges * Math.min(8, Stat.surgeValue(position, hero))) / (float) position.seats();
            // A hero who has left is as safe as can be.
            boolean safe = Bits.has(party.escaped(), hero);
            int hp = Math.min(MOST_HP, safe ? position.maxHp(hero) : figures.hp(hero));
            life += hp;
            least = Math.min(least, hp);
            down += hp == 0 ? 1 : 0;
            risks += encodeHero(position, hero, hp, hero == next);
        }
        int spare = surges - down;
        values.add(Input.SURGES, spare / 2f - 0.5f);
        values.add(Input.NO_SURGE, spare <= 0);
        values.add(Input.ONE_SURGE, spare == 1);
        values.add(Input.TWO_SURGES, spare == 2);
        values.add(Input.LIFE, (life - 20) / 10);
        values.add(Input.ROOT_OF_LIFE, (float) Math.sqrt(life) - 4.2f);
        values.add(Input.LEAST_HP, (least - 4) / 4f);
        values.add(Input.LEAST_HP_WITH_NO_SURGE, spare <= 0 ? (float) Math.sqrt(least) - 1.5f : 0);
        values.add(Input.RISK_WITH_NO_SURGE, spare <= 0 ? 2 * risks : 0);
        values.add(Input.DOOMED, spare < 0);
        values.add(Input.DOOMED_NEXT_TURN, surges == 0 && actions == 0 && figures.hp(next) == 0);
        for (long rest = figures.heroes() & ~figures.standing(); rest != 0; rest = Bits.rest(rest)) {
            int fallen = Bits.first(rest);
            values.add(Input.MAY_REVIVE_NOW, actions > 0 ? chanceToRevive(position, active, fallen, actions) : 0);
            values.add(Input.NEXT_MAY_REVIVE, chanceToRevive(position, next, fallen, 2));
        }
        float cancels =
                Math.min(MOST_CANCELS, party.experience() / (float) Math.max(1, position.settings.cancelCost()));
        values.add(Input.EXPERIENCE, cancels - 0.8f);
        values.add(Input.EXPERIENCE_TO_ONE_CANCEL, Math.min(1, cancels) - 0.6f);
        values.add(Input.ONE_CANCEL, cancels >= 1);
        values.add(Input.TWO_CANCELS, cancels >= 2);
    }

    /** Adds a hero's inputs, and returns a measure from 0 to 1 of the risk of being down at their next turn. */
    private float encodeHero(Position position, int hero, int hp, boolean isNext) {
        Party party = position.party;
        boolean poisoned = Bits.has(party.poisoned(), hero);
        values.add(HeroInput.HP, hero, (hp - 5) / 4f);
        values.add(HeroInput.DOWN, hero, hp == 0);
        values.add(HeroInput.HP_BELOW_2, hero, hp < 2 ? 0.7f : 0);
        values.add(HeroInput.HP_BELOW_3, hero, hp < 3 ? 0.7f : 0);
        values.add(HeroInput.HP_BELOW_5, hero, Math.max(0, 5 - hp) / 4f);
        values.add(HeroInput.WOUNDS, hero, hp < position.maxHp(hero) ? 0 : -0.5f);
        values.add(HeroInput.POISONED, hero, poisoned);
        // Dazed ends with the hero's own phase.
        boolean wearsOff = hero == position.turn.active() && TurnProgress.isHeroPhaseOpen(position);
        values.add(HeroInput.DAZED, hero, Bits.has(party.dazed(), hero) && !wearsOff);
        values.add(HeroInput.VETERAN, hero, Bits.has(party.veterans(), hero));
        values.add(HeroInput.SPEED, hero, speeds[hero] == 0 ? 0 : (Math.min(10, speeds[hero]) - 5) / 2f);
        values.add(HeroInput.HELD, hero, speeds[hero] == 0);
        values.add(HeroInput.HARM_NOW, hero, Math.min(hp + 1, threats.now[hero]) / 1.5f);
        values.add(HeroInput.HARM_NEXT_TURN, hero, Math.min(hp + 1, threats.nextTurn[hero]) / 2);
        values.add(HeroInput.HARM_A_ROUND, hero, Math.min(8, threats.round[hero]) / 3);
        float harm = threats.now[hero] + (isNext ? 0 : threats.nextTurn[hero] / 2);
        float left = hp - (poisoned ? position.settings.poisonDamage() : 0);
        float risk = hp == 0 ? 0 : left <= 0 ? 1 : harm * harm / (harm * harm + left * left);
        values.add(HeroInput.RISK, hero, 1.5f * risk);
        return risk;
    }

    private float chanceToRevive(Position position, int healer, int fallen, int actions) {
        Hands.Hand hand = hands.of(healer);
        if (!position.figures.stands(healer) || position.figures.gap(healer, fallen) > 1 + actions * speeds[healer]) {
            return 0;
        }
        return hand.storedHealing > 0 ? 1 : situation.enemies == 0 ? 0 : Math.min(1, hand.atWillHealing);
    }
}
