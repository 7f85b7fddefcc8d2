package io.dungeonsim.app.soak;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.app.protocol.JsonReader;
import io.dungeonsim.app.serve.Server;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.testing.Mutations;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Sends a damaged request to a new server that has a match and an environment open. */
final class RequestsTarget implements Target {
    private static final long INTERNAL_ERROR = -32603;
    // A valid request may ask for years of work. It must stop when it is cancelled.
    private static final int CANCEL_AFTER_MILLIS = 100;
    private static final String OPENING = request("match.start 'game':'scoundrel','seed':42") + "\n"
            + request("match.play 'match':1,'move':'flee'") + "\n"
            + request("env.open 'game':'scoundrel','count':2") + "\n"
            + request("env.reset 'env':1,'seeds':[1,2]") + "\n";
    private static final List<String> SAMPLES = """
            games.strategies 'game':'dungeoncards'
            games.rules 'game':'dungeoncards','revision':1,'presets':['expanded'],'set':['cards.rat.max=9']
            games.rules 'game':'scoundrel','rules':'cards: {2C: {effect: {heal: 1 + hp}}}'
            match.start 'game':'scoundrel','seed':3,'seat':0,'set':['player.hp=9'],'rules':{'room':{'size':3}}
            match.start 'game':'ashardalon','seed':'5','set':['adventure=3','party.heroes=quinn,tarak']
            match.load 'replay':{'format':1,'game':'scoundrel','revision':1,'rules':{},'seed':'1','moves':['flee']}
            match.load 'replay':{'format':2,'game':'dungeoncards','seed':'1','moves':'up;down','redraws':[{'after':1,'seat':0,'seed':'5'}]}
            match.view 'match':1,'seat':0,'eventsFrom':0
            match.play 'match':1,'seat':0,'move':'barehand 7C'
            match.undo 'match':1,'seat':0
            match.save 'match':1
            match.close 'match':1
            match.hint 'match':1,'strategy':'mcts@1:iterations=5,depth=3,exploration=0.5,rollout=greedy','timeout':99
            match.odds 'match':1,'strategy':'greedy:mistakes=5%','seed':1,'games':2,'threads':1
            batch.run 'game':'scoundrel','strategy':'random','seats':{'0':'greedy'},'seed':1,'games':2,'threads':1,'timeout':99
            batch.run 'game':'dungeoncards','strategy':'greedy:near-best=20%','seat':0,'games':2,'rows':true
            cancel 'id':7
            env.open 'game':'dungeoncards','count':2,'reward':'payoff','seat':0,'opponent':'random'
            env.reset 'env':1,'seeds':[1,2],'moves':true
            env.step 'env':1,'actions':[0,2],'binary':true
            env.board 'env':1,'index':1
            env.save 'env':1,'index':0
            env.close 'env':1
            """.lines().toList();

    private final Catalog catalog;

    RequestsTarget(Catalog catalog) {
        this.catalog = catalog;
    }

    @Override
    public String input(long seed) {
        Rng random = new Rng(seed);
        Mutations mutations = new Mutations(seed);
        String sample = random.pick(SAMPLES);
        String other = request(random.pick(SAMPLES));
        String[] words = sample.replace('\'', '"').split(" ", 2);
        String line = switch (random.below(8)) {
            case 0 -> mutations.inText(request(sample), other);
            case 1 -> mutations.inText("[" + request(sample) + "," + other + "]", other);
            case 2, 3 -> request(words[0], mutations.inJson(words[1]));
            default -> request(words[0], mutations.inText(words[1], other));
        };
        return line.replace('\n', ' ');
    }

    @Override
    public void run(String input, long seed, Counts counts) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        CompletableFuture<Boolean> late = new CompletableFuture<>();
        try (Server server = new Server(catalog, List.of(), "test", out)) {
            server.serve(new ByteArrayInputStream(OPENING.getBytes(UTF_8)));
            out.reset();
            late.thenRun(server::close);
            byte[] line = (input + "\n").getBytes(seed % 8 == 0 ? ISO_8859_1 : UTF_8);
            server.serve(new SequenceInputStream(new ByteArrayInputStream(line), new InputStream() {
                @Override
                public int read() {
                    late.completeOnTimeout(true, CANCEL_AFTER_MILLIS, TimeUnit.MILLISECONDS);
                    return -1;
                }
            }));
        } finally {
            late.cancel(false);
        }
        for (String message : out.toString(UTF_8).lines().toList()) {
            if (message.contains("\"error\":")) {
                check(message);
            } else if (message.contains("\"bytes\":")) {
                return;
            }
        }
    }

    private static void check(String message) {
        Object json;
        try {
            json = JsonReader.read(message);
        } catch (BadInputException malformed) {
            throw new AssertionError("the answer is not JSON: " + message, malformed);
        }
        String refusal = null;
        for (Object answer : json instanceof List<?> several ? several : List.of(json)) {
            if (((Map<?, ?>) answer).get("error") instanceof Map<?, ?> error) {
                refusal = (String) error.get("message");
                if (error.get("code").equals(INTERNAL_ERROR)) {
                    throw new AssertionError("internal error: " + refusal);
                }
                Target.requireClear(refusal);
            }
        }
        if (refusal != null) {
            throw new BadInputException(refusal);
        }
    }

    private static String request(String sample) {
        String[] words = sample.replace('\'', '"').split(" ", 2);
        return request(words[0], words[1]);
    }

    private static String request(String method, String params) {
        return "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"" + method + "\",\"params\":{" + params + "}}";
    }
}
