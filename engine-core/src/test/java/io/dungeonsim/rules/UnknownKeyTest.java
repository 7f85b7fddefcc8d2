package io.dungeonsim.rules;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.dungeonsim.input.Node;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnknownKeyTest {
    private static final RuleGroup MONSTER = new RuleGroup()
            .key("armor", RuleType.integer(0, 9), 0, "")
            .key("attack.damage", RuleType.integer(0, 9), 1, "")
            .required("tactics", RuleType.text(), "");
    private static final Rules RULES = RuleSchema.builder(new RuleGroup()
                    .key("hero.speed", RuleType.integer(1, 9), 5, "")
                    .table("monsters", MONSTER, "")
                    .key("monsters.discard", RuleType.flag(), false, ""))
            .content(Node.parse("monsters: {ghoul: {tactics: bite}, gnoll: {tactics: hit}}", "test"))
            .build()
            .defaults();

    @ParameterizedTest
    @CsvSource(delimiter = '>', quoteCharacter = '`', textBlock = """
            monsters.ghoul.speed        > 'monsters.ghoul' has armor, attack, tactics
            monsters.wight.speed        > 'monsters.wight' has armor, attack, tactics
            monsters.ghoul.attack.range > 'monsters.ghoul.attack' has damage
            monsters.gnoll.armour       > did you mean 'monsters.gnoll.armor'?
            monsters.ghast.armour       > did you mean 'monsters.ghast.armor'?
            monsters.discarded.armour   > did you mean 'monsters.discard'?
            monsters.ghoul.atack.damag  > did you mean 'monsters.ghoul.attack.damage'?
            monster.ghoul.armor         > did you mean 'monsters.ghoul.armor'?
            monsters.discrad            > did you mean 'monsters.discard'?
            monsters.ghoul.armor.max    > 'monsters.ghoul.armor' has no such part
            speed                       > did you mean 'hero.speed'?
            hero-speed                  > did you mean 'hero.speed'?
            armor                       > the rules have hero, monsters, limits
            """)
    void onlyTheWrongPartOfAKeyIsCorrected(String key, String advice) {
        assertThatThrownBy(() -> RULES.with(key, 1)).hasMessage("unknown key '" + key + "'; " + advice);
    }
}
