/** Lets Spring use our streams. Only this package needs Spring, which the application brings. */
package io.crossflux.spring;
