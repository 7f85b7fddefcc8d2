package io.dungeonsim.dungeoncards.internal.strategy;

import io.dungeonsim.dungeoncards.CardKind;
import io.dungeonsim.dungeoncards.internal.Cards;
import io.dungeonsim.dungeoncards.internal.CompiledRules;
import io.dungeonsim.dungeoncards.internal.Dungeon;
import io.dungeonsim.dungeoncards.internal.Grid;
import io.dungeonsim.dungeoncards.internal.Immunity;
import io.dungeonsim.effect.RunawayEffectException;
import java.util.Arrays;

/**
 * Finds the built-in card that each written card on the board is most like, so that the network can judge it from afar.
 * Before each decision it puts the card beside a wounded hero, plays it, and compares the result with that of a blank
 * card. A shop is so a potion while the hero can pay, and otherwise nothing.
 */
final class StandIns {
    private static final int WORLDS = 4;
    private static final int MOST_QUESTIONS = 4;
    /** The guess at the steps to an exit that is overdue, when no card is known to bring it. */
    private static final int STEPS_TO_UNKNOWN_EXIT = 5;

    private static final int BLANK = Cards.face(CardKind.GOLD, 0, 0);

    private final CompiledRules compiled;
    private final Dungeon start;
    private final Dungeon blank;
    private final Dungeon played;
    private final Dungeon answered;
    private final Dungeon seen;
    /** By row: the stand-in's face, or none. A monster keeps its own value. */
    private final int[] faces;
    /** By row: whether slaying it brings the exit. */
    private final boolean[] guards;

    private final int[] found;

    StandIns(CompiledRules compiled) {
        this.compiled = compiled;
        start = new Dungeon(compiled);
        blank = new Dungeon(compiled);
        played = new Dungeon(compiled);
        answered = new Dungeon(compiled);
        seen = new Dungeon(compiled);
        faces = new int[compiled.table.rowCount()];
        found = new int[faces.length];
        guards = new boolean[faces.length];
    }

    /** Tries each written card on the board. The evaluator answers their questions, and meanwhile sees them as blank. */
    void tryCards(Dungeon dungeon, PositionEvaluator evaluator) {
        Arrays.fill(faces, Cards.NONE);
        Arrays.fill(found, Cards.NONE);
        Arrays.fill(guards, false);
        boolean prepared = false;
        for (int cells = dungeon.occupied(); cells != 0; cells = Grid.rest(cells)) {
            long card = dungeon.card(Grid.first(cells));
            int row = Cards.row(card);
            boolean monster = Cards.isAmong(card, Cards.MONSTERS);
            if (compiled.scripts.isWritten(row)
                    && found[row] == Cards.NONE
                    && (monster || Cards.kind(card) == CardKind.SPECIAL)) {
                try {
                    prepared = prepared || prepare(dungeon, evaluator);
                    found[row] = monster ? tryMonster(card, evaluator) : trySpecial(card, evaluator);
                } catch (RunawayEffectException endless) {
                    // This position is made up, so the real game may never get here.
                    found[row] = monster ? Cards.NONE : BLANK;
                }
            }
        }
        System.arraycopy(found, 0, faces, 0, faces.length);
    }

    /** Returns a copy of a dungeon with stand-ins for its written cards. The next call reuses it. */
    Dungeon replaceCards(Dungeon dungeon) {
        seen.copyFrom(dungeon);
        for (int cells = dungeon.occupied(); cells != 0; cells = Grid.rest(cells)) {
            int cell = Grid.first(cells);
            long card = dungeon.card(cell);
            int face = faces[Cards.row(card)];
            if (!Cards.isAmong(card, Cards.MONSTERS)) {
                seen.put(cell, face == Cards.NONE ? card : face);
            } else if (compiled.table.isImmune(Cards.row(card), Immunity.ATTACK)) {
                seen.put(cell, Cards.asKind(card, CardKind.GHOST));
            } else if (Cards.kind(face) == CardKind.DRAGON) {
                seen.put(cell, Cards.asKind(card, CardKind.DRAGON));
            }
        }
        return seen;
    }

    /** Returns the steps to the exit's appearing. An overdue one is nearer, the nearer and weaker its guard is. */
    int stepsToExit(Dungeon dungeon) {
        if (dungeon.exit() >= 0 || dungeon.stepsToExit() > 0) {
            return dungeon.exit() >= 0 ? 0 : dungeon.stepsToExit();
        }
        for (int cells = dungeon.showing(Cards.MONSTERS); cells != 0; cells = Grid.rest(cells)) {
            long monster = dungeon.card(Grid.first(cells));
            if (guards[Cards.row(monster)]) {
                int hpLeft = Math.max(0, Cards.value(monster) - dungeon.attack());
                return Grid.distance(dungeon.hero(), Grid.first(cells)) + Math.min(hpLeft, STEPS_TO_UNKNOWN_EXIT);
            }
        }
        return STEPS_TO_UNKNOWN_EXIT;
    }

    private boolean prepare(Dungeon dungeon, PositionEvaluator evaluator) {
        start.copyFrom(dungeon);
        start.becomeTrial((dungeon.maxHp() + 1) / 2, compiled.table.blank());
        play(compiled.table.blank(), Cards.NONE, 0, evaluator);
        blank.copyFrom(played);
        return true;
    }

    private int trySpecial(long card, PositionEvaluator evaluator) {
        int life = 0;
        int attack = 0;
        int harm = 0;
        int worlds = 0;
        for (boolean chance = true; chance && worlds < WORLDS; worlds++) {
            chance = play(card, Cards.NONE, worlds, evaluator);
            if (played.floor() > blank.floor()) {
                return Cards.face(CardKind.EXIT, 0, 0);
            }
            life += life(played) - life(blank);
            attack += played.attack() - blank.attack();
            harm += monsterHp(blank) - monsterHp(played);
        }
        if (life <= -worlds) {
            return Cards.face(CardKind.SPIKE_TRAP, 0, Cards.clamp(-life / worlds));
        } else if (attack >= worlds && attack >= life) {
            return Cards.face(CardKind.WEAPON, 0, Cards.clamp(attack / worlds + start.weaponBonus()));
        } else if (life >= worlds) {
            return Cards.face(CardKind.POTION, 0, Cards.clamp(life / worlds));
        }
        // A fireball usually hits about two monsters.
        return harm >= 2 * worlds ? Cards.face(CardKind.FIREBALL, 0, Cards.clamp(harm / worlds / 2)) : BLANK;
    }

    private int tryMonster(long card, PositionEvaluator evaluator) {
        if (start.stepsToExit() == 0 && start.exit() < 0) {
            play(Cards.face(CardKind.MONSTER, Cards.row(card), 0), Cards.NONE, 0, evaluator);
            guards[Cards.row(card)] = played.exit() >= 0 || played.floor() > start.floor();
        }
        play(compiled.table.blank(), card, 0, evaluator);
        return Cards.face(life(played) < life(blank) ? CardKind.DRAGON : CardKind.MONSTER, 0, 1);
    }

    /** Clashes with a card, beyond which another may lie. Returns whether chance had a part in the result. */
    private boolean play(long card, long beyond, int world, PositionEvaluator evaluator) {
        int way = Grid.first(start.moves());
        int cell = Grid.next(start.hero(), way);
        played.copyFrom(start);
        played.put(cell, card);
        if (beyond != Cards.NONE) {
            played.put(Grid.first(Grid.beside(cell) & ~(1 << start.hero())), beyond);
        }
        played.reseedEffects(world);
        played.play(way, null);
        for (int asked = 0; played.isAsking() && asked < MOST_QUESTIONS; asked++) {
            played.play(bestAnswer(evaluator), null);
        }
        return played.usedChance();
    }

    private int bestAnswer(PositionEvaluator evaluator) {
        int best = 0;
        double most = -1;
        for (long rest = played.answers(); rest != 0; rest &= rest - 1) {
            int answer = Grid.FIRST_ANSWER + Long.numberOfTrailingZeros(rest);
            answered.copyFrom(played);
            answered.reseedEffects(-1);
            answered.play(answer, null);
            double value = evaluator.value(answered);
            if (value >= most) {
                most = value;
                best = answer;
            }
        }
        return best;
    }

    private static int life(Dungeon dungeon) {
        return dungeon.hp() + dungeon.armor();
    }

    private static int monsterHp(Dungeon dungeon) {
        int total = 0;
        for (int cells = dungeon.showing(Cards.MONSTERS); cells != 0; cells = Grid.rest(cells)) {
            total += Cards.value(dungeon.card(Grid.first(cells)));
        }
        return total;
    }
}
