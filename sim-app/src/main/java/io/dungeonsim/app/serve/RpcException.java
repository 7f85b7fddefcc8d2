package io.dungeonsim.app.serve;

import io.dungeonsim.app.control.CommandFailedException;
import io.dungeonsim.app.exec.OutsideBotException;
import io.dungeonsim.game.IllegalMoveException;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.replay.DivergenceException;
import java.nio.file.InvalidPathException;
import java.util.concurrent.CancellationException;

/** A request's failure, with its JSON-RPC error code. */
final class RpcException extends RuntimeException {
    static final int PARSE_ERROR = -32700;
    static final int INVALID_REQUEST = -32600;
    static final int METHOD_NOT_FOUND = -32601;
    static final int INVALID_PARAMS = -32602;
    static final int INTERNAL_ERROR = -32603;
    static final int ILLEGAL_MOVE = 1;
    static final int DIVERGED = 2;
    static final int CANCELLED = 3;
    static final int TOO_MANY = 4;
    private static final long serialVersionUID = 1L;

    private final int code;

    RpcException(int code, String message) {
        super(message);
        this.code = code;
    }

    static RpcException of(Throwable failure) {
        String message = String.valueOf(failure.getMessage());
        if (failure instanceof RpcException known) {
            return known;
        } else if (failure instanceof IllegalMoveException) {
            return new RpcException(ILLEGAL_MOVE, message);
        } else if (failure instanceof DivergenceException) {
            return new RpcException(DIVERGED, message);
        } else if (failure instanceof BadInputException || failure instanceof InvalidPathException) {
            return new RpcException(INVALID_PARAMS, message);
        } else if (failure instanceof CancellationException) {
            return new RpcException(CANCELLED, "the request was cancelled");
        }
        boolean explained = failure instanceof OutsideBotException || failure instanceof CommandFailedException;
        return new RpcException(INTERNAL_ERROR, explained ? message : failure.toString());
    }

    int code() {
        return code;
    }
}
