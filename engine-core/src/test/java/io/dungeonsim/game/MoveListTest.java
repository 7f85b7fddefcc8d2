package io.dungeonsim.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MoveListTest {
    @Test
    void addAllAppendsTheStartOfAnArrayHoweverLongItIs() {
        MoveList moves = new MoveList();
        moves.add(-1);

        moves.addAll(IntStream.range(0, 1000).toArray(), 500);

        assertThat(IntStream.range(0, moves.size()).map(moves::get))
                .isEqualTo(IntStream.range(-1, 500).boxed().toList());
    }

    @Test
    void addAllRefusesMoreMovesThanTheArrayHasAndKeepsTheList() {
        MoveList moves = new MoveList();

        assertThatThrownBy(() -> moves.addAll(new int[2], 3)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThat(moves.size()).isZero();
    }
}
