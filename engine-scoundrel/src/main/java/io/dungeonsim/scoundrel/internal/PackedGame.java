package io.dungeonsim.scoundrel.internal;

import io.dungeonsim.game.GameType;
import io.dungeonsim.game.Preview;
import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.CardFace;
import io.dungeonsim.scoundrel.ScoundrelEvent;
import io.dungeonsim.scoundrel.ScoundrelMove;
import io.dungeonsim.scoundrel.ScoundrelRules;
import io.dungeonsim.scoundrel.ScoundrelView;
import io.dungeonsim.scoundrel.internal.solver.RoomSearch;
import io.dungeonsim.scoundrel.internal.state.CompiledRules;
import io.dungeonsim.scoundrel.internal.state.ScoundrelState;

/** Scoundrel under rules that change no card. */
public final class PackedGame extends ScoundrelGame {
    private final CompiledRules compiled;
    private final PackedPreviews previews;

    public PackedGame(GameType<ScoundrelMove, ScoundrelView, ScoundrelEvent> type, ScoundrelRules rules) {
        super(type, rules);
        compiled = new CompiledRules(rules, deck());
        previews = new PackedPreviews(compiled);
    }

    @Override
    CardFace face(Card card) {
        return CardFace.plain(card);
    }

    @Override
    public ScoundrelState newState() {
        return new ScoundrelState(compiled);
    }

    @Override
    public Preview preview(ScoundrelView view, ScoundrelMove move) {
        return previews.preview(view, move);
    }

    @Override
    public RoomSearch newSearch() {
        return new RoomSearch(compiled);
    }
}
