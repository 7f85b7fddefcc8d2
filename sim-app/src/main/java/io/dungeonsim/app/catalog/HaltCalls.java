package io.dungeonsim.app.catalog;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns a user's calls of {@code Runtime.halt} into calls of {@code Runtime.exit}. Halting runs no shutdown hook, so a
 * bot could otherwise end an unfinished command with the exit code 0. It is no sandbox: reflection gets past it.
 *
 * <p>Both methods take an int, so only the class file's constant pool changes (JVM Specification, section 4.4).
 */
final class HaltCalls {
    private static final int COUNT_OFFSET = 8;
    private static final byte UTF8 = 1;
    private static final byte LONG = 5;
    private static final byte DOUBLE = 6;
    private static final byte METHOD = 10;
    private static final byte NAME_AND_TYPE = 12;

    // The bytes that follow each tag, apart from a text's own.
    private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private final ByteBuffer file;
    private final int[] offsets;
    private final List<Integer> methods = new ArrayList<>();
    private int end = COUNT_OFFSET + 2;

    private HaltCalls(byte[] classFile) {
        file = ByteBuffer.wrap(classFile);
        offsets = new int[file.getChar(COUNT_OFFSET)];
        int index = 1;
        while (index < offsets.length) {
            byte tag = file.get(end);
            offsets[index] = end + 1;
            if (tag == METHOD) {
                methods.add(end + 1);
            }
            end += 1 + SIZES[tag] + (tag == UTF8 ? file.getChar(end + 1) : 0);
            index += tag == LONG || tag == DOUBLE ? 2 : 1;
        }
    }

    /** Returns a class file that exits where this one halts. One that has no such call is returned as it is. */
    static byte[] redirect(byte[] classFile) {
        try {
            return new HaltCalls(classFile).redirect();
        } catch (IndexOutOfBoundsException damaged) {
            // Java's own check of the class has the better message.
            return classFile;
        }
    }

    private byte[] redirect() {
        for (int method : methods) {
            int owner = follow(method);
            int nameAndType = follow(method + 2);
            if (isText(follow(owner), "java/lang/Runtime") && isText(follow(nameAndType), "halt")) {
                return redirect(withExit(method, file.getChar(nameAndType + 2)));
            }
        }
        return file.array();
    }

    // The old name may be shared with other methods, so two constants are added at the pool's end.
    private byte[] withExit(int method, char descriptor) {
        byte[] name = "exit".getBytes(StandardCharsets.US_ASCII);
        int added = 1 + SIZES[UTF8] + name.length + 1 + SIZES[NAME_AND_TYPE];
        ByteBuffer changed = ByteBuffer.allocate(file.capacity() + added).put(file.array(), 0, end);
        changed.put(UTF8).putChar((char) name.length).put(name);
        changed.put(NAME_AND_TYPE).putChar((char) offsets.length).putChar(descriptor);
        changed.put(file.array(), end, file.capacity() - end);
        changed.putChar(COUNT_OFFSET, (char) (offsets.length + 2));
        return changed.putChar(method + 2, (char) (offsets.length + 1)).array();
    }

    /** Returns the offset of the constant whose index is stored at an offset. */
    private int follow(int offset) {
        return offsets[file.getChar(offset)];
    }

    private boolean isText(int offset, String text) {
        return new String(file.array(), offset + 2, file.getChar(offset), StandardCharsets.UTF_8).equals(text);
    }
}
