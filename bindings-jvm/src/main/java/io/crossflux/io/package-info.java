/** Files, TCP, HTTP and server-sent events, without blocking. */
package io.crossflux.io;
