package io.dungeonsim.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Node;
import org.junit.jupiter.api.Test;

class RevisionsTest {
    private static final String FIRST_CARDS = "cards: {rat: {hp: 1, effect: [bite]}, bat: {hp: 2}, imp: {hp: 3}}";
    private static final RuleSchema RELEASED = RuleSchema.builder(keys(card()))
            .content(yaml(FIRST_CARDS))
            .preset("hard", "less HP", "hp=5")
            .build();
    private static final RuleSchema TODAY = RuleSchema.builder(keys(card().key("armor", RuleType.integer(0, 9), 0, ""))
                    .key("regrow", RuleType.flag(), false, "")
                    .table("house-rules", card(), ""))
            .content(yaml("""
                    regrow: true
                    house-rules: {toll: {hp: 1}}
                    cards: {wyrm: {hp: 9}, rat: {hp: 4, armor: 1, effect: {may: bite}}, bat: {hp: 2}, imp: {hp: 3}}
                    """))
            .preset("hard", "much less HP", "hp=2")
            .preset("easy", "more HP", "hp=20")
            .revision(4)
            .earlier(3, new EarlierRevision().without("regrow", "house-rules").withoutPreset("easy"))
            .earlier(
                    1,
                    new EarlierRevision()
                            .without("cards.wyrm", "cards.rat.armor")
                            .with(() -> yaml("cards.rat: {hp: 1, effect: [bite]}"))
                            .withPreset("hard", "less HP", () -> yaml("hp: 5")))
            .build();

    @Test
    void anEarlierRevisionHasExactlyTheRulesThatWereReleased() {
        assertThat(TODAY.defaults(1).revision()).isEqualTo(1);
        assertThat(TODAY.defaults(1).toSparseNode().toString())
                .isEqualTo(RELEASED.defaults().toSparseNode().toString());
        assertThat(TODAY.defaults(1))
                .isEqualTo(TODAY.restore(RELEASED.defaults().toNode(), 1));
        assertThat(TODAY.defaults(1)).hasToString("{}");
    }

    @Test
    void aRevisionThatIsNotDescribedHasTheDataOfTheNext() {
        assertThat(TODAY.defaults(2).toNode()).isEqualTo(TODAY.defaults(3).toNode());
        assertThat(TODAY.defaults(2).ids("cards")).containsExactly("wyrm", "rat", "bat", "imp");
        assertThat(TODAY.defaults(2).ids("house-rules")).isEmpty();
        assertThat(TODAY.defaults(4)).isEqualTo(TODAY.defaults());
    }

    @Test
    void aPresetMeansWhatItMeantInTheRevision() {
        assertThat(TODAY.defaults(1).withPreset("hard").integer("hp")).isEqualTo(5);
        assertThat(TODAY.defaults(2).withPreset("hard").integer("hp")).isEqualTo(2);
        assertThat(TODAY.presets(1)).isEqualTo(RELEASED.presets());
        assertThatThrownBy(() -> TODAY.defaults(3).withPreset("easy"))
                .hasMessage("the preset 'easy' came after revision 3");
    }

    @Test
    void anEmptiedTableCanBeGivenAgainInItsOldOrder() {
        RuleSchema reordered = RuleSchema.builder(keys(card()))
                .content(yaml("cards: {imp: {hp: 3}, rat: {hp: 1}}"))
                .revision(2)
                .earlier(1, new EarlierRevision().without("cards").with(() -> yaml(FIRST_CARDS)))
                .build();
        assertThat(reordered.defaults(1).ids("cards")).containsExactly("rat", "bat", "imp");
    }

    @Test
    void anEarlierRevisionIsReadOnlyWhenUsedAndItsMistakesAreNamed() {
        RuleSchema misspelt = RuleSchema.builder(keys(card()))
                .revision(2)
                .earlier(1, new EarlierRevision().without("cards.wirm"))
                .build();
        assertThat(misspelt.defaults().revision()).isEqualTo(2);
        assertThatThrownBy(() -> misspelt.defaults(1)).hasMessageContaining("wirm");
    }

    @Test
    void aRevisionThatDoesNotExistIsRefused() {
        assertThatThrownBy(() -> TODAY.defaults(5))
                .isInstanceOf(BadInputException.class)
                .hasMessage("there is no revision 5 of these rules; this build has revisions 1 to 4");
        assertThatThrownBy(() -> RELEASED.defaults(0)).hasMessageEndingWith("only revision 1");
    }

    private static RuleGroup keys(RuleGroup card) {
        return new RuleGroup().key("hp", RuleType.integer(1, 99), 10, "").table("cards", card, "");
    }

    private static RuleGroup card() {
        return new RuleGroup().required("hp", RuleType.integer(1, 9), "").key("effect", RuleType.tree("steps"), "", "");
    }

    private static Node yaml(String text) {
        return Node.parse(text, "test");
    }
}
