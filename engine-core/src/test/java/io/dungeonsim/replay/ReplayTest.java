package io.dungeonsim.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.dungeonsim.game.GameType;
import io.dungeonsim.game.IllegalMoveException;
import io.dungeonsim.game.Match;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.toy.Crypt;
import io.dungeonsim.toy.CryptState;
import org.junit.jupiter.api.Test;

class ReplayTest {
    private final GameType<String, CryptState.View, String> type = Crypt.game().type();
    private final Match<String, CryptState.View, String> match = played();

    private static Match<String, CryptState.View, String> played() {
        var match = Crypt.game("player.hp=30").start(Long.MIN_VALUE);
        match.play("fight");
        match.play("bury");
        match.play("trip");
        return match;
    }

    @Test
    void aSavedGameCarriesItsRulesSeedAndMoves() {
        var loaded = type.load(match.save());
        assertThat(loaded.game().rules()).isEqualTo(match.game().rules());
        assertThat(loaded.view()).isEqualTo(match.view());
        assertThat(loaded.save()).isEqualTo(match.save());
    }

    @Test
    void aChangedMoveIsNamedWithWhatWasExpectedAndFound() {
        String expected = match.toReplay().checksums().get(1);
        assertThatThrownBy(() -> type.load(match.save().replace("bury", "trip")))
                .isInstanceOfSatisfying(
                        DivergenceException.class,
                        diverged -> assertThat(diverged.moveNumber()).isEqualTo(2))
                .hasMessageContaining("diverges at move 2, 'trip': expected checksum " + expected + ", found ");
    }

    @Test
    void anIllegalMoveDivergesOnlyWhereItHasAChecksum() {
        assertThatThrownBy(() -> type.load(match.save().replace("trip", "bury")))
                .isInstanceOf(DivergenceException.class);
        assertThatThrownBy(() -> type.load(match.toReplay().withMove("bury").toJson()))
                .isInstanceOf(IllegalMoveException.class)
                .hasMessageContaining("move 4");
    }

    @Test
    void aHandWrittenFileLaysItsRulesOverTheDefaults() {
        var loaded = type.load("format: 1\nGame: Crypt\nseed: 7\nrules: {player.hp: '9'}\nmoves: bury; FIGHT\n");
        assertThat(loaded.game().rules()).isEqualTo(Crypt.game("player.hp=9").rules());
        assertThat(loaded.history()).containsExactly("bury", "fight");
    }

    @Test
    void aNewerFormatOrRevisionAsksForANewerRelease() {
        assertThatThrownBy(() -> type.load("{\"format\": 2, \"novelty\": 1}"))
                .hasMessageContaining("format 2")
                .hasMessageContaining("newer release");
        assertThatThrownBy(() -> type.load(match.save().replace("\"revision\": 1", "\"revision\": 2")))
                .hasMessageContaining("revision 2")
                .hasMessageContaining("newer release");
    }

    @Test
    void aFileCutOffAnywhereIsRefused() {
        String whole = match.save().strip();
        for (int length = 0; length < whole.length(); length++) {
            String cut = whole.substring(0, length);
            assertThatThrownBy(() -> Replay.parse(cut, "cut.json"))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageStartingWith("cut.json");
        }
    }

    @Test
    void anotherGamesFileAndAMisspeltKeyAreRefused() {
        assertThatThrownBy(() -> type.load(match.save().replace("crypt", "chess")))
                .hasMessageContaining("a game of 'chess', not of 'crypt'");
        assertThatThrownBy(() -> type.load(match.save().replace("checksums", "checksum")))
                .hasMessageContaining("did you mean 'checksums'?");
    }
}
