/** Tools for testing streams. */
package io.crossflux.test;
