package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.dungeoncards.CardKind;
import io.dungeonsim.dungeoncards.DungeonCardsRules;
import io.dungeonsim.dungeoncards.DungeonCardsRules.ShieldMode;
import io.dungeonsim.input.Node;
import io.dungeonsim.rules.Rules;
import java.util.stream.IntStream;

/** The rules as plain numbers, checked against each other. */
public final class CompiledRules {
    public final CardTable table;
    public final int maxHp;
    public final int attack;
    public final boolean shieldsAreArmor;
    public final int exitStep;
    public final int goalFloor;

    final int healingKinds;
    final int armorKinds;
    final int floorSteps;
    /** Play ends on reaching this floor. */
    final int lastFloor;

    final ScriptedCard[] script;
    /** Whether any card that can be dealt acts at the end of a turn. */
    final boolean hasLastingEffects;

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
        hasLastingEffects = script.length > 0
                || IntStream.of(table.deck)
                        .mapToObj(table::kind)
                        .anyMatch(kind -> kind == CardKind.DRAGON || kind == CardKind.POISON || kind == CardKind.CURSE);
    }

    private ScriptedCard spawn(Node entry) {
        ScriptedCard spawn = entry.as(text -> ScriptedCard.parse(text, table));
        table.checkDisguise(spawn.row(), entry);
        return spawn;
    }
}
