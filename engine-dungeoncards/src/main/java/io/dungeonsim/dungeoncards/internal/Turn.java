package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.effect.Frame;

/**
 * The order of a turn. Each stage calls the next one at once, unless it has set off an effect. Then the next stage is
 * queued behind that effect, and {@link #resume} runs it. So a move that meets no effect never enters the runner.
 */
final class Turn {
    static final int RESOLVE = 0;
    static final int STRIKE_BACK = 1;
    static final int SURVIVE = 2;
    static final int STEP = 3;
    static final int END = 4;
    static final int TURN_END_TRIGGERS = 5;
    static final int COUNT_CURSE = 6;
    /** Fires the moment in the frame's amount for a card, if that is still in play. */
    static final int CARD_TRIGGERS = 7;
    /** Kills a hero whom no trigger has saved from the source in the frame's amount. */
    static final int DIE = 8;
    /** Takes the card in the frame's amount as loot. */
    static final int GAIN = 9;
    /** Puts the card in the frame's amount back in the place of the loot. */
    static final int RESTORE_LOOT = 10;

    private Turn() {}

    static void play(Dungeon dungeon, int move) {
        if (move < Grid.FIRST_SWAP) {
            clash(dungeon, Grid.next(dungeon.hero, move));
            if (dungeon.effects != null) {
                dungeon.effects.run();
            }
        } else if (move < Grid.FIRST_ANSWER) {
            dungeon.teleporting = false;
            Board.swap(dungeon, dungeon.hero, move - Grid.FIRST_SWAP);
        } else {
            dungeon.effects().answer(move - Grid.FIRST_ANSWER);
        }
    }

    static void resume(Dungeon dungeon, int stage, Frame frame) {
        EffectState effects = dungeon.effects();
        effects.queued = false;
        int card = frame.self();
        switch (stage) {
            case RESOLVE, STRIKE_BACK, SURVIVE -> resumeClash(dungeon, stage, card);
            case STEP -> stepAfterEffects(dungeon, card);
            case END -> end(dungeon);
            case TURN_END_TRIGGERS -> fireTurnEnd(dungeon, effects);
            case COUNT_CURSE -> countCurse(dungeon, effects);
            case CARD_TRIGGERS -> effects.fireForCard(frame.amount(), card, frame.target(), 0);
            case DIE -> Combat.dieUnlessSaved(dungeon, frame.amount());
            case GAIN -> Loot.gain(dungeon, frame.amount());
            case RESTORE_LOOT -> effects.setLoot(frame.amount());
            default -> throw new IllegalArgumentException("a turn has no stage " + stage);
        }
    }

    static void enter(Dungeon dungeon, int floor) {
        dungeon.floor = floor;
        dungeon.steps = 0;
        dungeon.exitStep = dungeon.compiled.exitStep;
        dungeon.hero = Grid.CENTRE;
        dungeon.vacated = 0;
        dungeon.empty = Grid.ALL & ~(1 << Grid.CENTRE);
        dungeon.newBoard = true;
        if (dungeon.effects != null) {
            dungeon.effects.clearBoard();
        }
        if (dungeon.emit != null) {
            dungeon.emit.floorStarted(floor, floor == dungeon.compiled.goalFloor);
        }
    }

    /** Goes down a floor in the middle of an effect, and drops what was left of the turn. */
    static void descend(Dungeon dungeon) {
        EffectState effects = dungeon.effects();
        effects.stop();
        enter(dungeon, dungeon.floor + 1);
        if (effects.inTurn) {
            countCurse(dungeon, effects);
        }
    }

    private static void clash(Dungeon dungeon, int cell) {
        EffectState effects = dungeon.effects;
        if (effects != null) {
            effects.beginTurn(cell);
            revealMimic(dungeon, effects, cell);
        }
        if (dungeon.emit != null) {
            dungeon.emit.clashed(cell);
        }
        if (effects != null) {
            effects.fireClash(cell);
            if (effects.defers(RESOLVE, cell)) {
                return;
            }
        }
        resolve(dungeon, cell);
    }

    private static void revealMimic(Dungeon dungeon, EffectState effects, int cell) {
        long card = dungeon.cells[cell];
        if (Cards.hidden(card) != Cards.NONE && Cards.isAmong(card, Cards.GOLD)) {
            effects.forget(cell);
            dungeon.cells[cell] = Cards.hidden(card);
            if (dungeon.emit != null) {
                dungeon.emit.mimicRevealed(cell);
            }
            effects.fire(Moment.REVEALED, cell, 0);
        }
    }

    /** Goes on with a clash, if effects have left the hero and the card where they were. */
    private static void resumeClash(Dungeon dungeon, int stage, int card) {
        EffectState effects = dungeon.effects();
        if (card != effects.aim || dungeon.hero != effects.origin) {
            if (dungeon.holds(effects.aim)) {
                end(dungeon);
            } else {
                stepAfterEffects(dungeon, Places.NOWHERE);
            }
        } else if (stage == RESOLVE) {
            resolve(dungeon, card);
        } else if (stage == STRIKE_BACK) {
            strikeBack(dungeon, card);
        } else {
            survive(dungeon, effects, card);
        }
    }

    private static void resolve(Dungeon dungeon, int cell) {
        long card = dungeon.cells[cell];
        if (Cards.isAmong(card, Cards.MONSTERS)) {
            if (Combat.attack(dungeon, cell)) {
                if (!defers(dungeon, STEP, Places.NOWHERE)) {
                    step(dungeon, cell);
                }
            } else if (!defers(dungeon, STRIKE_BACK, cell)) {
                strikeBack(dungeon, cell);
            }
        } else if (Cards.isAmong(card, Cards.EXITS)) {
            enter(dungeon, dungeon.floor + 1);
            end(dungeon);
        } else {
            Loot.take(dungeon, cell, card);
            if (!defers(dungeon, STEP, cell)) {
                step(dungeon, cell);
            }
        }
    }

    private static void strikeBack(Dungeon dungeon, int cell) {
        long monster = dungeon.cells[cell];
        Combat.hurt(dungeon, Cards.row(monster), cell, Cards.value(monster));
        EffectState effects = dungeon.effects;
        if (effects != null && !effects.defers(SURVIVE, cell) && dungeon.hp > 0) {
            survive(dungeon, effects, cell);
        }
    }

    private static void survive(Dungeon dungeon, EffectState effects, int cell) {
        effects.fire(Moment.SURVIVED, cell, 0);
        if (!effects.defers(END, Places.NOWHERE)) {
            end(dungeon);
        }
    }

    /** Steps into the cell of the clash. A card that an effect has left there goes to the cell that the hero leaves. */
    private static void stepAfterEffects(Dungeon dungeon, int taken) {
        EffectState effects = dungeon.effects();
        if (dungeon.hero != effects.origin) {
            if (taken != Places.NOWHERE) {
                Board.remove(dungeon, taken, Cards.row(dungeon.cells[taken]));
            }
            end(dungeon);
        } else if (taken != effects.aim && dungeon.holds(effects.aim)) {
            Board.exchange(dungeon, effects.origin, effects.aim);
            // The card has the cell in which the exit would appear.
            boolean delaysExit = ++dungeon.steps == dungeon.exitStep;
            dungeon.exitStep += delaysExit ? 1 : 0;
            if (dungeon.emit != null) {
                dungeon.emit.steppedPast(effects.origin, effects.aim, delaysExit);
            }
            end(dungeon);
        } else {
            step(dungeon, effects.aim);
        }
    }

    private static void step(Dungeon dungeon, int cell) {
        int from = dungeon.hero;
        dungeon.hero = cell;
        dungeon.vacated = 1 << from;
        dungeon.empty = (dungeon.empty & ~(1 << cell)) | 1 << from;
        dungeon.steps++;
        if (dungeon.effects != null) {
            dungeon.effects.forget(cell);
        }
        if (dungeon.emit != null) {
            dungeon.emit.heroMoved(from, cell);
        }
        if (dungeon.steps == dungeon.exitStep) {
            showExit(dungeon, from);
        }
        if (!defers(dungeon, END, Places.NOWHERE)) {
            end(dungeon);
        }
    }

    private static void showExit(Dungeon dungeon, int cell) {
        dungeon.put(cell, dungeon.compiled.table.exit);
        if (dungeon.emit != null) {
            dungeon.emit.cardDealt(cell);
        }
        if (dungeon.effects != null) {
            dungeon.effects.fireForAll(Moment.EXIT_APPEARED, dungeon.occupied(), cell);
        }
    }

    private static void end(Dungeon dungeon) {
        EffectState effects = dungeon.effects;
        if (effects != null) {
            if (effects.mayBePoisoned) {
                Combat.sufferPoison(dungeon);
            }
            if (!effects.defers(TURN_END_TRIGGERS, Places.NOWHERE)) {
                fireTurnEnd(dungeon, effects);
            }
        }
    }

    private static void fireTurnEnd(Dungeon dungeon, EffectState effects) {
        if (dungeon.floor != dungeon.compiled.lastFloor) {
            effects.fireForAll(Moment.TURN_END, dungeon.occupied() & ~effects.arrived, Places.NOWHERE);
        }
        if (!effects.defers(COUNT_CURSE, Places.NOWHERE)) {
            countCurse(dungeon, effects);
        }
    }

    private static void countCurse(Dungeon dungeon, EffectState effects) {
        boolean counts = !effects.curseIsNew;
        effects.inTurn = false;
        effects.curseIsNew = false;
        if (dungeon.curseTurns > 0) {
            dungeon.curse = --dungeon.curseTurns == 0 ? 0 : dungeon.curse;
            if (dungeon.emit != null && (counts || dungeon.curseTurns == 0)) {
                dungeon.emit.curseCounted();
            }
        }
    }

    private static boolean defers(Dungeon dungeon, int stage, int card) {
        return dungeon.effects != null && dungeon.effects.defers(stage, card);
    }
}
