package io.dungeonsim.ashardalon.internal.state;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.ashardalon.Ashardalon;
import io.dungeonsim.ashardalon.AshardalonRules;
import io.dungeonsim.ashardalon.internal.AshardalonGame;
import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.chance.Chance;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShufflerTest {
    @Test
    void aDeckOfAnySizeIsOrderedByTheHashOfEachCardAndCopy() {
        AshardalonRules manyMonsters = AshardalonRules.defaults()
                .with("monsters.snake.copies", 99)
                .with("monsters.grell.copies", 99)
                .with("monsters.cave-bear.copies", 99);
        CompiledRules rules = ((AshardalonGame) Ashardalon.game(manyMonsters)).compiled();
        int[] pieces = rules.deckPieces[Decks.MONSTERS];
        Shuffler shuffler = new Shuffler(rules);

        for (int size = 0; size <= pieces.length; size++) {
            long key = Chance.bits(22, size);
            short[] cards = new short[size];
            long[] ranks = new long[size];
            for (int i = 0; i < size; i++) {
                int card = rules.pieces[pieces[i]].index();
                int copy = pieces[i] - rules.cards[card].first();
                cards[i] = (short) card;
                ranks[i] = Chance.bits(key ^ rules.idHashes[card], copy) << Short.SIZE | card;
            }
            Arrays.sort(ranks);

            shuffler.shuffle(cards, size, key);

            assertThat(IntStream.range(0, size).map(i -> cards[i]).toArray())
                    .isEqualTo(
                            Arrays.stream(ranks).mapToInt(rank -> (short) rank).toArray());
        }
    }
}
