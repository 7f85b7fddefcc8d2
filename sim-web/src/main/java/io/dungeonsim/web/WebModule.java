package io.dungeonsim.web;

import org.teavm.jso.JSExport;

/** The entry point of the WebAssembly module. */
public final class WebModule {
    private static final Calls CALLS = new Calls();

    private WebModule() {}

    /** The one function that the module exports. See {@link Calls#answer}. */
    @JSExport
    public static String call(String session, String method, String first, String second) {
        return CALLS.answer(session, method, first, second);
    }
}
