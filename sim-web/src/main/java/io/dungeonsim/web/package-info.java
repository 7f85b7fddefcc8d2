/** The calls that a page makes on the engines, and their entry point in WebAssembly. */
@NullMarked
package io.dungeonsim.web;

import org.jspecify.annotations.NullMarked;
