package io.crossflux;

import java.util.function.UnaryOperator;

/** A source, how many rails it is dealt to, and what makes a rail of a reader of it. */
record Rails(Plan source, int width, UnaryOperator<Plan> lift) {}
