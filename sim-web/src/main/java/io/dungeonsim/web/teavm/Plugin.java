package io.dungeonsim.web.teavm;

import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Adds this package's transformers to the compiler. */
public final class Plugin implements TeaVMPlugin {
    @Override
    public void install(TeaVMHost host) {
        host.add(new MissingMethods());
        host.add(new RecordAccessors(host.getClassLoader()));
    }
}
