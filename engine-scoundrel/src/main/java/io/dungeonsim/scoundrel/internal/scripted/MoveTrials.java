package io.dungeonsim.scoundrel.internal.scripted;

import io.dungeonsim.effect.RunawayEffectException;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.Preview;
import io.dungeonsim.scoundrel.Card;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Previews moves by playing them in a sample, as far as the next question or deal. */
final class MoveTrials {
    private final ScriptedState before;
    private final ScriptedState after;
    private final Map<String, Integer> effects = new HashMap<>();
    private final List<String> phrases = new ArrayList<>();

    private MoveTrials(ScriptedState before) {
        this.before = before;
        after = ScriptedState.pausing(before.rules);
    }

    /** Returns each legal move's preview, by the move's text. */
    static Map<String, Preview> previews(ScriptedState state) {
        if (state.over || state.paused) {
            return Map.of();
        }
        MoveTrials trials = new MoveTrials(state);
        MoveList moves = new MoveList();
        moves.fill(state);
        Map<String, Preview> previews = new LinkedHashMap<>();
        for (int i = 0; i < moves.size(); i++) {
            previews.put(state.move(moves.get(i)).toString(), trials.preview(moves.get(i)));
        }
        return Collections.unmodifiableMap(previews);
    }

    private Preview preview(int move) {
        after.copyFrom(before);
        after.resample(0);
        try {
            after.apply(move, null);
        } catch (RunawayEffectException runaway) {
            // Looking at a move is no error. Playing it reports this.
            return new Preview(intent(move), Map.of());
        }
        if (after.rolls() > 0 || after.revealed > before.revealed) {
            return new Preview(intent(move) + "; the result depends on chance", Map.of("chance", 1));
        }
        effects.clear();
        phrases.clear();
        int verb = Codes.verb(move);
        if (verb == Codes.FLEE || verb == Codes.USE || verb == Codes.ANSWER || verb == Codes.EQUIP) {
            phrases.add(intent(move));
        }
        describeHp(verb);
        describeWeapon(verb);
        change("max-hp", before.maxHp, after.maxHp);
        List<String> counters = before.rules.program.counters();
        for (int i = 0; i < counters.size(); i++) {
            change(counters.get(i), before.counter(i), after.counter(i));
        }
        if (after.over) {
            phrases.add(after.isWon() ? "win" : after.hp <= 0 ? "die" : "lose");
            effects.put("fatal", after.isWon() ? 0 : 1);
        }
        if (verb != Codes.USE) {
            after.runner.question().ifPresent(question -> phrases.add(question.name() + " then asks"));
        }
        effects.values().removeIf(change -> change == 0);
        return new Preview(String.join("; ", phrases), effects);
    }

    /** Says what a move sets out to do, without playing it. */
    private String intent(int move) {
        int object = Codes.object(move);
        return switch (Codes.verb(move)) {
            case Codes.FLEE -> "put the room under the deck";
            case Codes.EQUIP -> "hold a fresh weapon of " + before.table.value(before.table.find(object));
            case Codes.DRINK -> "drink it";
            case Codes.USE -> phrase(before.rules.face(object, 0).text());
            case Codes.ANSWER -> phrase(before.runner.describeAnswer(object));
            default -> "fight it";
        };
    }

    private static String phrase(String sentence) {
        if (sentence.isEmpty()) {
            return "do nothing";
        }
        int end = sentence.length() - (sentence.endsWith(".") ? 1 : 0);
        return end == 0 ? sentence : Character.toLowerCase(sentence.charAt(0)) + sentence.substring(1, end);
    }

    private void describeHp(int verb) {
        int change = after.hp - before.hp;
        effects.put("hp", change);
        if (change != 0) {
            phrases.add(change > 0 ? "heal " + change : "take " + -change + " damage");
        } else if (verb == Codes.DRINK) {
            phrases.add("heal nothing");
        } else if ((verb == Codes.FIGHT || verb == Codes.BAREHAND) && !after.attacking) {
            phrases.add("take no damage");
        }
    }

    private void describeWeapon(int verb) {
        int weapon = after.table.value(Table.WEAPON);
        int change = weapon - before.table.value(Table.WEAPON);
        effects.put("weapon", change);
        effects.put("limit", after.limit - before.limit);
        if (verb == Codes.EQUIP || after.over) {
            return;
        }
        if (change != 0) {
            phrases.add(weapon == 0 ? "no weapon is left" : "weapon becomes " + weapon);
        } else if (after.limit != before.limit) {
            phrases.add("weapon then "
                    + (after.limit == Card.HIGHEST_VALUE ? "fights any monster" : "fights up to " + after.limit));
        }
    }

    private void change(String number, int from, int to) {
        if (from != to) {
            effects.put(number, to - from);
            phrases.add(number + " " + (to > from ? "+" : "") + (to - from));
        }
    }
}
