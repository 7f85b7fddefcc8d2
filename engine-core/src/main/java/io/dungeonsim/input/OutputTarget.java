package io.dungeonsim.input;

import java.io.FileDescriptor;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.attribute.PosixFilePermission;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the name of an output leads to.
 *
 * @param path the name with links and {@code ..} resolved
 * @param replaceable whether it is an ordinary file or a new one, as opposed to a pipe, a device or an open descriptor
 * @param standardStream the descriptor, if it is this process's standard output or error
 */
record OutputTarget(
        Path path, boolean replaceable, @Nullable FileDescriptor standardStream) {
    private static final int MOST_LINKS = 40;
    private static final Pattern DESCRIPTOR = Pattern.compile("(/dev|/proc/[0-9]+(/task/[0-9]+)?)/fd/[^/]+");

    /** Finds the target, and refuses a folder or anything read-only. */
    static OutputTarget of(Path file) throws IOException {
        Path path = resolve(file);
        if (Files.isDirectory(path)) {
            throw new IOException("it is a folder");
        }
        FileDescriptor standard = standardStream(path);
        if (standard != null) {
            return new OutputTarget(path, false, standard);
        }
        if (isDescriptor(path)) {
            requireOpenForWriting(path);
            return new OutputTarget(path, false, null);
        }
        if (Files.exists(path) && !Files.isWritable(path)) {
            throw new AccessDeniedException(file.toString());
        }
        return new OutputTarget(path, Files.isRegularFile(path) || !Files.exists(path), null);
    }

    /** Follows links, dangling ones too, as far as a file or a descriptor. */
    static Path resolve(Path file) throws IOException {
        Path path = file.toAbsolutePath();
        for (int links = 0; links <= MOST_LINKS; links++) {
            Path folder = path.getParent();
            if (folder == null) {
                return path;
            }
            path = folder.toRealPath().resolve(path.getFileName());
            if (isDescriptor(path) || !Files.isSymbolicLink(path)) {
                return path;
            }
            path = path.resolveSibling(Files.readSymbolicLink(path));
        }
        throw new IOException("its links lead in a circle");
    }

    private static boolean isDescriptor(Path path) {
        return DESCRIPTOR.matcher(path.toString()).matches();
    }

    private static @Nullable FileDescriptor standardStream(Path path) throws IOException {
        if (isSameFile(path, Paths.get("/dev/stdout"))) {
            return FileDescriptor.out;
        }
        return isSameFile(path, Paths.get("/dev/stderr")) ? FileDescriptor.err : null;
    }

    private static boolean isSameFile(Path one, Path other) throws IOException {
        return Files.exists(one) && Files.exists(other) && Files.isSameFile(one, other);
    }

    // Linux would reopen the file for writing, even if it is standard input or a jar that Java is reading.
    private static void requireOpenForWriting(Path descriptor) throws IOException {
        if (!Files.exists(descriptor)
                || !Files.getPosixFilePermissions(descriptor, LinkOption.NOFOLLOW_LINKS)
                        .contains(PosixFilePermission.OWNER_WRITE)) {
            throw new IOException("that descriptor is not open for writing");
        }
    }
}
