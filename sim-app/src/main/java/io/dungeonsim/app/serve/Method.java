package io.dungeonsim.app.serve;

import io.dungeonsim.app.protocol.Fields;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A method of the protocol, with the names of all the parameters that it takes. */
record Method(String name, List<String> parameters, Function<Fields, Answer> handler) {
    static Method of(String name, Function<Fields, Answer> handler, String... parameters) {
        return new Method(name, List.of(parameters), handler);
    }

    /** Returns a method that also takes the parameters that choose a game and its rules. */
    static Method onGame(String name, Function<Fields, Answer> handler, String... parameters) {
        return new Method(
                name,
                Stream.concat(Setups.PARAMETERS.stream(), Stream.of(parameters)).toList(),
                handler);
    }
}
