package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.dungeoncards.CardKind;
import io.dungeonsim.dungeoncards.DungeonCardsRules;
import io.dungeonsim.dungeoncards.DungeonCardsRules.ShieldMode;
import io.dungeonsim.input.Node;
import io.dungeonsim.rules.Rules;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** The rules as plain numbers, checked against each other. */
public final class CompiledRules {
    public final CardTable table;
    public final Scripts scripts;
    /** Whether the rules write any effect, counter, charge or immunity of their own. */
    public final boolean written;

    public final int maxHp;
    public final int attack;
    public final boolean shieldsAreArmor;
    public final int exitStep;
    public final int goalFloor;

    /** What strategies have measured under these rules, for all threads to share. An entry depends only on its key. */
    public final Map<Long, Float> measurements = new ConcurrentHashMap<>();

    final int healingKinds;
    final int armorKinds;
    final int floorSteps;
    /** Play ends on reaching this floor. */
    final int lastFloor;

    final ScriptedCard[] script;
    /** Whether events tell of each turn that poison or a curse loses, and of a teleport. Revision 1's do not. */
    final boolean reportsCountdowns;

    CompiledRules(DungeonCardsRules typed) {
        Rules rules = typed.toRules();
        table = new CardTable(rules);
        maxHp = typed.hp();
        attack = typed.attack();
        shieldsAreArmor = typed.shieldMode() == ShieldMode.ARMOR;
        armorKinds = Cards.kinds(kind -> kind == CardKind.SHIELD && shieldsAreArmor);
        healingKinds = Cards.kinds(kind -> kind == CardKind.POTION || kind == CardKind.SHIELD) & ~armorKinds;
        floorSteps = typed.floorSteps();
        exitStep = floorSteps - typed.exitWindow();
        if (exitStep < 1) {
            throw rules.node(RuleKeys.EXIT_WINDOW)
                    .error(typed.exitWindow() + " must be less than " + RuleKeys.FLOOR_STEPS + ", which is "
                            + floorSteps);
        }
        goalFloor = typed.goalFloor();
        lastFloor = typed.stopsAtGoal() ? goalFloor : Integer.MAX_VALUE;
        script = rules.node(RuleKeys.SCRIPT).items().stream().map(this::spawn).toArray(ScriptedCard[]::new);
        reportsCountdowns = rules.revision() > 1;
        written = RuleKeys.writesEffects(rules);
        boolean needsScripts = written
                || IntStream.range(0, table.size())
                        .anyMatch(row -> isDealt(row) && Kinds.needsEffects(table.kind(row)));
        scripts = new Scripts(rules, table, needsScripts, row -> written || isDealt(row));
    }

    /** Returns whether a card comes from the deck or from the script. */
    boolean isDealt(int row) {
        return table.weight(row) > 0
                || Arrays.stream(script).anyMatch(card -> card.row() == row || card.secondRow() == row);
    }

    private ScriptedCard spawn(Node entry) {
        ScriptedCard spawn = entry.as(text -> ScriptedCard.parse(text, table));
        table.checkDisguise(spawn.row(), entry);
        return spawn;
    }
}
