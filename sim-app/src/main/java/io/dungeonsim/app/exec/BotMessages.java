package io.dungeonsim.app.exec;

import io.dungeonsim.game.CardInfo;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Preview;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.strategy.Ending;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the lines that are sent to a bot, as docs/protocols.md specifies them. Events wait for the next message. */
final class BotMessages {
    private static final int PROTOCOL = 1;

    private final StringBuilder lines = new StringBuilder();
    private final StringBuilder events = new StringBuilder();
    private final FastJsonForm json = new FastJsonForm();

    static String hello(Game<?, ?, ?> game) {
        Rules known = game.knownRules();
        // A stacked deck's order would show in the list of cards too.
        List<CardInfo> cards = (known.equals(game.rules()) ? game : game.type().compile(known)).allCards();
        BotMessages message = new BotMessages();
        message.begin("hello")
                .put("protocol", PROTOCOL)
                .put("game", game.type().id())
                .put("revision", game.rules().revision())
                .put("seatCount", game.seatCount())
                .put("seatsCompete", game.seatsCompete())
                .put("cards", cards);
        // JSON holds a line feed only between its tokens.
        String rules = known.toNode().toJson().replaceAll("\n *", "");
        return message.lines.append(",\"rules\":").append(rules).append("}\n").toString();
    }

    void start(List<Integer> seats, long random) {
        events.setLength(0);
        begin("start").put("seats", seats).put("random", random).finish();
    }

    void event(Object event) {
        json.writeEvent(event, events.isEmpty() ? events : events.append(','));
    }

    void decide(int seat, List<String> legal, @Nullable Object view, List<Preview> previews) {
        begin("decide").put("seat", seat).put("legal", legal).put("previews", previews);
        putView(view).putEvents().finish();
    }

    void playouts(List<SampledPlayouts.Result> results) {
        begin("playouts").put("moves", results).finish();
    }

    void end(Ending<?> ending) {
        begin("end").put("outcome", ending.outcome()).put("cause", ending.cause());
        put("payoff", ending.payoff()).putView(ending.view()).putEvents().finish();
    }

    /** Returns the lines written since the last call. */
    String take() {
        String text = lines.toString();
        lines.setLength(0);
        return text;
    }

    private BotMessages begin(String type) {
        lines.append("{\"type\":\"").append(type).append('"');
        return this;
    }

    private BotMessages put(String name, @Nullable Object value) {
        json.write(value, lines.append(",\"").append(name).append("\":"));
        return this;
    }

    private BotMessages putView(@Nullable Object view) {
        json.writeView(view, lines.append(",\"view\":"));
        return this;
    }

    private BotMessages putEvents() {
        lines.append(",\"events\":[").append(events).append(']');
        events.setLength(0);
        return this;
    }

    private void finish() {
        lines.append("}\n");
    }
}
